// What stands between a pull request and its merge, beside CI. A person or time mends each of these.

import type { PullSnapshot } from '../ports/snapshot.js';
import type { Wait } from './pull-request.js';

export const IN_QUEUE: Wait = {
  reason: 'queue',
  detail: 'The pull request is in the merge queue.',
};

/** Judged here, because GitHub would let an administrator's token pass over the rules. */
export function obstaclesTo(pull: PullSnapshot): Wait[] {
  if (pull.queued) return [IN_QUEUE];
  if (pull.baseMerged) return [deadBase(pull.base.branch, pull.baseMerged.into)];

  const named = [draft(pull), reviews(pull), threads(pull)].flatMap((wait) => wait ?? []);
  return named.length > 0 ? named : [otherRule(pull)].flatMap((wait) => wait ?? []);
}

function draft(pull: PullSnapshot): Wait | undefined {
  if (!pull.draft) return undefined;
  return {
    reason: 'draft',
    detail: 'The pull request is a draft, and must be marked ready for review.',
  };
}

function reviews({ reviewDecision, rules }: PullSnapshot): Wait | undefined {
  if (reviewDecision === 'changes_requested') {
    const detail =
      'A reviewer has requested changes. They must approve, or that review must be dismissed.';
    return { reason: 'changes_requested', detail };
  }
  if (reviewDecision !== 'review_required') return undefined;

  const needed =
    rules.approvals > 1 ? `${rules.approvals} approving reviews` : 'an approving review';
  return { reason: 'approval', detail: `The pull request needs ${needed}.` };
}

function threads(pull: PullSnapshot): Wait | undefined {
  const open = pull.threads.filter(({ resolved }) => !resolved).length;
  if (!pull.rules.resolvedThreads || open === 0) return undefined;

  const count = open === 1 ? '1 review thread' : `${open} review threads`;
  return { reason: 'threads', detail: `${count} must be resolved.` };
}

export function deadBase(base: string, into: string): Wait {
  const detail =
    `Its base \`${base}\` has been merged into \`${into}\`, so a merge now would not get there. ` +
    "Change the pull request's base, or merge it yourself if that branch lives on.";
  return { reason: 'rule', detail };
}

function otherRule({ mergeState, rules, silentMerge }: PullSnapshot): Wait | undefined {
  if (mergeState === 'conflicting') {
    return { reason: 'conflict', detail: 'The conflict with the base branch must be resolved.' };
  }
  if (rules.queue && silentMerge) {
    const detail =
      'The base has a merge queue, which tests nothing that `GITHUB_TOKEN` adds to it. ' +
      'Press "Merge when ready" on the pull request, or give Shipper an App.';
    return { reason: 'rule', detail };
  }

  // A queue brings the branch up to date itself, and lets nothing in that a rule forbids.
  if (rules.queue) return undefined;

  if (mergeState === 'behind') {
    return { reason: 'update', detail: 'The branch must be brought up to date with its base.' };
  }
  if (mergeState === 'blocked') {
    const hint = rules.signatures ? ' One of its rules is that commits must be signed.' : '';
    const detail = `A rule of the base branch is not met. The pull request's merge box shows which.${hint}`;
    return { reason: 'rule', detail };
  }
  if (mergeState === 'unknown' && (rules.checks.length > 0 || rules.signatures)) {
    return { reason: 'github', detail: 'GitHub is still working out whether it can be merged.' };
  }
  return undefined;
}
