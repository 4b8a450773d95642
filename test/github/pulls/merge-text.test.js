import { mergeText } from '../../../src/github/pulls/merge-text.js';
import { marked } from '../../../src/text/marked-part.js';
import { git } from '../../support/scratch.js';
import { connectTo, standIn } from '../connection.js';
import { proposed } from './proposed.js';

const github = await standIn();
const client = connectTo(github);
const { number, branch } = proposed(github);

const textFor = (method, pull) =>
  mergeText(client, { number, title: 'Add', body: '', branch: branch.name, ...pull }, method);

afterEach(() => (github.settings.squashMessage = 'COMMIT_MESSAGES'));

test("a person's title is the subject, and a safe message is left to GitHub", async () => {
  expect(await textFor('squash', { title: 'feat(C#): for @ann, fixes #5' })).toEqual({
    commit_title: `feat(C#): for @ann, fixes #5 (#${number})`,
  });
});

test("the first release's title is made safe without its invisible characters", async () => {
  expect(await textFor('merge', { title: 'F\u200bix #5 for @\u200bann [skip ci]' })).toEqual({
    commit_title: `Fix issue #5 for @ann (skip ci) (#${number})`,
    commit_message: 'Fix issue #5 for @ann (skip ci)',
  });
});

test('a description that becomes the message loses its marks and escapes', async () => {
  github.settings.squashMessage = 'PR_BODY';
  const body = `Closes #1\n\n${marked('For @&ZeroWidthSpace;ann, a List&lt;T>.')}`;

  const { commit_message } = await textFor('squash', { body });

  expect(commit_message).toMatch(
    /^Closes #1\n\nFor @ann, a List<T>\.\n\nCo-authored-by: maintainer </,
  );
});

test("a squash cleans the first release's commits, and keeps a person's keywords and credit", async () => {
  const identity = ['-c', 'user.name=Shipper', '-c', 'user.email=shipper@users.noreply.invalid'];
  const content = ['-p', branch.revision, '-m', 'Also fixes #7', `${branch.revision}^{tree}`];
  const old = git(github.bare, ...identity, 'commit-tree', ...content);
  git(github.bare, 'update-ref', `refs/heads/${branch.name}`, old);
  github.pushToPull(number, { files: { docs: 'x' }, message: 'Docs [skip ci], fixes #8' });

  const { commit_message } = await textFor('squash');

  expect(commit_message).toMatch(
    /\* Also fixes issue #7\n\n\* Docs \(skip ci\), fixes #8\n\nCo-authored-by: maintainer <.*>$/,
  );
});
