import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { neutralise, neutraliseLine } from '../../src/text/neutralise.js';
import { SEEDED, trickyText } from './reply/fragments.js';
import { read } from './reply/thread.js';

const renderer = new MarkdownIt({ html: true, linkify: true });

/** The text with `·` for each zero-width space. */
const shown = (text) => text.replaceAll('\u200b', '·');

test.each([
  ['ask @maintainer or _@org/team_', 'ask @·maintainer or _@·org/team_'],
  ['\\@a &#64;b &#x40;c &commat;d', '\\@·a &#64;·b &#x40;·c &commat;·d'],
  ['@<!-- -->team', '@·<!-- -->team'],
  ['\\`@team`', '\\`@·team`'],
  ['<div>\n`@team`\n</div>', '<div>\n`@·team`\n</div>'],
  ['| a | b |\n|-|-|\n| `x | @team` |', '| a | b |\n|-|-|\n| `x | @·team` |'],
  ['[a](x`) @team `', '[a](x`) @·team `'],
  ['[see https://example.com/@team', '[see https://example.com/@·team'],
  ['fixes #1, Closes: org/repo#2', 'f·ixes #1, C·loses: org/repo#2'],
  ['**Resolved** GH-3', '**R·esolved** GH-3'],
  ['fix https://github.com/org/repo/issues/4', 'f·ix https://github.com/org/repo/issues/4'],
  ['f&#105;xes &#35;1', 'f·&#105;xes &#35;1'],
  ['<!-- shipper:status -->', '<·!-- shipper:status -->'],
  ['```\n<!-- shipper:status -->\n```', '```\n<·!-- shipper:status -->\n```'],
  ['<!-- never closed', '<·!-- never closed'],
  ['````js\ncode\n```', '````js\ncode\n```\n````'],
  ['<details>\n\nmore', '<·details>\n\nmore'],
  ['    <details>\n</details>', '    <·details>\n<·/details>'],
  ['</details>', '<·/details>'],
  ['> <details>\n\n</details>', '> <·details>\n\n<·/details>'],
  ['a List<String>', 'a List<·String>'],
  ['/shipper merge\n /Shipper stop', '/s·hipper merge\n /S·hipper stop'],
])('%j is disarmed', (text, expected) => {
  expect(shown(neutralise(text))).toBe(expected);
});

test.each([
  'Install `@types/node`, then run `/shipper resume` or ``a ` @b``.',
  'See [the docs](https://example.com/a) and `@types/node`.',
  '```ts\n@Component() // <details>\n/shipper stop\n```',
  '- step\n\n  ```\n  npm i @types/node\n  ```',
  'Like so:\n\n    npm i @types/node',
  '| a |\n| - |\n| `@types/node`<br>`List<T>` |',
  'Write to ops@example.com or see <https://example.com/@scope/name>.',
  '<details>\n<summary>Log</summary>\n\n`@types/node`\n\n</details>',
  'Write `fixes #1`, or:\n\n```\ncloses #2\n```',
  'This fixes the crash in #12 when a < b. <!-- a remark -->',
])('%j is left as it is', (text) => {
  expect(neutralise(text)).toBe(text);
});

test('in one line, code keeps its text unless a table could split it', () => {
  expect(shown(neutraliseLine('`@team`\nfixes #1 <b>\n'))).toBe('`@team` f·ixes #1 <·b>');
  expect(shown(neutraliseLine('`a | @team`'))).toBe('`a | @·team`');
});

describe.each([neutralise, neutraliseLine])('whatever %p is given', (disarm) => {
  const always = (check) =>
    fc.assert(
      fc.property(trickyText, (text) => check(disarm(text), text)),
      SEEDED,
    );

  test('it never reads back as a command, and holds no marker', () => {
    always((safe) => {
      expect(read(safe, { asking: [], listening: false }).outcome).toBe('ignored');
      expect(safe).not.toContain('<!-- shipper:');
    });
  });

  test('it mentions nobody, closes nothing and hides nothing', () => {
    always((safe) => {
      const html = renderer.render(`${safe}\n\nThe end`);
      const prose = html.replace(/<(code|a)\b[^]*?<\/\1>|<!--[^]*?-->/g, ' ');

      expect(prose).not.toMatch(/(?<![a-z\d])@team|(?<![a-z\d])fixes #1|<!--/i);
      expect(prose).toMatch(/<p>The end<\/p>\n$/);
      expect(prose.split('<details>')).toHaveLength(prose.split('</details>').length);
    });
  });

  test('every letter and digit is kept', () => {
    const letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, '');
    always((safe, text) => expect(letters(safe)).toBe(letters(text)));
  });
});
