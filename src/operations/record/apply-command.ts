// What each command does to a record, and what Shipper replies. Every surface comes here.

import { type Command, type CommandVerb, rowOf, startsWork } from '../../core/commands/commands.js';
import type { SpokenAt } from '../../core/inbox/entry.js';
import { closeIssue } from '../../core/issues/close.js';
import { requestRevert } from '../../core/issues/passes.js';
import { takeUp } from '../../core/orders/order.js';
import { nextStep } from '../../core/pipeline/next-step.js';
import { proceed } from '../../core/pipeline/proceed.js';
import { reset } from '../../core/pipeline/reset.js';
import { retry, start } from '../../core/pipeline/start.js';
import { factsOf } from '../../core/pulls/facts.js';
import { noteTold } from '../../core/pulls/follow-decision.js';
import { cautionsAboutMerge, whyMergeWaits } from '../../core/pulls/merge-words.js';
import {
  agreeToMerge,
  isRetryOfCi,
  type Requested,
  requestFix,
  requestRerun,
  requestReview,
  requestVerification,
} from '../../core/pulls/requests.js';
import { proposedEnding } from '../../core/questions/closing.js';
import { retract } from '../../core/questions/retract.js';
import type { Actor } from '../../core/record/actor.js';
import type { IssueRecord } from '../../core/record/record.js';
import { decide, type Moment } from '../../core/record/transition.js';
import { Refusal } from '../../core/refusal.js';
import { handBack } from '../../core/runs/checkout.js';
import {
  type CommandFacts,
  confirmedHolder,
  type Preview,
  previewOf,
} from '../../core/runs/force-stop.js';
import { stepUnderWay } from '../../core/runs/queue.js';
import { modelWait } from '../../core/runs/run.js';
import * as control from '../../core/runs/stop.js';
import { handedBackText } from '../../text/checkout.js';
import { previewText } from '../../text/force-stop.js';
import { helpText } from '../../text/help.js';
import { bullets, paragraphs } from '../../text/markdown.js';
import { headline, statusText } from '../../text/status.js';
import type { Context } from '../context.js';
import { readPullFacts } from './contribution.js';
import { refuseDashboard } from './find.js';

export interface CommandResult {
  text: string;
  /** It says more than the status comment will, so in a thread it is worth a comment of its own. */
  needsComment: boolean;
  /** The issue's state does not show it, so the CLI prints it even after it has waited. */
  isNews?: boolean;
  preview?: Preview;
  /** GitHub may still refuse that, when the change is followed through. */
  rerunsCi?: boolean;
  /** What a reset does, or would do. */
  effects?: string[];
}

interface Request<Verb extends CommandVerb> {
  command: Command<Verb>;
  by: Actor;
  facts: CommandFacts;
  /** Absent if it was not given in a comment. */
  spokenAt?: SpokenAt;
  /** It is one of those that `ship --auto` gives. */
  auto?: true;
}

type Operation<Verb extends CommandVerb> = (
  record: IssueRecord,
  request: Request<Verb>,
  moment: Moment,
) => CommandResult;

