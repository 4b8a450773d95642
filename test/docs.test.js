import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import MarkdownIt from 'markdown-it';
import { parseWithComments } from '../src/settings/parse.js';
import { settingsSchema } from '../src/settings/schema.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** A JSON example with one of these keys shows another format. Any other is taken for settings. */
const OTHER_FORMATS = ['outcome', 'usage', 'run_id', 'wait', 'ask_user'];

const markdown = new MarkdownIt({ html: true });
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const tokensOf = (page) => markdown.parse(read(page), {});

function relativeLinks(page) {
  return tokensOf(page)
    .flatMap((token) => token.children ?? [])
    .map((token) => token.attrGet('href') ?? token.attrGet('src'))
    .filter((link) => link !== null && !URL.canParse(link));
}

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  return tokensOf(page)
    .filter((_, index, tokens) => tokens[index - 1]?.type === 'heading_open')
    .map(({ children }) => children.map(({ content }) => content).join(''))
    .map((text) =>
      text
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
}

function resolves(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;

  return existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

test.each(PAGES)('every relative link and anchor in %s resolves', (page) => {
  expect(relativeLinks(page).filter((link) => !resolves(page, link))).toEqual([]);
});

test('the README links to every page, and only to files that are packed', () => {
  const packed = [...JSON.parse(read('package.json')).files, 'LICENSE'];
  const paths = relativeLinks('README.md').map((link) => link.split('#')[0] || 'README.md');

  expect(PAGES.filter((page) => page !== 'README.md' && !paths.includes(page))).toEqual([]);
  expect(
    paths.filter((path) => path !== 'README.md' && !packed.includes(path.split('/')[0])),
  ).toEqual([]);
});

/** Blocks of JSON, and a key with its value in a sentence. */
function examplesIn({ type, info, content, children }) {
  if (type === 'fence') return ['json', 'jsonc'].includes(info) ? [content] : [];

  return (children ?? [])
    .filter((child) => child.type === 'code_inline' && /^"\w+": /.test(child.content))
    .map((child) => `{ ${child.content} }`);
}

const settingsExamples = PAGES.flatMap((page) =>
  tokensOf(page).flatMap((token) =>
    examplesIn(token).map((text) => ({
      place: `${page}:${(token.map?.[0] ?? 0) + 1}`,
      ...parseWithComments(text),
    })),
  ),
).filter(({ json }) => !OTHER_FORMATS.some((key) => json?.[key] !== undefined));

test.each(settingsExamples)('the settings at $place fit the schema', ({ json, problem }) => {
  expect(problem).toBeUndefined();
  expect(settingsSchema.safeParse(json).error?.issues).toBeUndefined();
});
