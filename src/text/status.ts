// Where an issue stands, in words that every surface shows.

import type { Feedback } from '../core/inbox/entry.js';
import { awaitingFix } from '../core/inbox/inbox.js';
import { describeCycle } from '../core/issues/blockers.js';
import { lastMerge } from '../core/issues/ending.js';
import { cycleOf } from '../core/issues/links.js';
import { outsiderOfRun } from '../core/orders/order.js';
import { adviceOf } from '../core/pipeline/advice.js';
import { isShipping } from '../core/pipeline/goal.js';
import type { Step } from '../core/pipeline/names.js';
import { nextStep } from '../core/pipeline/next-step.js';
import { isFinal } from '../core/pipeline/stages.js';
import { waitOf } from '../core/pipeline/status.js';
import { commandFor, writesCode } from '../core/pipeline/steps.js';
import { factsOf } from '../core/pulls/facts.js';
import { faultsToFix } from '../core/pulls/faults.js';
import { obstaclesOf } from '../core/pulls/merge-decision.js';
import { cautionsAboutMerge, describeWait } from '../core/pulls/merge-words.js';
import { assumptionDueAt, assumptionsOf } from '../core/questions/assumptions.js';
import { proposedEnding } from '../core/questions/closing.js';
import { openQuestions, sessionOf, standingRound } from '../core/questions/rounds.js';
import type { IssueRecord } from '../core/record/record.js';
import type { Holder } from '../core/runs/holder.js';
import { runUnderWay } from '../core/runs/queue.js';
import { modelWait, waitOfRun } from '../core/runs/run.js';
import { assumptionLine } from './assumptions.js';
import { closedBecause } from './ending.js';
import { clockTime, plural, shortSha, spendOf } from './figures.js';
import { bullets, code, paragraphs, shortened } from './markdown.js';
import { parkedHeadline } from './parked.js';
import { stepInWords, type StepNamer } from './step-words.js';
import { verdictLine } from './verification/summary.js';

/** A run's `report` says more than the headline does, and takes its place. */
export function statusText(record: IssueRecord, report?: string): string {
  return paragraphs(report ?? headline(record), bullets(detailsOf(record)));
}

export function statusOnIssue(record: IssueRecord): string {
  return statusText(record, headline(record, stepInWords));
}

/** The pull request's own copy is short, so that it changes seldom. */
export function statusOnPull(record: IssueRecord, number: number): string {
  const { id, pullRequest } = record;
  if (pullRequest?.number !== number) {
    return `Shipper's work on this pull request has ended. #${id} shows where the issue stands.`;
  }

  const box = mergeBoxOf(record);
  return paragraphs(headline(record, stepInWords), bullets(box), `The full status is on #${id}.`);
}

/** What is happening, and what a person can do about it. */
export function headline(record: IssueRecord, name: StepNamer = String): string {
  const { run, holder, stage, pause, blockedBy } = record;
  const { waitsFor, commands } = adviceOf(record);
  const [command = ''] = commands.map((each) => code(`/shipper ${each}`));
  const step = run ? name(run.step) : '';

  switch (waitsFor) {
    case 'worker':
    case 'unlock':
      return run && holder ? working(step, holder) : '';
    case 'nothing':
      return stage === 'merged' ? '**Merged.**' : closed(record);
    case 'runner':
      return queued(record, step);
    case 'model':
    case 'budget':
    case 'pull_requests':
      return parkedHeadline(record, name);
    case 'answers':
      return asking(record, step);
    case 'retry':
      return failed(record, step, command);
    case 'resume':
      return runUnderWay(record)
        ? `**Paused** before ${step} continues.`
        : `**Paused**${before(nextStep(record), name)}.${pause?.cap ? ` ${command} lets it continue.` : ''}`;

    case 'unblock':
      return `**Blocked.** ${describeCycle(record, cycleOf(record) ?? [])}`;
    case 'blockers':
      return `**Blocked** until ${issues(blockedBy)} ${blockedBy.length === 1 ? 'is' : 'are'} closed. To stop waiting, use ${command}.`;

    case 'checks':
    case 'ci':
    case 'github':
    case 'rule':
      return describeWait(record);
    case 'merge': {
      const when = record.pullRequest?.obstacles ? ' as soon as GitHub allows' : '';
      return [
        `**Ready.** ${command} merges the ${record.reverting ? 'revert' : 'reviewed commit'}${when}.`,
        ...cautionsAboutMerge(record),
      ].join(' ');
    }
    case 'start':
      return `${atRest(record)} ${offer(record, commands, name)}`;
  }
}