/** One for each row of `core/commands/commands.ts`. */
export const OPERATIONS: { [Verb in CommandVerb]: Operation<Verb> } = {
  groom: startSteps(comment),
  advance: startSteps(comment),
  // It changes what follows the step that is under way, so the status comment shows it.
  ship: startSteps(acknowledge),

  review(record, { command: { words }, by, facts, spokenAt }, moment) {
    const request = { by, words, head: facts.pull?.head, ...spokenAt };
    return onRequest(record, 'review', requestReview(record, request, moment));
  },

  verify: (record, { by }, moment) =>
    onRequest(record, 'verification', requestVerification(record, by, moment)),

  fix(record, { command: { words }, by, facts, spokenAt }, moment) {
    const request = { by, words, open: facts.pull?.open ?? [], ...spokenAt };
    return onRequest(record, 'fix', requestFix(record, request, moment));
  },

  retry(record, { by }, moment) {
    if (!isRetryOfCi(record)) return acknowledge(`Trying ${retry(record, by)} again.`);

    requestRerun(record, by, moment);
    return { ...acknowledge("Running CI's failed jobs again."), rerunsCi: true };
  },

  merge(record, { by }, moment) {
    const hasBeenTold = factsOf(record).told?.includes('agreement');

    agreeToMerge(record, by, moment);
    noteTold(record, moment);

    const cautions = hasBeenTold ? [] : cautionsAboutMerge(record);
    const wait = whyMergeWaits(record);
    const merging = `Merging the ${record.reverting ? 'revert' : 'reviewed commit'}.`;
    if (!wait && cautions.length === 0) return acknowledge(merging);

    return comment([wait ?? merging, ...cautions].join(' '));
  },

  revert(record, { command: { words }, by }, moment) {
    requestRevert(record, by, words, moment);
    return acknowledge('Requested the revert.');
  },

  close(record, { command: { words }, by }, moment) {
    if (record.stage === 'closed') return comment('It is closed already.');

    // Another pull request is no reason to close an issue, so its drafted reply does not fit.
    const proposed = proposedEnding(record);
    const ending = proposed?.verdict === 'other_pull_request' ? undefined : proposed;

    closeIssue(record, { ...ending, by: by.name, reply: words ?? ending?.reply }, moment);
    return record.reverting ? comment('The revert is called off.') : acknowledge('Closed.');
  },

  pause: (record, { by }, moment) =>
    control.pause(record, by.name, moment)
      ? acknowledge(
          modelWait(record.run)
            ? 'Paused: the step that waits for the model does not start again by itself.'
            : 'Paused: a step that has begun will finish, and no other starts.',
        )
      : comment('It is paused already. `/shipper resume` ends the pause.'),

  resume(record, { by, facts }, moment) {
    const wasPaused = control.resume(record, by.name, moment);
    const handedBack = handBack(record, { by, tips: facts.tips }, moment);

    if (handedBack) return { ...comment(handedBackText(record, handedBack)), isNews: true };
    return wasPaused ? acknowledge('Resumed.') : comment(`It is not paused. ${headline(record)}`);
  },

  stop(record, { by }, moment) {
    const stopped = control.stop(record, by.name, moment);

    if (stopped === 'asked') return acknowledge('The worker has been asked to stop.');
    if (stopped === 'idle') return comment('Nothing is running or queued.');
    return comment('Stopped. No worker was running, and no step will start by itself.');
  },

  'force-stop'(record, { command: { token }, by, facts }, moment) {
    if (token === undefined) {
      const preview = previewOf(record, facts, moment.now);
      return { ...comment(previewText(record, preview, moment.now)), preview };
    }

    control.forceStop(record, confirmedHolder(record, token, facts, moment.now), by.name, moment);
    return acknowledge('Force stop confirmed.');
  },

  unlock: (record, request, moment) => comment(unlock(record, request, moment)),

  reset(record, { command: { stage, dryRun }, by, facts }, moment) {
    const doReset = (draft: IssueRecord) => reset(draft, stage, by.name, moment, facts.tips);
    const effects = dryRun ? decide(record, doReset, moment).result : doReset(record);

    const lead = dryRun ? `Dry run. A reset to ${stage} does this:` : `Reset to ${stage}.`;
    return { ...comment(paragraphs(lead, bullets(effects) || 'Nothing else changes.')), effects };
  },

  retract(record, { command, by }, moment) {
    const id = retract(record, command.decision, by.name, moment);
    return comment(`Retracted ${id}. Later workers will not be told of it.`);
  },

  // What was just seen on GitHub, such as green CI, moves the issue on only when this change ends.
  status: (record, _, moment) => comment(statusText(decide(record, proceed, moment).record)),
  help: () => comment(helpText()),
  sync: () => acknowledge('Caught up.'),
};

export function applyCommand<Verb extends CommandVerb>(
  record: IssueRecord,
  request: Request<Verb>,
  moment: Moment,
): CommandResult {
  if (request.command.verb !== 'help') refuseDashboard(record);

  const { verb } = request.command;
  const { effect } = rowOf(verb);
  const operation: Operation<Verb> = OPERATIONS[verb];
  const now = request.facts.pull?.contribution;
  if (now && effect === 'starts-work') record.contribution = now;

  const result = operation(record, request, moment);
  if (effect === 'starts-work' || verb === 'merge') takeUp(record, request.by);
  return result;
}

