// GitHub Actions and the hosted bot: what events start, and the Runner port that looks at it.

import { scheduleSweep } from '../../../src/operations/commands/schedule-sweep.js';
import { settleRun } from '../../../src/operations/commands/settle-run.js';
import { sweep } from '../../../src/operations/commands/sweep.js';
import { wake } from '../../../src/operations/commands/wake.js';
import { warnOfBrokenBases } from '../../../src/operations/commands/warn-of-broken-base.js';
import { ACTIONS_LOGIN } from '../../../src/text/marker.js';
import { Actor } from '../actor.js';
import { MINUTE, SECOND } from '../timeline.js';
import { work } from './worker.js';

export class Actions {
  #world;
  /** The attempts of each run, oldest first. */
  #runs = new Map();
  /** Outcomes and bundles, by nonce. */
  artifacts = new Map();
  sweepsHourly = false;

  constructor(world) {
    this.#world = world;
  }

  emit(id) {
    const world = this.#world;
    const toBot = () => world.spawn('bot', 'shipper[bot]', (bot) => wake(bot.context(), id));

    world.deliver(() => this.#start(id));
    if (world.hasBot) world.deliver(toBot);
  }

  emitFailureOnBase() {
    const world = this.#world;
    const warn = (name, login) => () =>
      world.spawn(name, login, async (actor) => {
        const context = actor.context();
        await warnOfBrokenBases(context, (await context.store.list()).records);
      });

    world.deliver(warn('claim', ACTIONS_LOGIN));
    if (world.hasBot) world.deliver(warn('bot', 'shipper[bot]'));
  }

  /** Resolves to what the sweep says it did, unless it fails. */
  async sweep() {
    let swept;
    await this.#world.spawn('sweep', ACTIONS_LOGIN, async (job) => {
      swept = await sweep(job.context());
      job.say(`visited [${swept.visited}]`);
      await scheduleSweep(job.context(), swept);
    });
    return swept;
  }

  hourlySweep() {
    return {
      turnOn: () => void (this.sweepsHourly = true),
      turnOff: () => {
        const wasOn = this.sweepsHourly;
        this.sweepsHourly = false;
        return wasOn;
      },
    };
  }

  runner() {
    const attemptOf = ({ place }) => this.#runs.get(place.runId)[place.attempt - 1];

    return {
      dispatch: (actor, id) => {
        actor.say(`dispatches #${id}`);
        this.#world.deliver(() => this.#start(id));
      },
      inspect: (_, holder) => this.#sight(attemptOf(holder)),
      collect: (_, id, { nonce }) => this.artifacts.get(nonce) ?? { kind: 'missing' },
      cancel: (actor, { place }, isForced) => {
        actor.say(`${isForced ? 'force-cancels' : 'cancels'} run ${place.runId}`);
        this.#cancel(this.#runs.get(place.runId).at(-1), isForced);
      },
    };
  }

  async #start(id) {
    const world = this.#world;
    const runId = world.serial();
    const attempts = [];
    this.#runs.set(runId, attempts);

    // "Re-run failed jobs" keeps the outputs of the claim, and "Re-run all jobs" does not.
    for (let assignment; ;) {
      const place = { runner: 'actions', runId, attempt: attempts.length + 1, url: `run/${runId}` };
      const attempt = { id, place, assignment };
      attempts.push(attempt);

      await this.#runJobs(attempt);
      attempt.isOver = true;
      if (!world.strikes('rerun')) return;

      await world.time.sleep(world.random.between(SECOND, 3 * MINUTE));
      world.reached.add('a re-run job');
      assignment = world.random.chance(0.7) ? attempt.assignment : undefined;
    }
  }

  async #runJobs(attempt) {
    if (!attempt.assignment) {
      const claimant = { place: attempt.place };
      const claim = (job) => wake({ ...job.context(), claimant }, attempt.id);

      const end = await this.#job(attempt, 'claim', claim);
      if (end !== 'killed') attempt.assignment = claimant.assignment;
    }
    if (!attempt.assignment) return;

    const { id, nonce } = attempt.assignment;
    if (!attempt.isCancelled) {
      await this.#job(attempt, 'work', (job) => work(this.#world, job, attempt));
    }
    attempt.hasWorked = true;
    this.#endAgent(attempt);

    if (attempt.isForceCancelled) return;
    await this.#job(attempt, 'settle', (job) => settleRun(job.context(), id, nonce));
  }

  #job(attempt, name, body) {
    const { runId, attempt: number } = attempt.place;
    attempt.job = new Actor(this.#world, `${name} ${runId}.${number}`, ACTIONS_LOGIN);

    return attempt.job.run(async (job) => {
      await job.sleep(this.#world.random.between(1, 15) * SECOND);
      await body(job);
    });
  }

  /** GitHub destroys a runner of its own. On any other, what the job left may live on. */
  #endAgent({ agent }) {
    const { isSelfHosted, time, random } = this.#world;
    if (!agent?.isAlive) return;

    if (isSelfHosted) time.after(random.between(1, 40) * MINUTE, () => (agent.isAlive = false));
    else agent.isAlive = false;
  }

  #cancel(attempt, isForced) {
    const { random, time } = this.#world;
    if (attempt.isOver || attempt.agent?.temper === 'immortal') return;

    attempt.isCancelled = true;
    if (!isForced) return;

    attempt.isForceCancelled = true;
    time.after(random.between(1, 12) * SECOND, () => attempt.job.kill());
  }

  #sight({ place, isOver, hasWorked, agent }) {
    const name = `run ${place.runId}`;
    if (!isOver && !hasWorked) {
      return { state: 'alive', supervised: true, evidence: `The work job of ${name} goes on.` };
    }

    const proven = !agent || !this.#world.isSelfHosted;
    return { state: 'ended', proven, settling: !isOver, evidence: `The work of ${name} ended.` };
  }
}
