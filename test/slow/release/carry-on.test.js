// The current build takes each issue that a release left, and carries it to a merge.
// These tests look only at what a user can see, so they hold whatever the stored format becomes.

import { join } from 'node:path';
import { WorkflowRun } from '../../support/actions/run.js';
import { scriptedAgent } from '../../support/agent.js';
import { someOf } from '../../support/sample.js';
import { git, until, writeFiles } from '../../support/scratch.js';
import { FORMAT_1, FORMAT_2, FORMAT_3, openLocal, openMirrored } from './fixture.js';
import { passCi, reply, reportPassingCi } from './people.js';

/** What the release's agent wrote in implement. It committed only the first. */
const COMMITTED = { 'committed.txt': 'committed' };
const ALL_WORK = {
  ...COMMITTED,
  'staged.txt': 'staged',
  'README.md': 'unstaged',
  'untracked.txt': 'untracked',
};
const NEW_WORK = { 'export.txt': 'exported' };

const BUILD = ['implement', 'pr-review'];

// In each row `goOn` is what a person does next, `steps` are the agent's turns from there to the
// merge, `resumes` is the step whose conversation is saved, and `files` must be in the merged tree.
// `owed` is a reply that the release could not post. With `isAgreed`, `merge` has been said already.
// `differs` is where the status is no longer what the release printed. `endings` are those of
// earlier passes. With `isNewPass`, the documents that the release printed become an earlier pass's.

const LOCAL = [
  {
    name: 'idle',
    goOn: ({ shipper }) => shipper('ship', 1),
    steps: BUILD,
    files: NEW_WORK,
  },
  {
    name: 'awaiting-answer',
    goOn: ({ shipper }) => shipper('answer', 1, '2. A'),
    steps: ['groom', ...BUILD],
    resumes: 'groom',
    files: NEW_WORK,
  },
  {
    name: 'blocked',
    async goOn({ shipper }) {
      await shipper('close', 2);
      await shipper('ship', 1);
    },
    steps: BUILD,
    files: NEW_WORK,
  },
  {
    name: 'paused',
    goOn: ({ shipper }) => shipper('resume', 1),
    steps: BUILD,
    files: NEW_WORK,
  },
  {
    name: 'running',
    goOn: ({ shipper }) => shipper('ship', 1),
    steps: ['pr-review'],
    files: ALL_WORK,
  },
  {
    name: 'stopped',
    goOn: ({ shipper }) => shipper('ship', 1),
    steps: BUILD,
    resumes: 'implement',
    files: { ...ALL_WORK, ...NEW_WORK },
  },
  {
    // After a timeout the next run gets only the commits. The rest stays under the kept ref.
    name: 'timed-out',
    goOn: ({ shipper }) => shipper('ship', 1),
    steps: BUILD,
    files: { ...COMMITTED, ...NEW_WORK },
  },
  {
    name: 'ready',
    goOn() {},
    steps: [],
    files: ALL_WORK,
  },
];

const MIRRORED = [
  {
    name: 'awaiting-answer',
    async goOn(opened) {
      const { actions, github } = opened;

      // The outsider has been told once, and the dispatched note has been taken once.
      await expectNothingHappens(opened, async () => {
        github.comment(1, '/shipper pause', { by: 'outsider' });
        await runAgain(github, ({ inputs }) => inputs.command?.startsWith('note'));
      });

      // The release refused this reply, so an edit of it is read as a new one.
      const refused = github.comments(1).find(({ body }) => body === '3. Z');
      github.editComment(refused.id, '3. A');
      actions.trigger('issue_comment', github.payloads.issueComment(refused, { action: 'edited' }));
      await actions.drain();
    },
    steps: BUILD,
    resumes: 'implement',
    files: { ...ALL_WORK, ...NEW_WORK },
  },
  {
    name: 'queued',
    goOn: sweep,
    owed: 'Start a line with one of these',
    steps: BUILD,
    files: NEW_WORK,
  },
  {
    name: 'running',
    goOn: sweep,
    steps: ['pr-review'],
    files: ALL_WORK,
  },
  {
    name: 'stopped',
    async goOn(opened) {
      await expectNothingHappens(opened, () => sync(opened));

      // It goes on in a clone, which takes the conversation from the artifact of the stopped run.
      writeFiles(opened.clone, { '.shipper/settings.local.json': { runner: 'local' } });
      await opened.shipper('ship', 1);
      await until(() => postsOn(opened.github).join().includes('Review, with no findings'));
    },
    steps: BUILD,
    resumes: 'implement',
    files: { ...ALL_WORK, ...NEW_WORK },
  },
  {
    name: 'awaiting-checks',
    goOn: hearOfSilentCi,
    steps: [],
    files: { ...ALL_WORK, 'fix-1.txt': 'fixed', 'fix-2.txt': 'fixed' },
  },
  {
    name: 'ready',
    goOn: (opened) => expectNothingHappens(opened, () => sync(opened)),
    steps: [],
    files: ALL_WORK,
  },
];

