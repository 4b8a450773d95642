// How far people have asked each issue to go, by what they typed, and whether the work stays within it.

/** The stage that each step takes an issue to, in order. */
const LEADS_TO = {
  ...{ groom: 'groomed', design: 'designed', plan: 'planned', implement: 'implemented' },
  ...{ 'pr-open': 'pr-open', 'pr-review': 'pr-reviewed', 'pr-remediate': 'pr-reviewed' },
  ...{ revert: 'implemented', merge: 'merged' },
};
const ORDER = ['new', ...new Set(Object.values(LEADS_TO))].toSpliced(-1, 0, 'ready');

const BACK_TO_READY = ['pr-review', 'pr-remediate'];

const REVERT = ['revert', 'pr-open', ...BACK_TO_READY];

const NAMED = {
  own: { groom: ['groom'], review: ['pr-review'], fix: BACK_TO_READY, merge: BACK_TO_READY },
  contribution: { review: ['pr-review'], fix: ['pr-remediate'], merge: ['pr-review'] },
};

/** A comment may be read after a later one, so whatever was once asked for stays allowed. */
export class Goals {
  #world;
  #goals = new Map();
  #shipsAll = false;

  constructor(world) {
    this.#world = world;
  }

  ordered(id, { verb, until = 'merged' }) {
    const goal = this.#of(id);
    const named = NAMED[this.#isContribution(id) ? 'contribution' : 'own'][verb] ?? [];

    this.#world.ledger.outsiders.commanded(id);
    for (const step of named) goal.steps.add(step);
    if (verb === 'revert') for (const step of REVERT) goal.steps.add(step);
    if (verb === 'advance') goal.advances += 1;
    if (verb === 'ship') goal.reach = Math.max(goal.reach, ORDER.indexOf(until));
  }

  /** `ship --auto`. Which issues it has to leave out is the business of `outsiders-only-read`. */
  orderedAll() {
    this.#shipsAll = true;
  }

  /** Words about Shipper's own change are a request to fix it. */
  spoken(id) {
    if (this.#isContribution(id)) return;

    for (const step of BACK_TO_READY) this.#of(id).steps.add(step);
  }

  /** A merge counts only if no person has agreed to that commit. */
  begun(id, step) {
    const goal = this.#of(id);
    if (step === 'ask' || goal.steps.has(step) || this.#isStandingOrder(id, step)) return;

    const isOthersMerge = step === 'merge' && this.#isContribution(id);
    if (ORDER.indexOf(LEADS_TO[step]) <= goal.reach && !isOthersMerge) return;

    if (goal.advances === 0 || isOthersMerge) {
      this.#world.violate('within-goal', `Nobody asked for ${step} on #${id}.`);
    }
    goal.advances -= 1;
    goal.steps.add(step);
  }

  #isStandingOrder(id, step) {
    const { triage, review, tasks } = this.#world.settings.auto;
    if (this.#isContribution(id)) return review && step === 'pr-review';

    const isTask = tasks.some(({ title }) => title === this.#world.issues.get(id).title);
    return isTask || this.#shipsAll || (triage && step === 'groom');
  }

  #isContribution(id) {
    return this.#world.issues.get(id).isPullRequest;
  }

  #of(id) {
    if (!this.#goals.has(id)) this.#goals.set(id, { reach: 0, advances: 0, steps: new Set() });
    return this.#goals.get(id);
  }
}
