// What became of a run that did not succeed: the cause, what was kept, and what to type next.

import { isShipping } from '../core/pipeline/goal.js';
import type { Step } from '../core/pipeline/names.js';
import { isFinal, turnsIssueDown } from '../core/pipeline/stages.js';
import { commandFor, definitionOf, revert, verify, writesCode } from '../core/pipeline/steps.js';
import { verificationOf } from '../core/pulls/facts.js';
import { missedMergeText } from '../core/pulls/observe.js';
import type { IssueRecord } from '../core/record/record.js';
import type { Uncommitted } from '../core/runs/outcome.js';
import type { Kept, Run } from '../core/runs/run.js';
import { plural, shortSha } from './figures.js';
import { bullets, code, paragraphs, quoted } from './markdown.js';
import { headline } from './status.js';
import { terminalEvidence } from './verification/terminal.js';

const PATHS_SHOWN = 10;

/** Undefined unless the run failed, timed out, met a stop or sent the issue back. */
export function runReport(record: IssueRecord, remote: string): string | undefined {
  const { run, stage } = record;
  if (!run || record.holder) return undefined;

  const message = quoted(run.message ?? '');
  const remains = bullets(remainsOf(record, run, remote));
  const again = commandToContinue(record, run);

  switch (run.status) {
    case 'failed': {
      const attempts = (run.attempts ?? 0) > 1 ? ` after ${run.attempts ?? 0} attempts` : '';
      const kept = record.rounds.length > 0 ? 'Your answers are kept. ' : '';
      return paragraphs(
        `**${run.step} failed**${attempts}.`,
        message,
        `${kept}\`/shipper retry\` tries again.`,
        remains,
      );
    }
    case 'timed_out':
      return paragraphs(
        `**${run.step} timed out** at stage ${stage}: ${plural(run.attempts ?? 1, 'attempt')}, ` +
          `each with a limit of ${plural(run.limitMinutes, 'minute')}.`,
        '`/shipper retry` continues from any commits that it made. To allow more time, raise ' +
          `\`agentTimeoutMinutes\` in the settings. \`/shipper reset ${stage}\` only clears the failure, ` +
          'and keeps those commits too.',
        remains,
      );
    case 'stopped':
      return paragraphs(
        stage === 'closed' && headline(record),
        hasMissedMerge(record, run) && missedMergeText(record),
        `**${run.step} has stopped.** ${run.evidence ?? ''}`,
        message,
        !isFinal(stage) && `${again} continues the work.`,
        remains,
      );
    case 'rejected':
      if (record.contribution) return paragraphs(`**${run.step} turned it down.**`, message);
      if (run.step === revert.name) return paragraphs('**Nothing was reverted.**', message);
      return paragraphs(
        turnsIssueDown(run.step)
          ? `**${run.step} turned the issue down.**`
          : `**${run.step} sent the issue back to ${stage}.**`,
        message,
        turnsIssueDown(run.step) && `Edit the issue or add a note, then use ${again} to try again.`,
        !turnsIssueDown(run.step) &&
          !isShipping(record) &&
          `${again} continues from that stage, and gives the agent this reason.`,
      );
    case 'succeeded':
      if (!run.beforeStop) return undefined;
      return paragraphs(
        `**${run.step} had finished before the stop reached it**, so its result is kept. ` +
          `The next step was not started. ${run.evidence ?? ''}`,
        remains,
      );
    default:
      return undefined;
  }
}

/** For a result that the worker delivered after those that count. */
export function notDueReport(
  record: IssueRecord,
  remote: string,
  { step, kept }: { step: Step; kept?: Kept },
): string {
  return paragraphs(
    `**The worker went on to ${code(step)}, but that step was not due.** Its result was refused, ` +
      'as was any after it.',
    kept && `The refused changes are kept: ${code(fetchCommand(record, remote, kept.ref))}`,
  );
}

export function fetchCommand({ github }: IssueRecord, remote: string, ref: string): string {
  return github === undefined
    ? `git switch --detach ${ref}`
    : `git fetch ${remote} ${ref} && git switch --detach FETCH_HEAD`;
}

/** It runs one step, so that it goes no further than the work that was cut short could have. */
function commandToContinue({ contribution }: IssueRecord, { step }: Run): string {
  if (!contribution || definitionOf(step).interrupts) return commandFor(step);
  return code(writesCode(step) ? '/shipper fix' : '/shipper review');
}

function hasMissedMerge({ stage, branch, pullRequest }: IssueRecord, { kept }: Run): boolean {
  return stage === 'merged' && (kept !== undefined || branch?.revision !== pullRequest?.head);
}

function remainsOf(record: IssueRecord, run: Run, remote: string): (string | undefined)[] {
  const branch = record.contribution?.fork ? undefined : record.branch;
  const { kept, log, patch } = run;
  const fetch = (ref: string) => code(fetchCommand(record, remote, ref));

  return [
    branch && `Commits are on the branch, at ${shortSha(branch.revision)}: ${fetch(branch.name)}`,
    uncommittedText(run),
    kept && `All of the worker's changes are kept: ${fetch(kept.ref)}`,
    patch && `The uncommitted changes as a patch: ${patch}`,
    log && `Session log: ${log}`,
  ];
}

function uncommittedText({ status, uncommitted }: Run): string | undefined {
  const changes = uncommitted && changesIn(uncommitted);
  if (status !== 'timed_out') return changes ? `Uncommitted: ${changes}` : undefined;

  return changes
    ? `Discarded, so the next run will not have them: ${changes}`
    : 'No staged, unstaged or untracked work was discarded.';
}

function changesIn(uncommitted: Uncommitted): string {
  return Object.entries(uncommitted)
    .filter(([, paths]) => paths.length > 0)
    .map(([kind, paths]) => {
      const more = paths.length > PATHS_SHOWN ? ' and more' : '';
      return `${kind} ${paths.slice(0, PATHS_SHOWN).map(code).join(', ')}${more}`;
    })
    .join('; ');
}

/** The evidence, if `verify` is what has just ended. */
export function verificationReport(record: IssueRecord): string | undefined {
  const { run } = record;
  const verification = verificationOf(record);

  const isResult = run?.step === verify.name && run.status === 'succeeded';
  return isResult && verification ? terminalEvidence(verification) : undefined;
}
