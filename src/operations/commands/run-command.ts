import { type Command, endsHolder, killsHolder, onlyLooks } from '../../core/commands/commands.js';
import { factsOf } from '../../core/pulls/facts.js';
import type { Actor } from '../../core/record/actor.js';
import type { IssueRecord } from '../../core/record/record.js';
import { decide, type Transition } from '../../core/record/transition.js';
import { Refusal } from '../../core/refusal.js';
import { cleanupFailureText } from '../../core/runs/stop.js';
import type { Context } from '../context.js';
import { applyCommand, type CommandResult, gatherFacts } from '../record/apply-command.js';
import { findRecord } from '../record/find.js';
import { momentOf } from '../record/transact.js';
import { change, type Changed } from './change.js';

export interface Request {
  command: Command;
  by: Actor;
  /** Names a request that may arrive again, as when an Actions job is re-run. */
  once?: string;
  /** It is one of those that `ship --auto` gives. */
  auto?: true;
}

/** A confirmed force stop returns only once the worker is stopped, and is refused otherwise. */
export async function runCommand(
  context: Context,
  id: number,
  { command, by, once, auto }: Request,
): Promise<Changed<CommandResult>> {
  if (onlyLooks(command)) {
    const record = await findRecord(context, id);
    const facts = await gatherFacts(context, record, [command]);
    const look: Transition<CommandResult> = (draft, moment) =>
      applyCommand(draft, { command, by, facts }, moment);

    return { record, result: decide(record, look, momentOf(context)).result };
  }

  const prepare = async (caughtUp: IssueRecord): Promise<Transition<CommandResult>> => {
    const facts = await gatherFacts(context, caughtUp, [command]);

    return (record, moment): CommandResult => {
      if (once && record.cursor.requests.includes(once)) {
        return { text: 'That was done already.', needsComment: false };
      }

      const response = applyCommand(record, { command, by, facts, auto }, moment);
      if (once) record.cursor.requests.push(once);
      return response;
    };
  };
  const changed = await change(context, id, prepare, endsHolder(command));

  const { refusal } = factsOf(changed.record).rerun ?? {};
  if (changed.result.rerunsCi && refusal) throw new Refusal('pull_refused', refusal);

  const { holder } = changed.record;
  if (killsHolder(command) && holder?.stop?.force) {
    const unsettled =
      "The force stop is stored, but Shipper cannot save the worker's result just now, so " +
      'the lock stays. `/shipper unlock` tries again.';
    const { cleanupFailure } = holder;
    throw new Refusal(
      'cleanup_failed',
      cleanupFailure ? cleanupFailureText(cleanupFailure) : unsettled,
    );
  }
  if (command.verb === 'unlock' && holder?.abandonedBy) {
    throw new Refusal(
      'cleanup_failed',
      'The worker is abandoned, but Shipper cannot store that its run has ended, so the lock ' +
        'stays. `/shipper unlock` tries again.',
    );
  }
  return changed;
}
