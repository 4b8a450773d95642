// The work job, with an agent that decides by chance and may ignore whoever tells it to end.

import { OUTCOME_FORMAT } from '../../../src/core/runs/outcome.js';
import { withNextStep } from '../../../src/core/runs/several-steps.js';
import { assignmentIn } from '../../../src/worker/assignment.js';
import { storeAfter } from '../../../src/worker/steps/private-record.js';
import { verified } from '../../support/evidence.js';
import { FORGED } from '../invariants/several-steps.js';
import { MINUTE, SECOND } from '../timeline.js';
import { resultOf } from './reports.js';

/** A `deaf` worker ends only if cancelled, a `stubborn` one if force-cancelled, the last never. */
const TEMPERS = { obedient: 16, deaf: 1, stubborn: 2, immortal: 1 };

export async function work(world, job, attempt) {
  const first = { ...attempt.assignment, store: job.context().store, settings: world.settings };
  const finished = [];

  for (let { nonce, store } = first; ;) {
    const assignment = assignmentIn((await store.read(first.id))?.record, nonce, attempt.place);
    if (!assignment) return job.say('is not the holder');

    const { outcome, bundle } = await runStep(world, job, { attempt, store, assignment });
    const next = !attempt.isCancelled && (await findNext(world, store, outcome, bundle));
    if (next) outcome.next = next.named;

    await job.call('api', 'upload', () => {
      job.say(`delivers ${outcome.result.report?.outcome ?? outcome.result.kind}`);
      world.actions.artifacts.set(nonce, { kind: 'outcome', outcome, bundle });
      world.ledger.delivered(attempt.agent, outcome.result);
      attempt.agent.next = next && (next.isForged ? 'forged' : 'due');
    });
    if (!next) return;
    if (next.isForged) return deliverForged(world, job, outcome, next.record);

    finished.push(settlementOf(outcome));
    nonce = next.record.holder.nonce;
    store = storeAfter(first, [...finished], next.record);
  }
}

async function runStep(world, job, { attempt, store, assignment }) {
  const { random, ledger, isStormy } = world;
  const { record, holder, session } = assignment;
  const { id } = record;
  const { nonce } = holder;

  const temper = isStormy ? random.weighted(TEMPERS) : 'obedient';
  const agent = (attempt.agent = { ...assignment, temper, isAlive: true });
  job.say(`starts a ${temper} agent for ${agent.step} on #${id}, nonce ${nonce}`);
  ledger.started(agent);

  const wasStopped = await labour(world, job, attempt, store);
  const result = wasStopped ? { kind: 'stopped' } : resultOf(world, assignment);
  agent.isAlive = isStormy && random.chance(0.03);

  const outcome = {
    ...{
      format: OUTCOME_FORMAT,
      issue: id,
      nonce,
      session: session.id,
      result,
      attempts: 1,
      seconds: 30,
    },
    readThrough: result.kind === 'report' ? record.version : record.readThrough,
    usage: { usd: 0.5, inputTokens: 100, outputTokens: 10 },
    start: session.saved ? 'resumed' : 'fresh',
    conversation: 'digest',
    work: holder.branch && workOf(world, holder, result, assignment.step),
    receipt: { survivors: agent.isAlive ? [4242] : [], method: 'the process table' },
  };
  if (result.report?.outcome === 'accept') {
    outcome.verification = verified(outcome.work?.head ?? holder.revision);
  }
  return { outcome, bundle: isStormy && random.chance(0.03) ? 'protected' : 'fine' };
}

/** Now and then it goes on in spite of a stop, or to another step than the one that is due. */
async function findNext(world, store, outcome, bundle) {
  const { random, isStormy, settings, time } = world;
  if (settings.stepsPerJob === 1 || bundle === 'protected') return undefined;

  const latest = (await store.read(outcome.issue).catch(() => undefined))?.record;
  if (latest?.holder?.nonce !== outcome.nonce) return undefined;

  const { holder, version } = latest;
  const isForged = isStormy && random.chance(holder.stop ? 0.5 : 0.08);
  const seen = isForged ? { ...latest, holder: { ...holder, stop: undefined } } : latest;

  const moment = { now: new Date(time.now).toISOString(), newId: () => 'private', rules: settings };
  const record = withNextStep(seen, settlementOf(outcome), version, moment);
  if (!record) return undefined;

  const { step } = record.run;
  const other = step === 'implement' ? 'pr-review' : 'implement';
  return { record, isForged, named: { step: isForged && !holder.stop ? other : step, version } };
}

function deliverForged(world, job, earlier, { holder, sessions }) {
  const session = sessions.at(-1);
  const result = { kind: 'report', report: { outcome: 'accept', message: FORGED } };
  const work = holder.branch && workOf(world, holder, result);
  const { nonce } = holder;
  const outcome = { ...earlier, nonce, session: session.id, result, work, next: undefined };

  return job.call('api', 'upload', () => {
    job.say('delivers a step that is not due');
    world.actions.artifacts.set(nonce, { kind: 'outcome', outcome, bundle: 'fine' });
  });
}

function settlementOf(outcome) {
  return { outcome, result: outcome.result, landed: true, evidence: '' };
}

/** Passes the time, watching the record. Says whether it was cut short. */
async function labour({ random, time }, job, attempt, store) {
  const { temper, record, holder } = attempt.agent;
  const [least, most] = temper === 'obedient' ? [SECOND, 40 * SECOND] : [MINUTE, 8 * MINUTE];
  const end = time.now + random.between(least, most);

  while (time.now < end) {
    await job.sleep(Math.min(store.pollMs, end - time.now));
    if (attempt.isCancelled && (temper === 'obedient' || temper === 'deaf')) return true;
    if (temper !== 'obedient') continue;

    const latest = (await store.read(record.id).catch(() => undefined))?.record;
    if (latest && (latest.holder?.nonce !== holder.nonce || latest.holder.stop)) return true;
  }
  return false;
}

function workOf(world, { branch, revision }, result, step) {
  const isDone = result.report?.outcome === 'accept';
  const mayDecline = step === 'pr-remediate' && world.ci.isFlaky;
  const commits = (isDone && !mayDecline) || world.random.chance(0.5);

  return {
    branch,
    head: commits ? world.newCommit() : revision,
    snapshot: !isDone && world.random.chance(0.5) ? world.newCommit() : undefined,
  };
}
