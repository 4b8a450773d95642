import { branchNames, issueOfBranch } from '../../src/core/pulls/branch-name.js';
import { parseReference } from '../../src/core/record/reference.js';

test.each([
  [42, { id: 42 }],
  [' 42 ', { id: 42 }],
  ['s#42', { id: 42 }],
  ['#42', { github: 42 }],
  ['gh:42', { github: 42 }],
  ['\tS#42 (GitHub #123)\n', { id: 42, github: 123 }],
  [
    'https://github.com/acme/widgets/issues/42#issuecomment-1',
    { github: 42, repository: 'github.com/acme/widgets' },
  ],
  [
    'https://github.com/acme/widgets/pull/42/files',
    { github: 42, repository: 'github.com/acme/widgets', isPullRequest: true },
  ],
])('%j is an issue reference', (input, reference) => {
  expect(parseReference(input)).toEqual(reference);
});

test.each(['', '0', '-1', '4.2', '1e3', '42 43', 'S#', 'https://github.com/acme/widgets/wiki/42'])(
  '%j is refused with the forms that work',
  (input) => {
    expect(() => parseReference(input)).toThrow('Use 42, S#42, #42, gh:42');
  },
);

test.each([
  ['Crème brûlée: export it!', 'shipper/7-creme-brulee-export-it'],
  ['../.. $(rm) @{x} .lock', 'shipper/7-rm-x-lock'],
  ['エクスポート', 'shipper/7'],
])('the title %j gives the branch %s, which leads back to the issue', (title, name) => {
  const [first, second] = branchNames({ id: 7, title });

  expect([first, second]).toEqual([name, `${name}-2`]);
  expect([first, second].map(issueOfBranch)).toEqual([7, 7]);
});
