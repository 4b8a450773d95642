// The backlog's facts in words. All of it is plain text, which each surface makes safe in its own way.

import { lastMerge } from '../core/issues/ending.js';
import { type Ended, type Overview, RECENT_DAYS, type Standing } from '../core/issues/overview.js';
import { waitOf } from '../core/pipeline/status.js';
import { verificationOf } from '../core/pulls/facts.js';
import { openQuestions, standingRound } from '../core/questions/rounds.js';
import type { IssueRecord } from '../core/record/record.js';
import { closedBecause } from './ending.js';
import { dollars, plural, tokenCount } from './figures.js';
import { oneLine, shortened } from './markdown.js';
import { atRest, headline, issues, stepsOf } from './status.js';
import { withoutTokens } from './tokens.js';
import { verdictLine } from './verification/summary.js';

const REASON_CHARACTERS = 300;

/** These are acted on in the pull request. */
const ON_PULL: Standing['waitsFor'][] = ['merge', 'ci', 'rule', 'checks', 'github'];

/** Undefined if the place to act is the issue itself. */
export function pullToActOn({ record, waitsFor }: Standing): number | undefined {
  if (waitsFor === 'answers') return standingRound(record)?.pull;
  return ON_PULL.includes(waitsFor) ? record.pullRequest?.number : undefined;
}

/** What the issue waits for, in one line. */
export function reasonOf(standing: Standing): string {
  return shortened(withoutTokens(oneLine(wholeReason(standing))), REASON_CHARACTERS);
}

function wholeReason({ record, waitsFor }: Standing): string {
  const { run, holder, pause, stage, blockedBy } = record;

  switch (waitsFor) {
    case 'answers':
      return asked(record);
    case 'merge':
      return `${record.reverting ? 'Its revert is ready' : 'Ready'} to merge. ${changeIn(record)}`;
    case 'rule':
      return `${waitOf(record)?.detail ?? ''} ${changeIn(record)}`;
    case 'retry':
      return run?.status === 'timed_out'
        ? `${run.step} timed out.`
        : `${run?.step ?? ''} failed: ${run?.message ?? ''}`;
    case 'resume':
      return pause?.cap
        ? `Paused at the limit caps.${pause.cap}.`
        : `Paused by ${pause?.by ?? ''}.`;
    case 'unlock':
      return 'Its agent could not be shown to have stopped, so the issue is locked.';
    case 'worker':
      return `${holder?.stop ? 'Stopping' : 'Working on'} ${run && holder ? stepsOf(run.step, holder) : ''}.`;
    case 'blockers':
      return `Blocked by ${issues(blockedBy)}.`;
    case 'start':
      return stage === 'new' && lastMerge(record)
        ? plain(atRest(record))
        : `${run?.status === 'stopped' ? 'Stopped' : 'Idle'} at the stage ${stage}.`;
    default:
      return plain(headline(record));
  }
}

function plain(markdown: string): string {
  return markdown.replace(/\*\*|`/g, '');
}

function asked(record: IssueRecord): string {
  const questions = openQuestions(record).map(({ question }) => question);
  const [first, second] = questions;

  return second
    ? `${plural(questions.length, 'question')}: ${questions.map(({ header }) => header).join(', ')}.`
    : (first?.question ?? '');
}

/** A pull request's size and verdict. */
export function changeIn(record: IssueRecord): string {
  const verification = verificationOf(record);
  if (!verification) return 'Its latest commit has not been measured.';

  const { files, lines } = verification.changed;
  const size = [plural(files, 'file'), lines !== undefined && plural(lines, 'line')];
  return `${size.filter(Boolean).join(', ')}. ${verdictLine(verification)}`;
}

export function endingText({ ending, usd }: Ended): string {
  const why =
    ending.as === 'closed' && ending.verdict ? ` ${closedBecause(ending.verdict, ending.see)}` : '';
  return `${ending.as}${why}${usd === undefined ? '' : `, ${dollars(usd)}`}`;
}

/** The outcomes, the cost and the budget, a sentence each. */
export function recentLines({ recent, budget }: Overview): string[] {
  const { merged, closed, reverted, usd, tokens, usdPerMerge } = recent;
  const spent = usd === undefined ? tokenCount(tokens) : dollars(usd);
  const each = usdPerMerge === undefined ? '' : ` A merge cost ${dollars(usdPerMerge)} on average.`;

  return [
    `${merged} merged, ${closed} closed, ${reverted} reverted.`,
    (usd !== undefined || tokens > 0) && `Spent: ${spent}.${each}`,
    budget && `Daily budget: ${dollars(budget.leftUsd)} of ${dollars(budget.capUsd)} left.`,
  ].filter((line) => typeof line === 'string');
}

/** For under a list of all issues. */
export function summaryLines(overview: Overview): string[] {
  const { needsPerson, working, waiting, idle } = overview;
  const [outcomes = '', ...rest] = recentLines(overview);

  return [
    `Now: ${needsPerson.length} for a person, ${working.length} working, ${waiting.length} waiting, ${idle.length} idle.`,
    `Last ${RECENT_DAYS} days: ${outcomes}`,
    ...rest,
  ];
}

/** The same for programs. Like `viewOf`, it is a public interface. */
export function overviewJson({ needsPerson, working, waiting, idle, recent, budget }: Overview) {
  const rows = (standings: Standing[]) =>
    standings.map((standing) => {
      const { record, waitsFor, since } = standing;
      return { issue: `S#${record.id}`, waits_for: waitsFor, reason: reasonOf(standing), since };
    });
  const { merged, closed, reverted, usd, tokens, usdPerMerge } = recent;

  return {
    needs_person: rows(needsPerson),
    working: rows(working),
    waiting: rows(waiting),
    last_30_days: { merged, closed, reverted, usd, tokens, usd_per_merge: usdPerMerge },
    idle: idle.length,
    daily_budget: budget && { usd: budget.capUsd, left_usd: budget.leftUsd },
  };
}