function closed({ endings }: IssueRecord): string {
  const ending = endings.at(-1);
  const { verdict, see, words = '' } = ending?.as === 'closed' ? ending : {};
  if (verdict) return `**Closed** ${closedBecause(verdict, see)}.`;

  return `**Closed.** ${shortened(words, 300)}`.trim();
}

export function atRest(record: IssueRecord): string {
  const { run, stage } = record;
  const merge = stage === 'new' && lastMerge(record);

  if (run?.status === 'stopped') return '**Stopped.**';
  if (!merge) return '**Idle.**';
  return merge.as === 'reverted' ? '**Reverted.**' : '**Reopened** after its merge.';
}

function before(step: Step | undefined, name: StepNamer): string {
  return step ? ` before ${name(step)}` : '';
}

function queued(record: IssueRecord, step: string): string {
  const wait = waitOfRun(record.run);
  const lead = `**Queued:** ${step}`;

  switch (wait?.reason) {
    case 'rate_limit':
      return (
        `${lead} waits, because GitHub's rate limit is nearly used up until ` +
        `${clockTime(wait.until)}. It starts by itself after that, and commands still work.`
      );
    case 'slot':
      return (
        `${lead} starts when the work on another issue ends. ` +
        (outsiderOfRun(record)
          ? 'Work for people without write access runs one at a time.'
          : 'To work on more at once, raise `caps.parallelWorkers` in the settings.')
      );
    default:
      return `${lead} starts when a runner is free.`;
  }
}

function asking(record: IssueRecord, step: string): string {
  const numbers = openQuestions(record).map(({ number }) => number);

  if (standingRound(record)?.own === 'approval') {
    return `**Waiting for approval** of ${step}. Answer question ${numbers.join()} with \`yes\`, or with what to change.`;
  }
  if (proposedEnding(record)) {
    const [{ question } = { question: '' }] = openQuestions(record).map((asked) => asked.question);
    return `**Waiting for a decision.** ${question} Answer question ${numbers.join()} with \`yes\` or \`no\`.`;
  }

  const noun = numbers.length === 1 ? 'an answer to question' : 'answers to questions';
  return `**Waiting for ${noun} ${numbers.join(', ')}.** No runner is in use.`;
}

function failed({ run }: IssueRecord, step: string, command: string): string {
  const cause =
    run?.status === 'timed_out' ? ' timed out.' : `. ${shortened(run?.message ?? '', 300)}`;
  const retry = code('/shipper retry');
  const advice = command === retry ? retry : `${command} and then ${retry}`;

  return `**Failed:** ${step}${cause} To try again, use ${advice}.`;
}

function offer(record: IssueRecord, commands: string[], name: StepNamer): string {
  const step = nextStep(record);
  if (!step) return '';

  if (!record.contribution) {
    return `${commandFor(step)} starts ${name(step)}, and \`/shipper ship\` runs all the remaining steps.`;
  }

  // On a pull request that Shipper did not open, nothing follows by itself.
  if (!writesCode(step)) return '`/shipper review` reviews the latest commit.';
  return commands.includes('fix')
    ? '`/shipper fix` adds commits for what is still to address, and `/shipper review` reviews it.'
    : 'Once its author has made the changes, `/shipper review` reviews it again.';
}

export function whereRuns({ place }: Holder): string {
  return place.runner === 'actions' ? place.url : `process ${place.pid} on ${place.host}`;
}

function working(step: string, holder: Holder): string {
  const { stop, cleanupFailure, since } = holder;

  if (cleanupFailure) {
    return `**Cleanup failed**, so the issue stays locked. ${cleanupFailure} See \`/shipper unlock\`.`;
  }

  const steps = stepsOf(step, holder);
  if (stop) return `**Stopping** ${steps} since ${clockTime(stop.at)}: ${whereRuns(holder)}`;
  return `**Working** on ${steps} since ${clockTime(since)}: ${whereRuns(holder)}`;
}

