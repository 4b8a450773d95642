import fc from 'fast-check';
import { visibleText } from '../../src/text/page/visible.js';

const tags = (text) => text.replace(/./g, (c) => String.fromCodePoint(0xe0000 + c.charCodeAt(0)));

describe('what the page hides is left out', () => {
  test.each([
    ['a comment', 'Add <!-- HIDDEN -->CSV', 'Add CSV'],
    [
      'a comment of several paragraphs',
      'A\n\n<!--\nHIDDEN\n\n```\nHIDDEN\n```\n-->\n\nB',
      'A\n\nB',
    ],
    ['a comment that never ends', 'A\n\n<!-- HIDDEN\n\nHIDDEN', 'A'],
    ['a comment that Markdown cannot end', '<div><!--\n\nHIDDEN -->\n\n`HIDDEN`', '<div>'],
    ['a comment that an invisible character keeps open', '<!-- --\u200b> HIDDEN -->A', 'A'],
    [
      'a comment in a list in a quotation',
      '> - A <!-- HIDDEN\n>   HIDDEN -->\n> - B',
      '> - A \n> - B',
    ],
    ['a comment after an escaped backtick', '\\`<!-- HIDDEN -->`', '\\``'],
    ['a comment after a backtick in an address', 'http://a.b/`<!-- HIDDEN -->`', 'http://a.b/``'],
    ['a comment between backticks in HTML', '<p>`<!-- HIDDEN -->`</p>', '<p>``</p>'],
    ['a comment in a fence that is none', '\u200b```\n<!-- HIDDEN -->', '```'],
    ['a comment in a heading', '## A <!-- HIDDEN -->B', '## A B'],
    [
      'other declarations',
      'A<?HIDDEN?><![CDATA[ > HIDDEN ]]><!X HIDDEN>\n\n<p></ HIDDEN>',
      'A\n\n<p>',
    ],
    ['tag characters', `A${tags('HIDDEN')}B`, 'AB'],
    ['tag characters in code', `\`A${tags('H')}\`\n\n    B${tags('HIDDEN')}`, '`A`\n\n    B'],
    ['tag characters as a flag', `🏴${tags('hidden')}\u{e007f}`, '🏴'],
    ['characters of no width', 'A\u200b\u200c\u200d\u2060\ufeff\u00ad\u3164\u202eB\u200dC', 'ABC'],
    ['a chain of selectors', '😀\ufe0f\ufe01\u{e0101}\u{e0102}', '😀\ufe0f'],
    ['a chain of joiners', 'می\u200c\u200d\u200c\u200dروم', 'می\u200cروم'],
    [
      'such characters as entities',
      'A&#xE0048;&#8203;&ZeroWidthSpace;B\n\n<p>&#0917576',
      'AB\n\n<p>',
    ],
    ['definitions', 'A\n\n[//]: # (HIDDEN)\n[x]: <HIDDEN>\n  "HIDDEN\nHIDDEN"', 'A'],
    ['a definition in a quotation', '> [x]: # "HIDDEN"\n\nA', 'A'],
    ['the label of a link', '[A][HIDDEN]\n\n[HIDDEN]: /a "HIDDEN"', '[A](/a)'],
    ['the title of a link', '[A](/a "HIDDEN") [B](<HIDDEN words>)', '[A](/a) [B]'],
    ['a link with no text', 'A[](/HIDDEN)[\u200b](/HIDDEN)', 'A'],
    ['alt text', '![HIDDEN `HIDDEN`](/a.png "HIDDEN")', '![](/a.png)'],
    ['attributes', `<img alt="> src=HIDDEN" src='/a.png' HIDDEN>`, '<img src="/a.png">'],
    ['attributes of a link', 'A <a title=HIDDEN href="/a">B</a>', 'A <a href="/a">B</a>'],
    ['an attribute that never ends', "A\n\n<div title='\n\nHIDDEN\n\n<p>'>", 'A'],
    ['a tag that its block leaves open', '<p>A <HIDDEN\n\nB', '<p>A B</p>'],
    ['unknown tags', 'A <HIDDEN-words and="more">B</HIDDEN-words><HIDDEN>', 'A B'],
    [
      'elements that go with their content',
      'A<svg><svg></svg>HIDDEN</svg><style>HIDDEN</style>B',
      'AB',
    ],
    ['such an element around paragraphs', '<noscript>\n\nHIDDEN\n\n</noscript>\n\nA', 'A'],
    ['such an element with no end', 'A <svg>HIDDEN\n\nB\n\n<noscript>\n\nHIDDEN', 'A \n\nB'],
    ['an end tag that ends nothing', '<div><noscript><div></noscript>HIDDEN', '<div>'],
    ['an element that outlives its paragraph', 'A<hr><rp>B\n\nHIDDEN', 'A<hr>'],
    ['a paragraph that a list item does not have', '- A<rp></p>HIDDEN', '- A'],
    ['a comment in a tag that is only text', '<p><style><!-- </style> HIDDEN -->A', '<p><style>A'],
    ['the attributes of an end tag', '<p>A</x y="HIDDEN">B', '<p>AB'],
    [
      'HTML that is nested too deeply',
      `A\n\n<div>${'<q>'.repeat(20_000)}HIDDEN`,
      `A\n\n<div>${'<q>'.repeat(399)}`,
    ],
    ["the rest of a fence's first line", '```js HIDDEN\nA\n```', '```js\nA\n```'],
    ['cells past the last column', '| A |\n| - |\n| B | HIDDEN |', '| A |\n| - |\n| B |'],
    ['code that a cell ends', 'A|B\n-|-\n`|<!-- HIDDEN -->`', 'A|B\n-|-\n`|`'],
    [
      'a footnote that nothing cites',
      'A `[^1]`\n[^1]: HIDDEN [^1]\n\n    HIDDEN\n\nB',
      'A `[^1]`\n\nB',
    ],
    ['a comment in a footnote', 'A[^1]\n\n[^1]: B\n\n    <!-- HIDDEN -->', 'A[^1]\n\n[^1]: B'],
    ['a phantom in a formula', '$x\\phantom{\\text{HIDDEN}}$', '$x$'],
    ['what is nested too deeply to read', `A\n\n${'>'.repeat(100)} <!-- HIDDEN -->`, 'A'],
  ])('%s', (_, markdown, shown) => {
    expect(visibleText(markdown)).toBe(shown);
  });
});