/** Looks at the holder, the branch or the pull request, if one of these commands depends on it. */
export async function gatherFacts(
  context: Context,
  record: IssueRecord,
  commands: Command[],
): Promise<CommandFacts> {
  const facts = await inspectWork(context, record, commands);

  const { checkout } = record;
  if (checkout && commands.some(({ verb }) => rowOf(verb).inspects === 'checkout')) {
    facts.tips = new Map([...(facts.tips ?? []), ...(await context.code.tips([checkout.branch]))]);
  }

  const bases = commands.flatMap((command) => ('base' in command && command.base) || []);
  if (bases.length > 0) facts.bases = await context.code.tips(bases);

  const needsPull = commands.some(
    (command) =>
      rowOf(command.verb).inspects === 'pull' || (record.contribution && startsWork(command)),
  );

  return needsPull ? { ...facts, pull: await readPullFacts(context, record) } : facts;
}

async function inspectWork(
  context: Context,
  { id, holder, branch }: IssueRecord,
  commands: Command[],
): Promise<CommandFacts> {
  const graceMs = context.settings.stopGraceSeconds * 1000;
  const inspected = commands.map(({ verb }) => rowOf(verb).inspects);

  if (!holder && branch && inspected.includes('branch')) {
    return { repository: '', graceMs, tips: await context.code.tips([branch.name]) };
  }

  if (!holder || !inspected.includes('holder')) return { repository: '', graceMs };

  const runner = await context.runner(holder.place.runner);
  const inspection = await runner.inspect(holder);
  const mayBeFurther = holder.series && inspection.state === 'alive';
  const wentOnAt = mayBeFurther ? await runner.lastDelivery?.(id, holder) : undefined;

  const seen = { nonce: holder.nonce, inspection, wentOnAt };
  return { repository: await context.repositoryName(), graceMs, seen };
}

function acknowledge(text: string): CommandResult {
  return { text, needsComment: false };
}

function comment(text: string): CommandResult {
  return { text, needsComment: true };
}

/** `ifUnderWay` is how to reply when the step has begun already. */
function startSteps(ifUnderWay: typeof comment): Operation<'groom' | 'advance' | 'ship'> {
  return (record, { command, by, facts, auto }, moment) => {
    const options =
      command.verb === 'ship'
        ? { ...command, auto, tips: facts.bases, reviews: facts.pull?.open }
        : undefined;

    const started = start(record, command.verb, by, moment, options);
    const step = stepUnderWay(record) ?? nextStep(record) ?? '';

    if (started === 'queued') return acknowledge(`Requested ${step}.`);
    if (started === 'waiting') return comment(headline(record));
    return ifUnderWay(`${step} is already under way. ${headline(record)}`);
  };
}

function onRequest(record: IssueRecord, what: string, requested: Requested): CommandResult {
  if (requested === 'queued') return acknowledge(`Requested the ${what}.`);
  if (requested === 'joined') return comment(`The ${what} is under way. ${headline(record)}`);
  return comment(`The ${what} starts when the current step has finished. ${headline(record)}`);
}

/** Catching up has already settled a holder whose end is proven, so what is left here is not. */
function unlock(
  record: IssueRecord,
  { command, by, facts }: Request<'unlock'>,
  moment: Moment,
): string {
  const { holder } = record;
  if (!holder) return `S#${record.id} is unlocked. ${headline(record)}`;

  if (facts.seen?.nonce !== holder.nonce) {
    throw new Refusal(
      'holder_changed',
      'A new worker has just taken the lock. See `/shipper status`.',
    );
  }

  const { inspection } = facts.seen;
  if (!command.abandon) throw control.whyLocked(holder, inspection);

  control.abandon(record, holder, { by: by.name, inspection }, moment);
  return 'Abandoned the worker. If it still runs, nothing that it does will be accepted.';
}
