// What each command does to a record, and what Shipper says to that. Every surface comes here.

import type { Actor } from '../../core/actor.js';
import type { Command } from '../../core/command.js';
import {
  confirmedHolder,
  previewOf,
  type Preview,
  type CommandFacts,
} from '../../core/force-stop.js';
import type { IssueRecord } from '../../core/record.js';
import { Refusal } from '../../core/refusal.js';
import { decide, type Moment } from '../../core/transition.js';
import * as control from '../../core/transitions/control.js';
import { reset } from '../../core/transitions/reset.js';
import { retract } from '../../core/transitions/retract.js';
import { authoriseMerge, start } from '../../core/transitions/start.js';
import { previewText } from '../../text/force-stop.js';
import { helpText } from '../../text/help.js';
import { bullets, paragraphs } from '../../text/markdown.js';
import { headline, statusText } from '../../text/status.js';
import type { Context } from '../context.js';

export interface CommandResult {
  text: string;
  /** It says more than the status comment will, so in a thread it is worth a comment of its own. */
  needsComment: boolean;
  preview?: Preview;
  /** What a reset does, or would do. */
  effects?: string[];
}

/** Previews, dry runs and reads change nothing, and repair nothing on the way. */
export function onlyLooks(command: Command): boolean {
  if (command.verb === 'force-stop') return command.token === undefined;
  if (command.verb === 'reset') return command.dryRun;
  return command.verb === 'status' || command.verb === 'help';
}

/**
 * These are stored before an ended holder is settled. Settling first would request the next step,
 * and take away the holder that a token names.
 */
export function endsHolder(command: Command): boolean {
  return command.verb === 'stop' || (command.verb === 'force-stop' && !onlyLooks(command));
}

/** Looks at the holder or the branch, if one of these commands depends on what is seen. */
export async function gatherFacts(
  context: Context,
  { holder, branch }: IssueRecord,
  commands: Command[],
): Promise<CommandFacts> {
  const graceMs = context.settings.stopGraceSeconds * 1000;

  if (!holder && branch && commands.some(({ verb }) => verb === 'reset')) {
    return { repository: '', graceMs, tips: await context.code.tips([branch.name]) };
  }

  const matters = commands.some(({ verb }) => verb === 'force-stop' || verb === 'unlock');
  if (!holder || !matters) return { repository: '', graceMs };

  const runner = await context.runner(holder.place.runner);
  const seen = { nonce: holder.nonce, inspection: await runner.inspect(holder) };
  return { repository: await context.repositoryName(), graceMs, seen };
}

export function applyCommand(
  record: IssueRecord,
  { command, by, facts }: { command: Command; by: Actor; facts: CommandFacts },
  moment: Moment,
): CommandResult {
  const ack = (text: string): CommandResult => ({ text, needsComment: false });
  const comment = (text: string): CommandResult => ({ text, needsComment: true });

  switch (command.verb) {
    case 'groom':
    case 'advance':
    case 'ship': {
      const started = start(record, command.verb, by, moment);
      if (started === 'queued') return ack(`Requested ${record.run?.step ?? ''}.`);
      if (started === 'waiting') return comment(headline(record));

      const joined = `${record.run?.step ?? ''} is already under way. ${headline(record)}`;
      return command.verb === 'ship' ? ack(joined) : comment(joined);
    }

    case 'merge':
      authoriseMerge(record, by, moment);
      if (record.stage === 'ready') return ack('Merging the reviewed commit.');
      return comment(
        `It will merge once its CI has passed. ${record.pullRequest?.ci.detail ?? ''}`,
      );

    case 'pause':
      return control.pause(record, by.name, moment)
        ? ack('Paused: a step that has begun will finish, and no other starts.')
        : comment('It is paused already. `/shipper resume` ends that.');

    case 'resume':
      return control.resume(record, by.name, moment)
        ? ack('Resumed.')
        : comment(`It is not paused. ${headline(record)}`);

    case 'stop': {
      const stopped = control.stop(record, by.name, moment);
      if (stopped === 'asked') return ack('The worker has been asked to stop.');
      if (stopped === 'idle') return comment('Nothing is running or queued.');
      return comment('Stopped. No worker was running, and no step will start by itself.');
    }

    case 'force-stop': {
      if (command.token === undefined) {
        const preview = previewOf(record, facts, moment.now);
        return { ...comment(previewText(record, preview, moment.now)), preview };
      }
      const holder = confirmedHolder(record, command.token, facts, moment.now);
      control.forceStop(record, holder, by.name, moment);
      return ack('Force stop confirmed.');
    }

    case 'unlock':
      return comment(unlock(record, { ...command, by: by.name, facts }, moment));

    case 'reset': {
      const { stage, dryRun } = command;
      const doReset = (draft: IssueRecord) => reset(draft, stage, by.name, moment, facts.tips);
      const effects = dryRun ? decide(record, doReset, moment).result : doReset(record);

      const lead = dryRun ? `Dry run. A reset to ${stage} does this:` : `Reset to ${stage}.`;
      return { ...comment(paragraphs(lead, bullets(effects) || 'Nothing else changes.')), effects };
    }

    case 'retract': {
      const id = retract(record, command.decision, by.name, moment);
      return comment(`Retracted ${id}. Later workers will not be told of it.`);
    }

    case 'status':
      return comment(statusText(record));
    case 'help':
      return comment(helpText());
    case 'sync':
      return ack('Caught up.');
  }
}

/** Catching up has already settled a holder whose end is proven, so what is left here is not. */
function unlock(
  record: IssueRecord,
  { abandon, by, facts }: { abandon: boolean; by: string; facts: CommandFacts },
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
  if (!abandon) throw control.whyLocked(holder, inspection);

  control.abandon(record, holder, { by, inspection }, moment);
  return 'Abandoned the worker. If it still runs, nothing that it does will be accepted.';
}
