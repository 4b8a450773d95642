// A repository that names a newer Action keeps the workflows that an older `init` wrote.

import { join } from 'node:path';
import { startActions } from '../../support/actions/index.js';
import { scriptedAgent } from '../../support/agent.js';
import { startGitHub } from '../../support/github/index.js';
import { FORMAT_1, readFiles } from './fixture.js';
import { laptopWith } from './laptop.js';
import { reportPassingCi, reply } from './people.js';

const SETTINGS = '.shipper/settings.json';

const agent = scriptedAgent(({ step, rounds, stateDir }, { accept, fs, usual }) => {
  if (step !== 'groom') return usual();

  const memory = `${stateDir}/memory`;
  if (rounds.length > 0) return accept({ small: true, document: fs.readFileSync(memory, 'utf8') });

  fs.writeFileSync(memory, 'Learnt before the question.');
  return usual();
});

let github;
let actions;

beforeAll(async () => {
  const laptop = laptopWith(agent);
  const files = readFiles(join(FORMAT_1, 'init'));

  github = await startGitHub({
    files: { ...files, [SETTINGS]: laptop.settingsFrom(files[SETTINGS]) },
  });
  actions = await startActions({ github, env: laptop.env });
});

afterAll(async () => {
  await actions.close();
  await github.close();
});

test("the Action takes an issue to a merge from the first release's workflows", async () => {
  const issue = github.openIssue({ title: 'Add an export' });
  const thread = () => github.comments(1).map(({ body }) => body);

  await reply(actions, '/shipper ship');

  expect(thread()).toContainEqual(expect.stringContaining('Which format should the export use?'));

  // This reply does not name Shipper, so it starts a job only under a label that the workflow knows.
  await reply(actions, '1. B 2. A');

  expect(agent.turns().map(({ step }) => step)).toEqual([
    'groom',
    'groom',
    'implement',
    'pr-review',
  ]);
  expect(agent.turns()[1].rounds[0].answers).toEqual({ 0: 'CSV', 1: 'Linux' });
  expect(thread()).toContainEqual(expect.stringContaining('Learnt before the question.'));

  await reportPassingCi(actions);

  expect(issue.labels).toEqual(['shipper:ready']);

  // The other two workflows: a review wakes Shipper, and the sweep finds a command whose event was lost.
  const review = github.payloads.pullRequestReview(github.review(2, { event: 'APPROVE' }));
  actions.trigger('pull_request_review', review, { workflow: 'shipper-wake.yml' });
  const [, woken] = await actions.drain();

  expect(woken.jobs.claim.conclusion).toBe('success');

  github.comment(1, '/shipper merge');
  actions.sweep();
  await actions.drain();

  expect(github.pull(2).merged).toBe(true);
  expect(github.readFile('export-1.txt')).toBe('exported\n');
  expect(issue).toMatchObject({ state: 'closed', labels: ['shipper:merged'] });
  expect(github.runs().filter(({ conclusion }) => conclusion !== 'success')).toEqual([]);
}, 300_000);