/** Format 2 has those situations too, some with another result, and more. */
const LOCAL_2 = [
  ...LOCAL,
  {
    name: 'awaiting-approval',
    goOn: ({ shipper }) => shipper('answer', 1, 'yes'),
    steps: BUILD,
    files: NEW_WORK,
  },
  {
    name: 'assumed',
    goOn() {},
    steps: [],
    files: ALL_WORK,
  },
  {
    name: 'parked',
    goOn: ({ shipper }) => shipper('ship', 1),
    steps: BUILD,
    resumes: 'implement',
    files: { ...ALL_WORK, ...NEW_WORK },
  },
];

const MIRRORED_2 = [
  // One job has run every step.
  ...MIRRORED.map((row) => (row.name === 'running' ? { ...row, steps: [] } : row)),
  {
    name: 'awaiting-merge',
    goOn: ({ actions }) => reportPassingCi(actions),
    isAgreed: true,
    steps: [],
    files: ALL_WORK,
  },
  {
    name: 'reviewed-early',
    // The release printed 7.056, since it counted those three steps only once the pull request was open.
    differs: { spend: { input_tokens: 0, output_tokens: 0, runner_seconds: 11.777 } },
    goOn: retryOpening,
    steps: [],
    files: { ...ALL_WORK, 'fix-1.txt': 'fixed' },
  },
  {
    name: 'asked-after-failure',
    goOn: retryAfterSweep,
    owed: "The release's reply.",
    steps: BUILD,
    resumes: 'implement',
    files: { ...ALL_WORK, ...NEW_WORK },
  },
];

/** Format 3 adds evidence, endings, passes, the repository's caps and standing orders. */
const LOCAL_3 = [
  ...LOCAL_2,
  {
    name: 'verified',
    goOn: ({ printed }) => expect(printed.status.verification.verdict).toBe('verified'),
    steps: [],
    files: ALL_WORK,
  },
  {
    name: 'ending-proposed',
    goOn: ({ shipper }) => shipper('answer', 1, 'no'),
    steps: ['groom', ...BUILD],
    resumes: 'groom',
    files: NEW_WORK,
  },
  {
    name: 'closed-duplicate',
    goOn: reopenAndShip,
    steps: ['groom', ...BUILD],
    files: NEW_WORK,
  },
  {
    name: 'merged',
    goOn: reopenAndShip,
    isNewPass: true,
    endings: ['merged'],
    steps: ['groom', ...BUILD],
    files: { ...ALL_WORK, ...NEW_WORK },
  },
  {
    name: 'reverting',
    goOn: revertAndShip,
    isNewPass: true,
    endings: ['merged', 'reverted'],
    steps: ['groom', ...BUILD],
    files: NEW_WORK,
  },
  {
    name: 'second-pass',
    goOn: ({ shipper }) => shipper('ship', 1),
    endings: ['merged'],
    steps: BUILD,
    files: { ...ALL_WORK, ...NEW_WORK },
  },
];

const MIRRORED_3 = [
  ...MIRRORED_2.map((row) => ({ ...row, differs: undefined })),
  {
    name: 'awaiting-budget',
    goOn: sweep,
    steps: BUILD,
    files: NEW_WORK,
  },
  {
    name: 'standing-order',
    goOn: shipAfterSweep,
    steps: BUILD,
    files: NEW_WORK,
  },
];

