import fc from 'fast-check';
import { safeMessage, safeTitle, withSignOff } from '../../src/text/commit-message.js';
import { issuesNamedIn } from '../support/github/model/closing.js';
import { SEEDED } from './reply/fragments.js';

test.each([
  ['Docs job ignores [skip ci]', 'Docs job ignores (skip ci)'],
  ['[CI Skip] [no ci] `[skip actions]`', '(CI Skip) (no ci) `(skip actions)`'],
  ['[actions skip] [skip-ci]', '(actions skip) (skip-ci)'],
  ['Tidy\n\n\nskip-checks:true', 'Tidy\n\n\nskip-checks (true)'],
  ['Also fixes #2', 'Also fixes issue #2'],
  ['Closes: acme/widgets#2, resolved GH-3', 'Closes: issue acme/widgets#2, resolved issue GH-3'],
  ['fix\nhttps://github.com/a/b/issues/2', 'fix\nissue https://github.com/a/b/issues/2'],
  ['Fixes #1, fixes #12, fixes a/b#1', 'Fixes #1, fixes issue #12, fixes issue a/b#1'],
  ['f\u200bixes #2 [skip\u2060 ci]', 'fixes issue #2 (skip ci)'],
  ['a\u202eb\u{e0041}\u001b\u200d\ufe0f', 'ab'],
])('%j is reworded', (text, expected) => {
  expect(safeMessage(text, 1)).toBe(expected);
});

test.each([
  'C# bindings for @someone, as in #12',
  'fix(export): keep `List<T>` and [skip links]',
  'Fix the crash in #12; see https://example.com/a',
  '♻️ 👩‍💻 ❤️‍🔥 1️⃣ می‌خواهم',
])('%j is ordinary text', (text) => {
  expect(safeTitle(text)).toBe(text);
});

test('a title is one line that fits, and is never cut inside a number', () => {
  expect(safeTitle(' Two\r\nlines ')).toBe('Two lines');
  expect(safeTitle(`${'x'.repeat(246)} fixes #123456`, 123456)).toBe(`${'x'.repeat(246)} fixes…`);
});

test('no mix of phrases skips CI or closes an issue, and cleaning again changes nothing', () => {
  const pieces = 'fix|closes|:| |\n|\u200b|#|2|GH-|a/b|[|]|skip ci|skip-checks|true'.split('|');
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 12 });
  const repository = { fullName: 'a/b', issues: [{}, {}] };

  fc.assert(
    fc.property(texts, fc.constantFrom(safeMessage, safeTitle), (parts, clean) => {
      const safe = clean(parts.join(''));

      expect(issuesNamedIn(repository, safe)).toEqual([]);
      expect(safe).not.toMatch(/\[skip ci\]|skip-checks: ?true|\u200b/);
      expect(clean(safe)).toBe(safe);
    }),
    SEEDED,
  );
});

test.each([
  ['fix: a bug\n', 'fix: a bug\n\nSigned-off-by: A <a@b>\n'],
  ['Fix\n\nRefs: #1\n', 'Fix\n\nRefs: #1\nSigned-off-by: A <a@b>\n'],
  ['Fix\n\nSigned-off-by: A <a@b>\n', 'Fix\n\nSigned-off-by: A <a@b>\n'],
])('%j gets one sign-off, among its trailers', (message, expected) => {
  expect(withSignOff(message, { name: 'A', email: 'a@b' })).toBe(expected);
});
