// Workers on Actions without the Action's processes: the real operations and work phase run in this
// process against the GitHub stand-in, and the test says what becomes of each job.

import { jest } from '@jest/globals';
import { OUTCOME_FILES } from '../../../src/core/runs/outcome.js';
import { createScratchRepository } from '../../../src/git/scratch-repository.js';
import { gitHubArtifacts, outcomeArtifact } from '../../../src/github/artifacts/artifacts.js';
import { connect } from '../../../src/github/http/client.js';
import { runCommand } from '../../../src/operations/commands/run-command.js';
import { wake } from '../../../src/operations/commands/wake.js';
import { noEffects } from '../../../src/operations/context.js';
import { followThrough } from '../../../src/operations/follow-through/follow-through.js';
import { findRecord } from '../../../src/operations/record/find.js';
import { transact } from '../../../src/operations/record/transact.js';
import { settle } from '../../../src/operations/settle/settle.js';
import { openRemote } from '../../../src/operations/wiring/open-remote.js';
import { work } from '../../../src/worker/work.js';
import { startGitHub } from '../github/index.js';
import { scratchFolder, until, writeFiles } from '../scratch.js';
import { cleanEnvironment, INSTALLATION } from '../shipper.js';
import { busyAgent } from './busy-agent.js';
import { commandIn } from './desk.js';

const BY = { name: 'maintainer', origin: 'cli' };

const cleanUps = [];
afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));

/** The issue is #1. */
export async function onActions(settings = {}, issue = {}) {
  let skewMs = 0;
  const now = () => Date.now() + skewMs;

  const github = await startGitHub({ now });
  github.openIssue({ title: 'Export', ...issue });

  const agent = busyAgent();
  cleanUps.push(() => (agent.mark('finish'), github.close()));

  const checkout = scratchFolder();
  const quick = { pollSeconds: 0.1, stopGraceSeconds: 0, ...agent.settings };
  writeFiles(checkout, { '.shipper/settings.json': { ...quick, ...settings } });

  const { apiUrl, serverUrl, owner, repo } = github;
  const login = 'github-actions[bot]';
  const access = { token: github.token(), login, apiUrl, serverUrl, owner, repo, retryDelayMs: 1 };
  const env = cleanEnvironment({ RUNNER_TEMP: scratchFolder() });
  const gitDir = await createScratchRepository(env.RUNNER_TEMP);

  const remote = await openRemote({ access, gitDir, checkout, env, warn() {} });

  const clock = { ...remote.clock, now: () => new Date(now()).toISOString() };
  const context = (more) => ({ ...remote, clock, effects: noEffects(), ...more });
  const record = () => JSON.parse(github.readFile('record.json', 'refs/shipper/issues/1'));

  async function upload(run, nonce, folder) {
    // Actions' client reads the process's own environment, and talks a lot.
    const variables = { GITHUB_SERVER_URL: serverUrl, ...github.artifactEnv(run.id) };
    jest.replaceProperty(process, 'env', { ...process.env, ...variables });
    jest.spyOn(process.stdout, 'write').mockReturnValue(true);

    await gitHubArtifacts(connect(access), env)
      .upload(outcomeArtifact(1, nonce), folder, Object.values(OUTCOME_FILES))
      .finally(() => jest.restoreAllMocks());
  }

  function jobsOf(run, place, nonce) {
    /** The work job. With `finishes` false its agent stays busy until something ends it. */
    async function runWork({ finishes = true, attempt = 1 } = {}) {
      if (finishes) agent.mark('finish');

      const outcomeDir = scratchFolder();
      const outcome = await work({
        ...remote,
        ...{ id: 1, nonce, place: { ...place, attempt }, checkout, env, outcomeDir },
        root: INSTALLATION,
        scratchDir: scratchFolder(),
        fetchOutcome: async () => undefined,
        interrupt: new AbortController().signal,
      });

      if (outcome) await upload(run, nonce, outcomeDir);
      github.setJob(run.id, 'work', { conclusion: 'success' });
      return outcome;
    }

    async function runSettle() {
      const job = context();
      await settle(job, 1, nonce);
      await followThrough(job, 1);
    }

    return { run, nonce, work: runWork, settle: runSettle };
  }

  /** The claim job takes the lock for implement, and the work job then shows as in progress. */
  async function claimed(verb = 'advance', { selfHosted, ignores = [] } = {}) {
    const run = github.createRun({ ignores, jobs: { claim: { conclusion: 'success' } } });
    const place = { runner: 'actions', runId: run.id, attempt: 1, url: `${serverUrl}/${run.id}` };
    const claimant = { place };

    if (!github.tip('refs/shipper/issues/1')) await plan();
    await runCommand(context({ claimant }), 1, { command: { verb }, by: BY });
    github.setJob(run.id, 'work', { selfHosted, steps: [{ name: 'Work' }] });

    return jobsOf(run, place, claimant.assignment.nonce);
  }

  async function plan() {
    const seed = await findRecord(context(), 1);
    await transact(context(), 1, (draft) => void (draft.stage = 'planned'), { seed });
  }

  const said = () => github.comments(1).filter(({ author }) => author === login);

  /** A maintainer comments, the event arrives, and this gives Shipper's replies. */
  async function comment(body, { by, on = 1 } = {}) {
    const { id } = github.comment(on, body, { by });
    await wake(context(), 1);

    const replies = said().filter((each) => each.id > id);
    return replies.map((each) => each.body).join('\n');
  }

  return {
    ...{ github, agent, context, record, claimed, comment },
    folder: gitDir,
    order: (command) => runCommand(context(), 1, { command, by: BY }),
    /** What Shipper has posted, as one text. */
    thread: () =>
      said()
        .map(({ body }) => body)
        .join('\n'),
    labels: () => [...github.issue(1).labels].sort(),
    /** The runs that Shipper has asked for. */
    dispatches: () => github.runs().filter(({ inputs }) => inputs.command === 'sync'),
    later: (minutes) => void (skewMs += minutes * 60_000),
    busy: () => until(() => agent.hasMarked('busy-1-1')),
    /** The line that a new preview says confirms it. */
    confirmation: async () =>
      commandIn(await comment('/shipper force-stop'), '/shipper force-stop '),
  };
}