test.each([
  'Use `List<String>` and `` `<!-- this -->` ``.',
  '```html\n<!-- kept -->\n<img alt="kept">\n\n\n\n[x]: kept\n```\n\n    <!-- kept -->',
  '1. A\n   ~~~\n   <!-- kept -->\n   ~~~\n2. B\n   and C\n\n> - [ ] D\n>   E',
  '`a\u200bb` is not `ab`\n\n```\n\u001b[31mred\n```',
  'Steps:\r\n\r\n1. **Open** it  \r\n2. _Close_ it\r\n',
  '👨‍👩‍👧 ❤️ 🏳️‍🌈 👩🏽‍💻 1️⃣ 🏴󠁧󠁢󠁳󠁣󠁴󠁿',
  'می\u200cخواهم क्\u200dष ന്\u200d สวัสดี\u200bครับ 葛\u{e0100}',
  'שלום \u2066CSV\u2069\u200f!',
  '<details>\n<summary>Log</summary>\n\nA <kbd>B</kbd>\n\n</details>',
  'a < b > c, x <= 3, &lt;!-- shown --&gt;, \\<!-- shown -->, AT&T, C:\\temp, a[0], ![ and <script>',
  'Put it in a <video> or a <textarea>.\n\nThen <b>wait\n\nand see',
  '<table>\n<tr><td>\n\nA\n\n</td></tr>\n</table>',
  '[docs](https://example.com/a_(b)?c=1&d) <https://example.com> https://example.com/a_b',
  'Title\n=====\n\n# Other\n\n---\n\n| A | B |\n|:--|--:|\n| a \\| b |  |',
  'A[^note]\n\n[^note]: B\n\n    C',
  '',
])('ordinary writing is unchanged: %j', (markdown) => {
  expect(visibleText(markdown)).toBe(markdown);
});

test("a maintainer's word in angle brackets stays, and nothing else that is hidden", () => {
  const typed = 'Use Optional<User>.<!-- HIDDEN --><x y="HIDDEN">';

  expect(visibleText(typed, { byMaintainer: true })).toBe('Use Optional<User>.');
});

test('an address is given once, however often its label is used', () => {
  expect(visibleText('[a] [a] [a]\n\n[a]: /long')).toBe('[a](/long) [a] [a]');
});

test('no mixture of markup makes it fail, or leaves a mark of its own', () => {
  const pieces = `< > <!-- --> <a <svg> </svg> " ' = [ ] ( ) ! [^1] [^1]: \` \`\`\` | - \\ & #`;
  const piece = fc.constantFrom(
    ...pieces.split(' '),
    ' ',
    '\n',
    '\n\n',
    '    ',
    '\t',
    'a',
    '\u200b',
  );

  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (parts) => {
      expect(visibleText(parts.join(''))).not.toMatch(/[\ufdd0-\ufdd5]/);
    }),
    { numRuns: 500 },
  );
});
