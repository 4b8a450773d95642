// Where an issue stands, in words that every surface shows.

import { assumptionDueAt, assumptionsOf } from '../core/assumptions.js';
import type { Contribution } from '../core/contribution.js';
import type { Holder } from '../core/holder.js';
import { cycleOf } from '../core/links.js';
import type { Step } from '../core/names.js';
import { commandFor, definitionOf } from '../core/pipeline.js';
import type { Feedback, PullRequest } from '../core/pull-request.js';
import type { IssueRecord } from '../core/record.js';
import { openQuestions, standingRound } from '../core/rounds.js';
import type { Run } from '../core/run.js';
import { isFinal, MILESTONE } from '../core/stages.js';
import { isClaimable, nextStep, statusOf } from '../core/status.js';
import { describeCycle } from '../core/transitions/blockers.js';
import { obstaclesOf } from '../core/transitions/merge-wait.js';
import { assumptionLine } from './assumptions.js';
import { clockTime, plural, shortSha, spendOf } from './figures.js';
import { bullets, code, paragraphs, shortened } from './markdown.js';
import { parkedHeadline } from './parked.js';

/** A run's `report` says more than the headline does, and takes its place. */
export function statusText(record: IssueRecord, report?: string): string {
  return paragraphs(report ?? headline(record), bullets(factsOf(record)));
}

/** The pull request's own copy is short, so that it changes seldom. */
export function statusOnPull(record: IssueRecord, number: number): string {
  const { id, stage, pullRequest } = record;
  if (pullRequest?.number !== number) {
    return `Shipper's work on this pull request has ended. #${id} shows where the issue stands.`;
  }

  const box = stage === 'ready' && !pullRequest.waitingFor ? mergeBoxOf(record) : [];
  return paragraphs(headline(record), bullets(box), `The full status is on #${id}.`);
}

/** What is happening, and what a person can do about it. */
export function headline(record: IssueRecord): string {
  const { run, holder, stage, pause, pullRequest } = record;
  if (run && holder) return working(run, holder);
  if (isFinal(stage)) return stage === 'merged' ? '**Merged.**' : '**Closed.**';

  switch (statusOf(record)) {
    case 'queued':
      if (!isClaimable(record)) {
        return parkedHeadline(record) ?? `**Paused** before ${run?.step ?? ''} continues.`;
      }
      if (run?.heldBackUntil) {
        return (
          `**Queued:** ${run.step} waits, because GitHub's rate limit is nearly used up until ` +
          `${clockTime(run.heldBackUntil)}. It starts by itself after that, and commands still work.`
        );
      }
      if (!run?.waitingForSlot) {
        return `**Queued:** ${run?.step ?? ''} starts when a runner is free.`;
      }
      return (
        `**Queued:** ${run.step} starts when another issue's worker ends. ` +
        'To run more workers at once, raise `caps.parallelWorkers` in the settings.'
      );
    case 'awaiting_answer': {
      const numbers = openQuestions(record).map(({ number }) => number);
      if (standingRound(record)?.gate) {
        return `**Waiting for approval** of ${run?.step ?? ''}. Answer question ${numbers.join()} with \`yes\`, or with what to change.`;
      }

      const noun = numbers.length === 1 ? 'an answer to question' : 'answers to questions';
      return `**Waiting for ${noun} ${numbers.join(', ')}.** No runner is in use.`;
    }
    case 'failed':
      return run?.status === 'timed_out'
        ? `**Failed:** ${run.step} timed out. \`/shipper reset ${stage}\` clears the failure.`
        : `**Failed:** ${run?.step ?? ''}. ${shortened(run?.message ?? '', 300)}`;
    case 'blocked': {
      const cycle = cycleOf(record);
      if (cycle) return `**Blocked.** ${describeCycle(record, cycle)}`;

      const blockers = `${issues(record.blockedBy)} ${record.blockedBy.length === 1 ? 'is' : 'are'}`;
      return `**Blocked** until ${blockers} closed. To stop waiting, use \`/shipper reset ${MILESTONE.specified}\`.`;
    }
    case 'awaiting_checks':
      if (pullRequest?.waitingFor) return `**Waiting to merge.** ${pullRequest.waitingFor.detail}`;
      if (pullRequest?.ci.state !== 'failed') {
        return `**Waiting for CI.** ${pullRequest?.ci.detail ?? ''}`;
      }
      return (
        `**CI has failed**, and the agent changed nothing to fix it. ${pullRequest.ci.detail} ` +
        'Run CI again, push a fix, or say what to change with `/shipper fix <words>`.'
      );
    default: {
      const step = nextStep(record);
      const lead = run?.status === 'stopped' ? '**Stopped.**' : '**Idle.**';

      if (!step) return lead;
      if (pause) return `**Paused** before ${step}.`;
      if (record.contribution && definitionOf(step).request) {
        return `${lead} ${offerOn(record.contribution, step)}`;
      }
      if (definitionOf(step).needsAgreement) {
        const when = pullRequest?.obstacles ? ' as soon as GitHub allows' : '';
        return `**Ready.** \`/shipper merge\` merges the reviewed commit${when}.`;
      }
      return `${lead} ${commandFor(step)} runs ${step}, and \`/shipper ship\` runs all the remaining steps.`;
    }
  }
}