/** A worker cannot write, so the record does not know how far one with several steps has come. */
export function stepsOf(step: string, { series }: Holder): string {
  return series ? `${step} and the steps after it` : step;
}

function detailsOf(record: IssueRecord): (string | false | undefined)[] {
  const { stage, goal, pause, branch, pullRequest: pull, duplicates, priority } = record;
  const { agreedBy, verification } = factsOf(record);
  const toAddress = pull ? feedbackIn([...faultsToFix(record), ...awaitingFix(record)]) : '';
  const live = !isFinal(stage);
  const spend = spendOf(record);
  const assumeAt = assumptionDueAt(record);
  const until = goal?.until === 'merged' ? '' : ` until ${goal?.until ?? ''}`;
  const pausedBy = pause?.cap ? `at the limit \`caps.${pause.cap}\`` : `by ${pause?.by ?? ''}`;

  return [
    `Stage: ${stage}${isShipping(record) && live ? `, shipping${until}` : ''}`,
    record.base && `Base: ${code(branch?.base ?? record.base)}`,
    live && pause && `Paused ${pausedBy}: \`/shipper resume\` lets the work continue.`,
    live && record.checkout && `${record.checkout.by} has checked it out, so no agent starts.`,
    live && record.edit && 'The issue was edited. Read the new text before you resume.',
    ...(live ? assumptionsOf(record) : []).map((asked) => `Assumed. ${assumptionLine(asked)}`),
    assumeAt &&
      `With no answer by ${clockTime(assumeAt)}, the work goes on from the recommendations.`,
    priority !== 'normal' && `Priority: ${priority}`,
    duplicates.length > 0 && `May duplicate ${issues(duplicates)}`,
    branch && `Branch: ${code(branch.name)} at ${shortSha(branch.revision)}`,
    pull?.number !== undefined && `Pull request: #${pull.number}`,
    live && toAddress !== '' && `Still to address: ${toAddress}`,
    live && verification && verdictLine(verification),
    live && agreedBy && `${agreedBy.name} has agreed to merge this commit.`,
    ...mergeBoxOf(record),
    record.run?.continuationVoid,
    modelWait(record.run) &&
      record.run?.message &&
      `Last try: ${code(shortened(record.run.message, 300))}`,
    sessionOf(record)?.rebuilt &&
      'The saved conversation had expired or is on another machine, so the agent started ' +
        'a new one from the recorded questions and answers.',
    spend !== '' && `Spend: ${spend}`,
    record.jobReport &&
      `[Report](${record.jobReport.url}) of the latest job, kept until ${record.jobReport.expiresAt.slice(0, 10)}`,
  ];
}

/** What a merge would wait for, and the checks that it would not. */
function mergeBoxOf(record: IssueRecord): string[] {
  const { stage, pullRequest: pull } = record;
  if (stage !== 'ready' || !pull || waitOf(record)) return [];

  const { allChecks, ci } = pull;
  const others = allChecks && ci.state === 'passed' ? [`Not required: ${allChecks.detail}`] : [];

  return [...obstaclesOf(record, pull).map(({ detail }) => detail), ...others];
}

function feedbackIn(feedback: Feedback[]): string {
  const count = (wanted: Feedback['source']) =>
    feedback.filter(({ source }) => source === wanted).length;

  return [
    count('finding') > 0 && plural(count('finding'), 'finding'),
    count('review') > 0 && plural(count('review'), 'review comment'),
    count('comment') > 0 && plural(count('comment'), 'comment'),
    count('note') > 0 && plural(count('note'), 'note'),
    count('bot') > 0 && `${plural(count('bot'), 'finding')} from bots`,
    count('ci') > 0 && 'a failed check',
    count('conflict') > 0 && 'a conflict with the base branch',
  ]
    .filter(Boolean)
    .join(', ');
}

export function issues(ids: number[]): string {
  return ids.map((id) => `#${id}`).join(', ');
}
