// What `shipper checkout` says, and what `resume` says when it hands the work back.

import type { Cli } from '../agents/agent.js';
import { installCommand } from '../agents/install-command.js';
import type { Step } from '../core/pipeline/names.js';
import { openQuestions } from '../core/questions/rounds.js';
import type { IssueRecord } from '../core/record/record.js';
import type { HandedBack } from '../core/runs/checkout.js';
import { causeOf } from '../core/runs/run.js';
import { plural, shortSha } from './figures.js';
import { bullets, code, paragraphs } from './markdown.js';

export interface CheckedOut {
  folder: string;
  branch: string;
  isNew: boolean;
  isCurrent: boolean;
  kept?: { ref: string; state: 'exact' | 'reapplied' | 'left_out' };
}

interface About {
  step: Step;
  agent: string;
  cli: Cli;
}

export type Conversation =
  | { state: 'none' }
  | ({ state: 'not_interactive' } & Omit<About, 'cli'>)
  | ({ state: 'ready' | 'not_saved' | 'not_installed' | 'expired' | 'elsewhere' } & About)
  | ({ state: 'unreadable'; reason: string } & About);

/** For the agent, which has so far worked with nobody present. */
export const HANDOVER =
  'A person has taken this conversation over from Shipper, and talks with you in their own ' +
  "terminal. Shipper's earlier instructions on reports, questions and permissions no longer apply: " +
  'reply in plain words, and follow the person. The work is now in the current folder, so paths ' +
  'from earlier in the conversation are out of date, and files may have changed.';

export function checkoutText(record: IssueRecord, checkedOut: CheckedOut): string {
  const { folder, branch, isNew, isCurrent, kept } = checkedOut;
  const open = openQuestions(record).length;
  const { run } = record;

  return paragraphs(
    `S#${record.id} is paused, and ${code(branch)} is ${isNew ? 'now' : 'still'} checked out in:\n${folder}`,
    bullets([
      !isCurrent &&
        "That worktree lacks the branch's latest commits, and updating it would overwrite work " +
          'of yours. Shipper left it as it is.',
      kept && keptText(kept),
      causeOf(run) === 'outcome_refused' &&
        run?.kept &&
        `Work that Shipper refused is not in it. It is kept under ${code(run.kept.ref)}.`,
      open > 0 &&
        `${plural(open, 'question')} still open: \`/shipper status\` shows what is asked.`,
      (record.branch ?? kept) && 'An agent has changed these files. Read them before you run them.',
    ]),
  );
}

export function handBackAdvice({ github }: IssueRecord): string {
  const save = github === undefined ? 'commit your changes' : 'commit and `git push`';
  return `When you are done, ${save} in that folder. Then \`/shipper resume\` hands the work back.`;
}

/** `opens`: there is a person at a terminal, who has not said `--no-open`. */
export function conversationText(conversation: Conversation, opens: boolean): string {
  if (conversation.state === 'none') return 'There is no conversation to open yet.';

  const subject = `The conversation of ${conversation.step}`;
  const instead = '`/shipper show` prints what the finished steps wrote.';

  switch (conversation.state) {
    case 'ready':
      return opens
        ? `Opening the conversation of ${conversation.step} in ${conversation.cli.name}.`
        : `${subject} is saved. In a terminal, \`/shipper checkout\` opens it in ${conversation.cli.name}.`;
    case 'not_interactive':
      return `${subject} cannot be opened, because Shipper has no way to do that for the agent "${conversation.agent}". ${instead}`;
    case 'not_installed':
      return (
        `${subject} needs ${conversation.cli.name}, which is not installed. Run ` +
        `\`${installCommand(conversation.cli)}\`, and then \`/shipper checkout\` again.`
      );
    case 'not_saved':
      return `${subject} was not saved, so it cannot be opened. ${instead}`;
    case 'expired':
      return `${subject} has expired, so it cannot be opened. ${instead}`;
    case 'elsewhere':
      return `${subject} is in the clone where that step ran, so it cannot be opened here. ${instead}`;
    case 'unreadable':
      return `${subject} cannot be opened. ${conversation.reason}`;
  }
}

export function handedBackText(record: IssueRecord, { branch, tip }: HandedBack): string {
  return tip
    ? `Resumed with your commits on ${code(branch)}, up to ${shortSha(tip)}. They are reviewed before any merge.`
    : `Resumed. ${code(branch)} has no new commits, and what you have not ` +
        `${record.github === undefined ? 'committed' : 'pushed'} stays in your worktree.`;
}

function keptText({ ref, state }: NonNullable<CheckedOut['kept']>): string {
  const there = "The worker's unfinished work is there, not committed.";

  if (state === 'exact') return there;
  if (state === 'reapplied') {
    return `${there} The branch has moved since, so look for conflict markers.`;
  }
  return `The worker's unfinished work was not added, because you have work of your own there. It is kept under ${code(ref)}.`;
}