function rowsOf(kind, format1, format2, format3) {
  const inFolder = (root, format) => (row) => ({
    ...row,
    format,
    folder: join(root, kind, row.name),
  });

  return [
    ...someOf(format1, 1).map(inFolder(FORMAT_1, 1)),
    ...someOf(format2, 2).map(inFolder(FORMAT_2, 2)),
    ...someOf(format3, 1).map(inFolder(FORMAT_3, 3)),
  ];
}

const toClose = [];
afterEach(async () => {
  for (const each of toClose.splice(0)) await each.close();
});

test.each(rowsOf('local', LOCAL, LOCAL_2, LOCAL_3))(
  'local $name of format $format goes on to a merge',
  async (row) => {
    const agent = scriptedAgent(turn);
    const opened = { ...openLocal(row.folder, agent), agent };
    await expectAsLeft(opened, row);

    await row.goOn(opened);

    expect(await opened.shipper.json('merge', 1)).toMatchObject({ stage: 'merged' });
    await expectNothingLost(opened, row);
  },
);

test.each(rowsOf('mirrored', MIRRORED, MIRRORED_2, MIRRORED_3))(
  'mirrored $name of format $format goes on to a merge',
  async (row) => {
    const agent = scriptedAgent(turn);
    const opened = { ...(await openMirrored(row.folder, agent)), agent };
    const { actions, github, printed } = opened;
    toClose.push(actions, github);
    await expectAsLeft(opened, row);

    await row.goOn(opened);
    if (!row.isAgreed) {
      if (printed.status.stage !== 'ready') passCi(github);
      await reply(actions, '/shipper merge');
    }

    expect(github.pulls()).toMatchObject([{ merged: true }]);
    expect(github.issue(1).state).toBe('closed');
    expect(github.issue(1).labels.filter((name) => name !== 'shipper:ship')).toEqual([
      'shipper:merged',
    ]);

    const markers = postsOn(github).flatMap((body) => body.match(/^<!-- shipper:.*/) ?? []);
    expect(markers).toEqual([...new Set(markers)]);

    for (const text of ["The release's groom result.", row.owed].filter(Boolean)) {
      expect(postsOn(github).filter((body) => body.includes(text))).toHaveLength(1);
    }
    await expectNothingLost(opened, row);
  },
);

/** Says in its result what it finds of an earlier conversation. */
function turn({ step, stateDir }, { accept, fs, write }) {
  const memory = `${stateDir}/memory`;
  if (step === 'implement') write('export.txt', 'exported\n');

  const document = fs.existsSync(memory) ? fs.readFileSync(memory, 'utf8') : 'A new conversation.';
  return accept(step === 'groom' ? { document, small: true } : { document });
}

async function expectAsLeft({ shipper, printed, repository }, { differs }) {
  // These two are sentences, which a later release may word differently.
  const facts = Object.entries(printed.status).filter(
    ([key]) => key !== 'report' && key !== 'warnings',
  );
  expect(await shipper.json('status', 1)).toMatchObject({
    ...Object.fromEntries(facts),
    ...differs,
  });

  const kept = printed.status.run?.kept;
  if (kept) expect(filesAt(repository, kept, ALL_WORK)).toEqual(ALL_WORK);
}

async function expectNothingLost({ agent, shipper, printed, repository }, row) {
  expect(agent.turns().map(({ step }) => step)).toEqual(row.steps);
  expect(filesAt(repository, 'main', row.files)).toEqual(row.files);

  const { documents } = await shipper.json('show', 1);
  const resumed = documents.filter(({ text }) => text.startsWith('What the release learnt'));
  expect(resumed.map(({ step }) => step)).toEqual(row.resumes ? [row.resumes] : []);

  const { decisions } = await shipper.json('decisions');
  expect(decisions).toEqual(including(printed.decisions.decisions));

  if (row.endings) {
    const { endings } = await shipper.json('status', 1);
    expect(endings.map(({ as }) => as)).toEqual([...row.endings, 'merged']);
  }

  const standing = row.isNewPass ? [] : printed.show.documents;
  expect(documents).toEqual(including(standing));

  for (const { prompt } of agent.turns()) {
    expect(prompt).toContain('CSV');
    for (const { text } of standing) expect(prompt).toContain(text);
  }
}

