// What people paste by mistake, and what an MCP client tells Shipper, stays off GitHub.

import { answerSome } from '../../../src/mcp/handlers/answer.js';
import { createIssue } from '../../../src/operations/commands/create-issue.js';
import { runCommand } from '../../../src/operations/commands/run-command.js';
import { withoutTokens } from '../../../src/text/tokens.js';
import { withDiskReads } from '../../support/disk-reads.js';
import { withForgedWorker } from '../../support/forged-worker.js';
import { mirroredPipeline } from '../../support/pipeline.js';
import { git } from '../../support/scratch.js';

const TOKEN = `ghp_${'a1B2c3'.repeat(6)}`;
const QUESTIONS = ['Which key?', 'Which host?'].map((question) => ({ question, header: 'Access' }));

async function asking(issue) {
  const bench = withForgedWorker(withDiskReads(await mirroredPipeline({ issue })));
  const { github } = bench;

  const by = { name: 'maintainer', origin: 'mcp' };
  await runCommand(await bench.openContext(), 1, { command: { verb: 'groom' }, by });
  await bench.finish({ outcome: 'ask', batches: [QUESTIONS] });

  const published = () => {
    const sent = github.requests.filter(({ kind }) => kind === 'rest').map(({ body }) => body);
    return JSON.stringify(sent) + git(github.bare, 'log', '--patch', '--glob=refs/shipper/*');
  };
  return { ...bench, published };
}

test('a token in an issue, an answer or a note is stored and published without it', async () => {
  const { github, say, wake, open, record, published } = await asking({ body: `Use ${TOKEN}.` });

  github.comment(1, `1. The key is ${TOKEN}`);
  await wake();
  await say(`2. The same, with\n${TOKEN}`);
  await say(`/shipper note Or else ${TOKEN}`);
  await createIssue(await open(), { title: `Replace ${TOKEN}`, body: TOKEN }, 'maintainer');

  expect(published()).not.toContain(TOKEN);
  for (const words of ['Use', 'The key is', 'with\\n', 'Or else']) {
    expect(JSON.stringify(record()).replaceAll(' [', '[')).toContain(`${words}[redacted]`);
  }

  // The issue and the comment still hold it, which is no change.
  const { version } = await wake();
  expect((await wake()).version).toBe(version);
});

test("an MCP client's reason is returned to it, and not sent to GitHub", async () => {
  const { openContext, record, published } = await asking();
  const reason = 'The user told me of an unannounced customer.';

  const call = { clone: await openContext(), soFar: {} };
  const input = {
    session_id: record().sessions.at(-1).id,
    answers: [{ id: '1', text: 'Any' }],
    reason,
  };

  expect((await answerSome(call, input)).data.reason).toBe(reason);
  expect(published()).toContain('"delegated": true');
  expect(published()).not.toContain('unannounced');
});

test.each([
  `ghp_${'x'.repeat(36)}`,
  'shipper/7-task-admin-pages-for-people-with-many-roles-and-several-teams',
])('%s is no token', (text) => {
  expect(withoutTokens(text)).toBe(text);
});
