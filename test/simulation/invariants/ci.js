// What may follow from CI that has not passed, before the merge and after it.

import { lastMerge } from '../../../src/core/issues/ending.js';
import { factsOf } from '../../../src/core/pulls/facts.js';

/** After these, what was known of the commit is gone. */
const FRESH_STARTS = ['reset', 'base_changed'];

export class CiRules {
  #world;
  /** By commit: the kinds of result that have had their one run. */
  #rerun = new Map();

  constructor(world) {
    this.#world = world;
  }

  started({ feedback, holder: { revision } }) {
    const world = this.#world;
    const has = (id) => feedback.some((each) => each.id === `${id}-${revision}`);

    if (has('conflict')) world.reached.add('a conflict with the base');
    if (has('ci') && !world.ci.failedOn.has(revision)) {
      world.violate('cancelled-spares-agent', `No test has failed on ${revision.slice(0, 7)}.`);
    }
  }

  written(before, after) {
    const world = this.#world;

    // Only a person closes a pull request, and the next one has CI of its own.
    if (before?.pullRequest && !after.pullRequest) this.#rerun.delete(before.branch?.revision);

    for (const { event, by, detail: commit } of after.history.slice(before?.history.length)) {
      if (FRESH_STARTS.includes(event)) this.#rerun.delete(before?.branch?.revision);
      if (event !== 'ci_rerun') continue;

      const kinds = by ? [] : (this.#rerun.get(commit) ?? []);
      const kind = factsOf(after, commit).rerun?.of;
      if (kinds.includes(kind)) world.violate('rerun-once', `A ${kind} runs again, and again.`);

      this.#rerun.set(commit, [...kinds, kind]);
      world.reached.add(by ? 'a `retry` of CI' : `a ${kind} of CI that ran again`);
    }
  }

  /** Once all is quiet. */
  *wrongWarnings(record) {
    const { ci, issues, pulls } = this.#world;

    for (const { number } of pulls.of(record.id)) {
      const isWarning = ({ body }) => body.includes(`fails after the merge of #${number}.`);
      const { length: warnings } = issues.comments(record.id).filter(isWarning);

      const merge = record.stage === 'merged' ? lastMerge(record) : undefined;
      const isOwed = ci.brokeBase.has(number) && merge?.pull === number && merge.by;

      if (warnings > Number(ci.brokeBase.has(number))) yield `#${number} has ${warnings} warnings.`;
      if (isOwed && warnings === 0) yield `#${number} broke the base in silence.`;
    }
  }
}
