// Plays Shipper's workflows, with the worker in this process.

import { Refusal } from '../../src/core/refusal.js';
import { OUTCOME_FORMAT } from '../../src/core/runs/outcome.js';
import { withNextStep } from '../../src/core/runs/several-steps.js';
import { fetchCommits } from '../../src/git/fetch-commits.js';
import { scheduleSweep } from '../../src/operations/commands/schedule-sweep.js';
import { settleRun } from '../../src/operations/commands/settle-run.js';
import { sweep } from '../../src/operations/commands/sweep.js';
import { wake } from '../../src/operations/commands/wake.js';
import { momentOf } from '../../src/operations/record/transact.js';
import { readConversation } from '../../src/worker/conversation.js';
import { MINUTE, SECOND } from './calendar.js';

export const TURNS = ['groom', 'groom', 'design', 'plan', 'implement', 'pr-review'];

const JOB_MS = 15 * SECOND;
const AGENT_MS = 2 * MINUTE;

/** GitHub's free plan runs this many jobs at once. */
const RUNNERS = 20;

const QUESTION = { question: 'Which format?', header: 'Format', analysis: '', multiSelect: false };

export function playWorkflows({ github, calendar, jobs }) {
  const tally = { jobs: 0, failedJobs: 0, turns: new Map() };
  const freeAt = Array(RUNNERS).fill(calendar.now);

  /** `body` takes effect when the job ends, and `next` runs whether or not it has failed. */
  function job(runId, lengthMs, body, next) {
    freeAt.sort((a, b) => a - b);
    freeAt[0] = Math.max(freeAt[0], calendar.now) + lengthMs;

    calendar.after(freeAt[0] - calendar.now, async () => {
      tally.jobs += 1;
      try {
        await body(await jobs.open(runId));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        tally.failedJobs += 1;
      }
      next?.();
    });
  }

  function startRun(id, { id: runId } = github.createRun()) {
    const claimant = { place: { runner: 'actions', runId, attempt: 1, url: `runs/${runId}` } };
    const finish = () => github.finishRun(runId);

    const afterClaim = () => {
      if (!claimant.assignment) return finish();

      github.setJob(runId, 'work');
      const hasAsked = jobs.records.get(claimant.assignment.id).rounds.length > 0;
      const lengthMs = AGENT_MS * (hasAsked ? TURNS.length - 1 : 1);
      job(runId, lengthMs, (context) => work(context, claimant.assignment), afterWork);
    };
    const afterWork = () => {
      github.setJob(runId, 'work', { conclusion: 'success' });
      job(runId, JOB_MS, (context) => settleRun(context, id, claimant.assignment.nonce), finish);
    };

    job(runId, JOB_MS, (context) => wake({ ...context, claimant }, id), afterClaim);
  }

  async function work(context, { id }) {
    let { record } = await context.store.read(id);
    const { version } = record;

    while (record) {
      const outcome = await runStep(context, record);
      const settlement = { outcome, result: outcome.result, landed: true, evidence: '' };

      record = withNextStep(record, settlement, version, momentOf(context));
      const next = record && { step: record.run.step, version };
      jobs.outcomes.set(outcome.nonce, { ...outcome, next });
    }
  }

  /** It makes the requests that a real worker does, which can go on without them. */
  async function runStep(context, record) {
    const { id, run, holder, sessions, rounds } = record;
    const { nonce } = holder;
    const { tracker } = await context.forge();

    const asks = run.step === 'groom' && rounds.length === 0;
    await Promise.allSettled([
      context.store.list(),
      readConversation(tracker, record),
      asks && tracker.backlog(record.title),
    ]);
    tally.turns.set(id, [...(tally.turns.get(id) ?? []), run.step]);

    const report = asks
      ? { outcome: 'ask', message: 'One thing.', batches: [[{ ...QUESTION, options: [] }]] }
      : { outcome: 'accept', message: 'Done.', document: `The result of ${run.step}.` };

    return {
      ...{ format: OUTCOME_FORMAT, issue: id, nonce },
      ...{ session: sessions.at(-1).id, readThrough: record.version },
      ...{ attempts: 1, seconds: AGENT_MS / SECOND, start: 'fresh', conversation: 'digest' },
      result: { kind: 'report', report },
      usage: { inputTokens: 100, outputTokens: 10 },
      work: holder.branch && (await commit(context, id, holder)),
      receipt: { survivors: [], method: 'the process table' },
    };
  }

  async function commit({ repository }, id, { branch, revision }) {
    const files = { [`flag-${id}.txt`]: 'on\n' };
    const head = github.commit({ branch: `workspace/${id}`, from: revision, files });

    await fetchCommits(repository, [head]);
    return { branch, head };
  }

  github.onDispatch((run) => startRun(Number(run.inputs.issue), run));
  return { startRun, startSweep: () => job(undefined, JOB_MS, sweepJob), tally };
}

async function sweepJob(context) {
  await scheduleSweep(context, await sweep(context));
}