/** Shipper looks at the issue, finds all that the release has dealt with, and leaves it alone. */
async function expectNothingHappens({ actions, github, shipper, printed }, look) {
  const before = postsOn(github).length;
  await look();

  const { stage, status, shipping, history } = printed.status;
  expect(await shipper.json('status', 1)).toMatchObject({ stage, status, shipping, history });
  expect(postsOn(github).slice(before)).toEqual([]);
  expect(actions.waiting()).toEqual([]);
}

async function hearOfSilentCi(opened) {
  const { github, shipper, printed } = opened;
  const before = postsOn(github).length;

  // CI has long been silent, which is said once. All that the release dealt with is left alone.
  await sync(opened);

  const status = await shipper.json('status', 1);
  expect(postsOn(github).slice(before)).toEqual([
    expect.stringContaining('**Waiting for CI.** No check has reported'),
  ]);
  expect(status.history).toMatchObject([...printed.status.history, { event: 'person_needed' }]);

  const told = { status: { ...printed.status, history: status.history } };
  await expectNothingHappens({ ...opened, printed: told }, () => sync(opened));
}

async function reopenAndShip({ shipper }) {
  await shipper('reopen', 1);
  await shipper('ship', 1);
}

async function revertAndShip({ shipper, repository }) {
  await shipper('merge', 1);
  expect(git(repository, 'ls-tree', '--name-only', 'main')).not.toContain('committed.txt');

  await shipper('ship', 1);
}

async function shipAfterSweep(opened) {
  // The dashboard is known, and the task's last issue is still open, so neither is opened again.
  await sweep(opened);
  expect(opened.github.issues()).toHaveLength(3);

  await reply(opened.actions, '/shipper ship');
}

async function retryOpening({ actions, github }) {
  await reply(actions, '/shipper retry');

  // Both reviews are posted now, and the finding has its reply and is resolved.
  const reviews = postsOn(github).filter((body) => body.includes("Shipper's review of"));
  expect(reviews).toHaveLength(2);
  expect(github.threads(2)).toMatchObject([
    {
      comments: [
        { body: expect.stringContaining('It needs a test.') },
        { body: expect.stringContaining('Done.') },
      ],
      resolvedBy: expect.anything(),
    },
  ]);
}

async function retryAfterSweep(opened) {
  await sweep(opened);

  expect(await opened.shipper.json('status', 1)).toMatchObject({
    status: 'failed',
    run: { step: 'implement' },
  });
  await reply(opened.actions, '/shipper retry');
}

async function sync({ actions }) {
  const { jobs } = await actions.dispatch({ issue: 1 }).finish();
  expect(jobs.claim.conclusion).toBe('success');
}

async function sweep({ actions }) {
  actions.sweep();
  await actions.drain();
}

/** Someone presses "Re-run" on a dispatch that the release has run. */
async function runAgain(github, isWanted) {
  const state = github.rerun(github.runs().find(isWanted).id);
  const run = new WorkflowRun({ github }, state, github.payloads.workflowDispatch(state));

  expect((await run.finish()).jobs.claim.conclusion).toBe('success');
}

/** The text of Shipper's comments and reviews, on the first issue and its pull request. */
function postsOn(github) {
  const onPulls = github.pulls().flatMap((pull) => [...pull.reviews, ...pull.reviewComments]);
  const threads = [1, ...github.pulls().map(({ number }) => number)];

  return [...threads.flatMap((number) => github.comments(number)), ...onPulls]
    .filter(({ author }) => author.endsWith('[bot]'))
    .sort((a, b) => a.id - b.id)
    .map(({ body }) => body);
}

function filesAt(repository, ref, files) {
  const read = (path) => [path, git(repository, 'show', `${ref}:${path}`)];
  return Object.fromEntries(Object.keys(files).map(read));
}

function including(items) {
  return expect.arrayContaining(items.map((item) => expect.objectContaining(item)));
}
