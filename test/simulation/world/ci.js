// The repository's CI: on each pull request's commits, and on the base after a merge.

import { Refusal } from '../../../src/core/refusal.js';
import { ACTIONS_LOGIN } from '../../../src/text/marker.js';
import { SECOND } from '../timeline.js';

const RESULTS = { passed: 10, failed: 4, twinPassed: 2, cancelled: 1 };

const NOT_PERMITTED =
  'Shipper could not run CI again. Press "Re-run failed jobs" on the run, or use `/shipper retry`.';

export class Ci {
  #world;
  /** By commit. Its `result` is `absent` while it does not start. */
  #runs = new Map();
  /** The commits on which a test has really failed. */
  failedOn = new Set();
  /** The pull requests after whose merge the base went from green to red. */
  brokeBase = new Set();
  /** Few issues have a pull request in the storm, so this lasts until all first comes to rest. */
  isFlaky = true;

  constructor(world) {
    this.#world = world;
    this.service = world.random.weighted({ actions: 8, other: 1, none: 1 });
    this.isPermitted = world.random.chance(0.75);
  }

  isGreen(commit) {
    return this.service === 'none' || this.#runs.get(commit)?.result === 'passed';
  }

  /** What a read of the pull request shows. */
  read(commit) {
    const { result = 'absent', attempt } = this.#runs.get(commit) ?? {};
    const onActions = this.service === 'actions';
    const workflows = onActions ? ['ci.yml'] : [];
    if (result === 'absent') return { checks: [], workflows };

    const hasFailed = !['passed', 'pending'].includes(result);
    const check = {
      ...{ name: 'test', state: hasFailed ? 'failed' : result, workflow: workflows[0] },
      attempt: hasFailed && onActions ? attempt : undefined,
      cancelled:
        hasFailed && result !== 'failed' ? { twinPassed: result === 'twinPassed' } : undefined,
    };
    return { checks: [check], workflows };
  }

  noticePush(pull) {
    const { random } = this.#world;
    if (this.#runs.has(pull.head) || this.service === 'none') return;

    if (this.isFlaky && random.chance(0.07)) this.#runs.set(pull.head, { result: 'absent' });
    else this.#start(pull);
  }

  startByHand(pull) {
    const { result } = this.#runs.get(pull.head) ?? {};
    if (this.service === 'none' || result === 'pending' || result === 'passed') return;

    if (result === 'absent') this.#world.reached.add('CI that did not start by itself');
    this.#start(pull);
  }

  rerun(actor, pull, attempts) {
    const world = this.#world;
    const [check] = this.read(pull.head).checks;
    if (pull.state !== 'open' || !attempts.includes(check?.attempt)) return;

    if (this.isFlaky && !this.isPermitted) {
      world.reached.add('a token that cannot run CI again');
      throw new Refusal('pull_refused', NOT_PERMITTED);
    }

    actor.say(`runs CI again on ${pull.head.slice(0, 7)}`);
    const isSilent = this.isFlaky && actor.login === ACTIONS_LOGIN && world.random.chance(0.5);
    this.#start(pull, isSilent);
  }

  noticeMerge(pull) {
    const world = this.#world;
    if (this.service === 'none' || pull.base !== 'main' || !world.random.chance(0.3)) return;

    void world.begin(async () => {
      await world.time.sleep(world.random.between(5, 90) * SECOND);

      world.log('CI', `failed on the base after #${pull.number}`);
      this.brokeBase.add(pull.number);
      world.actions.emitFailureOnBase();
    });
  }

  brokenBases(numbers) {
    return numbers
      .filter((pull) => this.brokeBase.has(pull))
      .map((pull) => ({ pull, commit: this.#world.newCommit(), failed: [{ name: 'test' }] }));
  }

  #start({ head, issue }, isSilent = false) {
    const world = this.#world;
    const { random } = world;
    const attempt = String(world.serial());
    this.#runs.set(head, { result: 'pending' });

    void world.begin(async () => {
      await world.time.sleep(random.between(5, 90) * SECOND);

      const result = this.isFlaky ? random.weighted(RESULTS) : 'passed';
      this.#runs.set(head, { result, attempt });
      if (result === 'failed') this.failedOn.add(head);

      world.log('CI', `${result} on ${head.slice(0, 7)}${isSilent ? ', with no event' : ''}`);
      if (!isSilent) world.actions.emit(issue);
    });
  }
}
