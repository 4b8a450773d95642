// The merge decision in words: for the status, for a notice, and for the reply to `merge`.

import { hasUnreadWords } from '../inbox/inbox.js';
import type { IssueRecord } from '../record/record.js';
import { mayBeFaultOfChange } from './ci.js';
import { takesCommits } from './contribution.js';
import { factsOf } from './facts.js';
import { decideMerge, obstaclesOf } from './merge-decision.js';
import type { Ci } from './pull-request.js';
import { howToRerun, mayRerun } from './rerun.js';

/** For an issue that waits for CI or for the merge box. */
export function describeWait(record: IssueRecord): string {
  const decision = decideMerge(record);

  if (decision.next === 'wait') return `**Waiting to merge.** ${decision.wait.detail}`;
  if (decision.next !== 'ci') return '**Waiting for CI.**';

  const { ci } = decision;
  return ci.state === 'failed' ? describeFailure(record, ci) : `**Waiting for CI.** ${ci.detail}`;
}

/** For the comment that calls a person. */
export function noticeOf(record: IssueRecord): string {
  const { pullRequest: pull } = record;
  const decision = decideMerge(record);
  const name = pull?.number ? `Pull request #${pull.number}` : 'The branch';
  const subject = record.reverting ? `${name}, the revert,` : name;

  if (decision.next === 'wait') return `${subject} cannot merge yet. ${decision.wait.detail}`;
  if (decision.next !== 'agreement' || !pull) {
    const link = pull?.number !== undefined && `The checks are on pull request #${pull.number}.`;
    return sentences(describeWait(record), link);
  }

  const obstacles = obstaclesOf(record, pull).map(({ detail }) => detail);
  return sentences(
    `${subject} is ready at ${pull.head.slice(0, 7)}.`,
    obstacles.length === 0
      ? '`/shipper merge` merges exactly that commit.'
      : '`/shipper merge` merges it as soon as GitHub allows.',
    ...obstacles,
    ...cautionsAboutMerge(record),
  );
}

/** For whoever has just agreed. Undefined if it merges now. */
export function whyMergeWaits(record: IssueRecord): string | undefined {
  const decision = decideMerge(record);
  const hasToWait = 'The merge is agreed, and has to wait.';

  if (hasUnreadWords(record)) {
    return (
      'The agent first has to read what was written. If it changes nothing, the merge follows ' +
      'once CI has passed. A new commit needs a new `/shipper merge`.'
    );
  }

  switch (decision.next) {
    case 'step':
      return 'This commit merges once its review has found nothing to fix, and its CI has passed.';
    case 'ci':
      return sentences(
        'It will merge once its CI has passed.',
        decision.ci.state === 'failed' ? describeFailure(record, decision.ci) : decision.ci.detail,
        record.pullRequest?.number !== undefined &&
          'It also waits for any approval that the base branch requires.',
      );
    case 'wait':
      return `${hasToWait} ${decision.wait.detail}`;
    case 'release':
      return record.pause
        ? `${hasToWait} The issue is paused until \`/shipper resume\`.`
        : `${hasToWait} The issue is blocked by ${record.blockedBy.map((id) => `#${id}`).join(', ')}.`;
    default:
      return undefined;
  }
}

/** What a person should know before they say `merge`. */
export function cautionsAboutMerge(record: IssueRecord): string[] {
  const decision = decideMerge(record);
  const reasons = decision.next === 'agreement' ? decision.reasons : [];
  const deployments = record.pullRequest?.silentMerge?.deployments ?? [];

  return [
    reasons.length > 0 && `\`autoMerge\` leaves it to you, because ${reasons.join(', and ')}.`,
    deployments.length > 0 &&
      `A merge by \`GITHUB_TOKEN\` starts no workflow, so ${deployments.map((name) => `\`${name}\``).join(', ')} ` +
        'will not run. To deploy, merge it yourself on GitHub, or give Shipper an App.',
  ].filter((sentence) => typeof sentence === 'string');
}

/** The commands that would help, best first. */
export function waysPastCi(record: IssueRecord, ci: Ci): string[] {
  const mayFix = needsChange(ci) && takesCommits(record.contribution);

  return [mayRerun(record, ci) && 'retry', mayFix && 'fix <words>'].filter(
    (command) => typeof command === 'string',
  );
}

function describeFailure(record: IssueRecord, ci: Ci): string {
  if (!needsChange(ci)) {
    return sentences('**CI did not finish.**', ci.detail, howToRerun(record, ci));
  }

  const { rerun, ciFailure, checksTried } = factsOf(record);
  const isTried = ci.failures ? ciFailure?.tried : checksTried;
  const hasRunAgain = ci.failures && rerun?.of === 'failure' && !rerun.refusal;

  return sentences(
    `**CI has failed**${isTried ? ', and the agent changed nothing to fix it' : ''}.`,
    ci.detail,
    hasRunAgain && 'A second run did not help.',
    howToRerun(record, ci),
    takesCommits(record.contribution)
      ? 'If the change is at fault, push a fix, or say what to change with `/shipper fix <words>`.'
      : 'If the change is at fault, its author has to push a fix.',
  );
}

/** Shipper's own checks have no `failures`, and fail only because of the change. */
function needsChange(ci: Ci): boolean {
  return ci.state === 'failed' && (!ci.failures || mayBeFaultOfChange(ci));
}

function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