/** On a pull request that Shipper did not open, nothing follows by itself. */
function offerOn({ fork, protected: isProtected }: Contribution, step: Step): string {
  if (definitionOf(step).agent !== 'writes') return '`/shipper review` reviews the latest commit.';

  return fork || isProtected
    ? 'Once its author has made the changes, `/shipper review` reviews it again.'
    : '`/shipper fix` adds commits for what is still to address, and `/shipper review` reviews it.';
}

export function whereRuns({ place }: Holder): string {
  return place.runner === 'actions' ? place.url : `process ${place.pid} on ${place.host}`;
}

function working(run: Run, holder: Holder): string {
  const { stop, cleanupFailure, since } = holder;

  if (cleanupFailure) {
    return `**Cleanup failed**, so the issue stays locked. ${cleanupFailure} See \`/shipper unlock\`.`;
  }

  const steps = stepsOf(run, holder);
  if (stop) return `**Stopping** ${steps} since ${clockTime(stop.at)}: ${whereRuns(holder)}`;
  return `**Working** on ${steps} since ${clockTime(since)}: ${whereRuns(holder)}`;
}

/** A worker cannot write, so the record does not know how far one with several steps has come. */
export function stepsOf({ step }: Run, { onward }: Holder): string {
  return onward ? `${step} and the steps after it` : step;
}

function factsOf(record: IssueRecord): (string | false | undefined)[] {
  const { stage, ship, pause, branch, pullRequest: pull, session, duplicates, priority } = record;
  const live = !isFinal(stage);
  const spend = spendOf(record);
  const assumeAt = assumptionDueAt(record);
  const until = record.until ? ` until ${record.until.stage}` : '';
  const pausedBy = pause?.cap ? `at the limit \`caps.${pause.cap}\`` : `by ${pause?.by ?? ''}`;

  return [
    `Stage: ${stage}${ship && live ? `, shipping${until}` : ''}`,
    record.base && `Base: ${code(branch?.base ?? record.base)}`,
    live && pause && `Paused ${pausedBy}: \`/shipper resume\` lets the work continue.`,
    live && record.checkout && `${record.checkout.by} has checked it out, so no worker starts.`,
    live && record.edit && 'The issue was edited. Read the new text before you resume.',
    ...(live ? assumptionsOf(record) : []).map((asked) => `Assumed. ${assumptionLine(asked)}`),
    assumeAt &&
      `With no answer by ${clockTime(assumeAt)}, the work goes on from the recommendations.`,
    priority !== 'normal' && `Priority: ${priority}`,
    duplicates.length > 0 && `May duplicate ${issues(duplicates)}`,
    branch && `Branch: ${code(branch.name)} at ${shortSha(branch.revision)}`,
    pull?.number !== undefined && `Pull request: #${pull.number}`,
    live && !!pull?.feedback.length && `Still to address: ${feedbackIn(pull)}`,
    ...record.checks
      .filter(({ result }) => live && result === 'fails-on-base')
      .map(({ command }) => `${code(command)} fails, as it does on the base branch.`),
    live && pull?.authorised && `${pull.authorised.by.name} has agreed to merge this commit.`,
    ...(stage === 'ready' && !pull?.waitingFor ? mergeBoxOf(record) : []),
    record.run?.continuationVoid,
    record.run?.parked &&
      record.run.message &&
      `Last try: ${code(shortened(record.run.message, 300))}`,
    session?.rebuilt &&
      'The saved conversation had expired or is on another machine, so the agent started ' +
        'a new one from the recorded questions and answers.',
    spend !== '' && `Spend: ${spend}`,
  ];
}

/** What a merge would wait for, and the checks that it would not. */
function mergeBoxOf(record: IssueRecord): string[] {
  const { allChecks, ci } = record.pullRequest ?? {};
  const others = allChecks && ci?.state === 'passed' ? [`Not required: ${allChecks.detail}`] : [];

  return [...obstaclesOf(record).map(({ detail }) => detail), ...others];
}

function feedbackIn({ feedback }: PullRequest): string {
  const count = (wanted: Feedback['source']) =>
    feedback.filter(({ source }) => source === wanted).length;

  return [
    count('finding') > 0 && plural(count('finding'), 'finding'),
    count('review') > 0 && plural(count('review'), 'review comment'),
    count('comment') > 0 && plural(count('comment'), 'comment'),
    count('note') > 0 && plural(count('note'), 'note'),
    count('bot') > 0 && `${plural(count('bot'), 'finding')} from bots`,
    count('ci') > 0 && 'failed CI',
    count('conflict') > 0 && 'a conflict with the base branch',
  ]
    .filter(Boolean)
    .join(', ');
}

export function issues(ids: number[]): string {
  return ids.map((id) => `#${id}`).join(', ');
}
