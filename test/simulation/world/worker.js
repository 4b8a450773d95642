// The work job, with an agent that decides by chance and may ignore whoever tells it to end.

import { assignmentIn } from '../../../src/worker/assignment.js';
import { MINUTE, SECOND } from '../timeline.js';
import { resultOf } from './reports.js';

/** A `deaf` worker ends only if cancelled, a `stubborn` one if force-cancelled, the last never. */
const TEMPERS = { obedient: 16, deaf: 1, stubborn: 2, immortal: 1 };

export async function work(world, job, attempt) {
  const { random, ledger, isStormy } = world;
  const { id, nonce } = attempt.assignment;
  const { store } = job.context();

  const assignment = assignmentIn((await store.read(id))?.record, nonce, attempt.place);
  if (!assignment) return job.say('is not the holder');

  const { record, holder, session } = assignment;
  const temper = isStormy ? random.weighted(TEMPERS) : 'obedient';
  const agent = (attempt.agent = { ...assignment, temper, isAlive: true });
  job.say(`starts a ${temper} agent for ${agent.step} on #${id}, nonce ${nonce}`);
  ledger.started(agent);

  const wasStopped = await labour(world, job, attempt, store);
  const result = wasStopped ? { kind: 'stopped' } : resultOf(world, assignment);
  agent.isAlive = isStormy && random.chance(0.03);

  const outcome = {
    ...{ format: 1, issue: id, nonce, session: session.id, result, attempts: 1, seconds: 30 },
    readThrough: result.kind === 'report' ? record.version : record.readThrough,
    usage: { usd: 0.5, inputTokens: 100, outputTokens: 10 },
    start: session.saved ? 'resumed' : 'fresh',
    conversation: 'digest',
    work: holder.branch && workOf(world, holder, result),
    receipt: { survivors: agent.isAlive ? [4242] : [], method: 'the process table' },
  };
  const bundle = isStormy && random.chance(0.03) ? 'protected' : 'fine';

  await job.call('api', 'upload', () => {
    job.say(`delivers ${result.report?.outcome ?? result.kind}`);
    world.actions.artifacts.set(nonce, { kind: 'outcome', outcome, bundle });
    ledger.delivered(agent, result);
  });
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

function workOf(world, { branch, revision }, result) {
  const isDone = result.report?.outcome === 'accept';
  const commits = isDone || world.random.chance(0.5);

  return {
    branch,
    head: commits ? world.newCommit() : revision,
    snapshot: !isDone && world.random.chance(0.5) ? world.newCommit() : undefined,
  };
}
