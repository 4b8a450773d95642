// The write that ends a hold: the results, the branch and the lock change together or not at all.

import { MoveRefused } from '../../core/ports/store.js';
import { observe } from '../../core/pulls/observe.js';
import type { IssueRecord } from '../../core/record/record.js';
import { log, post, type Transition } from '../../core/record/transition.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import { addSpend } from '../../core/runs/conclude.js';
import type { Result } from '../../core/runs/outcome.js';
import { concludeSteps } from '../../core/runs/several-steps.js';
import { notDueReport } from '../../text/run-report.js';
import type { Context } from '../context.js';
import { transact } from '../record/transact.js';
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

/**
 * Tries each way to keep the work, best first, until the remote takes one. Gives the record that it
 * wrote, unless another settle came first.
 */
export async function release(
  context: Context,
  held: IssueRecord,
  plan: HoldPlan,
): Promise<IssueRecord | undefined> {
  if (await noticeMerge(context, held, plan)) throw outdated(held);

  try {
    return await endHold(context, held, ending(context, held, plan), plan.moves);
  } catch (error) {
    if (error instanceof Overtaken) return undefined;

    const next =
      error instanceof MoveRefused
        ? await plan.ifRefused?.(error.message)
        : withoutWords(plan, error);
    if (!next) throw error;

    return release(context, held, next);
  }
}

/** Its event may not have arrived, and nobody must be told of a change that the merge does not have. */
async function noticeMerge(context: Context, held: IssueRecord, { moves }: HoldPlan) {
  const { id, stage, pullRequest } = held;
  if (moves.length === 0 || !pullRequest || stage === 'merged') return false;

  try {
    const seen = await (await context.forge()).pulls.observe(held);
    if (seen.state !== 'merged') return false;

    // By the time that a slow job writes, the record may be on its next pass.
    await transact(context, id, (record, moment) => {
      if (record.holder?.nonce === held.holder?.nonce) observe(record, seen, moment);
    });
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    context.warn(`S#${id} is settled without a look at its pull request. ${error.message}`);
    return false;
  }
}

function outdated({ id }: IssueRecord): Outdated {
  return new Outdated('busy', `S#${id} keeps changing, so nothing was stored. Try again.`);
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

function ending(context: Context, held: IssueRecord, plan: HoldPlan): Transition {
  return (record, moment) => {
    const { holder, run } = record;
    if (!holder || holder.nonce !== held.holder?.nonce || !run) throw new Overtaken();

    if (!concludeSteps(record, plan.settlements, moment)) throw outdated(held);
    for (const outcome of plan.unused) addSpend(record, outcome, moment);

    reportRun(context, record, moment, holder.stop?.by);
    if (plan.notDue) {
      const text = notDueReport(record, context.settings.remote, plan.notDue);
      log(record, moment, { event: 'refused', detail: plan.notDue.step });
      post(record, moment, { kind: 'comment', text, mention: run.by.name });
    }
  };
}
