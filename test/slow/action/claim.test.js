import { marked } from '../../../src/text/marked-part.js';
import { readyAt } from '../../support/evidence.js';
import { fresh } from '../../support/records.js';
import { plantRecord } from '../../support/plant-record.js';
import { conclusions, scene } from '../../action/scene.js';

const claimsOf = (runs) => Promise.all(runs.map((run) => run.job('claim')));

test('of three commands at once none is dropped, none is repeated, and one job works', async () => {
  const { actions, github, posted } = await scene();
  const runs = ['groom', 'help', 'ship'].map((verb) => actions.comment(1, `/shipper ${verb}`));

  const claims = await claimsOf(runs);

  expect(claims.map(({ conclusion }) => conclusion)).toEqual(['success', 'success', 'success']);
  expect(claims.map(({ outputs }) => outputs.nonce).filter(Boolean)).toEqual([
    actions.record(1).holder.nonce,
  ]);
  expect(actions.record(1).goal).toBeDefined();
  expect(posted('@maintainer')).toHaveLength(1);
  expect(posted('shipper:status')).toHaveLength(1);
  expect(github.comments(1)[0].reactions).toHaveLength(1);
});

test('a lock has its outputs even if the job then fails', async () => {
  const { actions, github } = await scene();
  const run = actions.comment(1, '/shipper groom');
  github.fault({ on: 'issues/add-labels', after: () => run.jobs.claim.signal('SIGKILL') });

  const { conclusion, outputs } = await run.job('claim');

  expect(conclusion).toBe('failure');
  expect(outputs).toEqual({ issue: '1', nonce: actions.record(1).holder.nonce });
  expect(run.shouldRun('work')).toBe(true);
});

test("with an App's token Shipper posts as the App", async () => {
  const { actions, github } = await scene({ settings: { runner: 'local' } });
  github.settings.variables.SHIPPER_APP_ID = '1';

  const run = await actions.comment(1, '/shipper groom').finish();

  // With the local runner the request waits for a clone to take it.
  expect(conclusions(run)).toEqual(['success', 'skipped', 'skipped']);
  expect(actions.record(1).run.status).toBe('queued');
  expect(github.comments(1).map(({ author }) => author)).toEqual(['maintainer', 'shipper[bot]']);
});

test('words that only hold the name make no record and get no reply', async () => {
  const { actions, github } = await scene();

  const claim = await actions.comment(1, 'See https://example.com/shipper/docs').job('claim');

  expect(claim.summary).toContain('Nothing to do');
  expect(github.requests.filter(({ kind }) => kind === 'rest')).toEqual([]);
  expect(github.pushes()).toEqual([]);
});

test("on someone else's pull request a maintainer's command takes its lock", async () => {
  const { actions, github } = await scene();
  const { number, headSha } = github.openPull({ head: 'topic', files: { 'a.txt': 'a' } });

  const { outputs } = await actions.comment(number, '/shipper review').job('claim');

  expect(outputs.issue).toBe(String(number));
  expect(actions.record(number).holder).toMatchObject({ nonce: outputs.nonce, revision: headSha });
});

test("a review wakes the default branch's workflow", async () => {
  const { actions, github } = await scene();
  const head = 'shipper/1-add-an-export';
  github.commit({ branch: head, files: { 'a.txt': 'a' } });
  const review = github.review(github.openPull({ head, title: 'Export' }).number, {
    event: 'COMMENT',
    body: 'Why?',
  });

  const payload = github.payloads.pullRequestReview(review);
  await actions.trigger('pull_request_review', payload, { workflow: 'shipper-wake.yml' }).finish();

  expect(actions.waiting().map(({ state }) => state)).toMatchObject([
    { workflow: 'shipper.yml', headBranch: 'main', inputs: { issue: '1', command: 'sync' } },
  ]);
});

test("plain words start a turn on Shipper's pull request, and nothing on a copy of it", async () => {
  const { actions, github } = await scene();
  const open = (head) =>
    github.openPull({ head, body: marked('Closes #1'), files: { 'a.txt': 'a' } });
  const [own, copy] = [open('shipper/1-add-an-export'), open('topic')];

  const { number, headSha: head } = own;
  const record = {
    ...fresh(),
    ...readyAt(head, { number }),
    branch: { name: own.head, base: 'main', revision: head },
  };
  plantRecord(github.bare, 1, JSON.stringify(record));

  expect((await actions.comment(copy.number, 'Rename it').job('claim')).summary).toContain(
    'Nothing to do',
  );
  expect((await actions.comment(number, 'Rename it').job('claim')).outputs.issue).toBe('1');
  expect(actions.record(1).run).toMatchObject({ step: 'pr-remediate', status: 'running' });
});

test('the sweep finds a command that no run heard, and dispatches it', async () => {
  const { actions, github } = await scene();
  github.comment(1, '/shipper groom');

  const sweep = await actions.sweep().job('sweep');

  expect(sweep.summary).toContain('Looked at S#1.');
  expect(actions.waiting().map(({ state }) => state.inputs.issue)).toEqual(['1']);
});
