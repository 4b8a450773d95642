// The write that ends a hold: the results, the branch and the lock change together or not at all.

import type { Holder } from '../../core/holder.js';
import type { Result } from '../../core/outcome.js';
import { isAgentStep } from '../../core/pipeline.js';
import { MoveRefused } from '../../core/ports/store.js';
import type { IssueRecord } from '../../core/record.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import { isClaimable } from '../../core/status.js';
import { log, post, type Moment, type Transition } from '../../core/transition.js';
import { addSpend } from '../../core/transitions/conclude.js';
import { concludeSteps } from '../../core/transitions/conclude-steps.js';
import { take } from '../../core/transitions/take.js';
import { notDueReport } from '../../text/run-report.js';
import type { Context } from '../context.js';
import { endHold } from './end-hold.js';
import type { HoldPlan } from './plan-steps.js';
import { reportRun } from './report-run.js';

const PUSH_PROTECTION = /push protection|cannot contain secrets/i;

const WITHHELD: Result = {
  kind: 'failed',
  cause: 'push_refused',
  message:
    "GitHub's push protection found something like a secret in the agent's report, so the report " +
    "was not stored. It is in `outcome.json` in the run's outcome. If the secret is real, replace it.",
};

/** Another settle got there first, so neither the record nor any ref may move. */
class Overtaken extends Error {}

/** A step that was due is no longer, as after a merge by hand, so the steps must be checked again. */
export class Outdated extends Refusal {}

export interface Releasing {
  /** The caller will run the step that early results wait for, so the same write takes its lock. */
  takesOwnStep?: boolean;
}

/**
 * Tries each way to keep the work, best first, until the remote takes one. Gives the record that it
 * wrote, unless another settle came first.
 */
export async function release(
  context: Context,
  held: IssueRecord,
  plan: HoldPlan,
  options: Releasing,
): Promise<IssueRecord | undefined> {
  try {
    return await endHold(context, held, ending(context, held, plan, options), plan.moves);
  } catch (error) {
    if (error instanceof Overtaken) return undefined;

    const next =
      error instanceof MoveRefused
        ? await plan.ifRefused?.(error.message)
        : withoutWords(plan, error);
    if (!next) throw error;

    return release(context, held, next, options);
  }
}

/**
 * Push protection knows more kinds of secret than Shipper, and would refuse this record for ever.
 * It does not say whose report it means, so they are withheld one by one, from the last.
 */
function withoutWords(plan: HoldPlan, error: unknown): HoldPlan | undefined {
  if (!PUSH_PROTECTION.test(messageOf(error))) return undefined;

  const settlements = [...plan.settlements];
  const dropped = settlements.at(-1)?.result === WITHHELD ? settlements.pop()?.outcome : undefined;
  const last = settlements.pop();
  if (!last) return undefined;

  return {
    ...plan,
    settlements: [...settlements, { ...last, result: WITHHELD }],
    unused: dropped ? [...plan.unused, dropped] : plan.unused,
  };
}

function ending(
  context: Context,
  held: IssueRecord,
  plan: HoldPlan,
  options: Releasing,
): Transition {
  return (record, moment) => {
    const { id, holder, run } = record;
    if (!holder || holder.nonce !== held.holder?.nonce || !run) throw new Overtaken();

    if (!concludeSteps(record, plan.settlements, moment)) {
      throw new Outdated('busy', `S#${id} keeps changing, so nothing was stored. Try again.`);
    }
    for (const outcome of plan.unused) addSpend(record, outcome);

    reportRun(context, record, moment, holder.stop?.by);
    if (plan.notDue) {
      const text = notDueReport(record, context.settings.remote, plan.notDue);
      log(record, moment, { event: 'refused', detail: plan.notDue.step });
      post(record, moment, { kind: 'comment', text, mention: run.by.name });
    }

    if (options.takesOwnStep) takeOwnStep(record, holder, moment);
  };
}

function takeOwnStep(record: IssueRecord, { place, base }: Holder, moment: Moment): void {
  const { early, run, branch } = record;
  if (!early || !run || !branch || isAgentStep(run.step) || !isClaimable(record)) return;

  take(record, run, { place, base, tips: new Map([[branch.name, branch.revision]]) }, moment);
}
