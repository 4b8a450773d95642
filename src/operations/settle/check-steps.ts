// Checks each step of a holder as if it had had a holder of its own, and that it was due.

import type { Step } from '../../core/pipeline/names.js';
import type { Delivery } from '../../core/ports/runner.js';
import type { IssueRecord } from '../../core/record/record.js';
import { type Holder, nextNonce } from '../../core/runs/holder.js';
import type { Outcome } from '../../core/runs/outcome.js';
import { withNamedStep } from '../../core/runs/several-steps.js';
import type { Context } from '../context.js';
import { momentOf } from '../record/transact.js';
import { withPictures } from './pictures.js';
import { checkDelivery, type Checked, keptFor, onlyKept, type SettlementPlan } from './plan.js';

export type CheckedStep = Checked & { holder: Holder };

export interface CheckedSteps {
  /** Those that were due, in order. */
  steps: CheckedStep[];
  /** The first that was not, all the outcomes from there on, and how their work is kept. */
  notDue?: { step: Step; outcomes: Outcome[]; keeping?: SettlementPlan };
}

interface Left {
  deliveries: Delivery[];
  evidence: string;
}

export async function checkSteps(
  context: Context,
  held: IssueRecord,
  { deliveries, evidence }: Left,
): Promise<CheckedSteps> {
  const steps: CheckedStep[] = [];
  let record: IssueRecord | undefined = held;

  for (const delivery of deliveries) {
    if (!record?.holder) break;

    const { holder } = record;

    const plan = await checkDelivery(context, held, holder, { delivery, evidence });
    const checked = await withPictures(context, held, plan, delivery);
    steps.push({ ...checked, holder });

    const landed = checked.settlement.landed || checked.admitted !== undefined;
    record = withNamedStep(record, { ...checked.settlement, landed }, momentOf(context));
  }

  const rest = deliveries.slice(steps.length);
  const outcomes = rest.flatMap((each) => (each.kind === 'outcome' ? each.outcome : []));
  const last = steps.at(-1);
  const step = last?.settlement.outcome?.next?.step;
  if (!last || !step || outcomes.length === 0) return { steps };

  const keeping = await keepRefused(context, held, last.holder, { deliveries: rest, evidence });
  return { steps, notDue: { step, outcomes, keeping } };
}

/** Each step builds on the one before it, so the last work that may be pushed holds it all. */
async function keepRefused(
  context: Context,
  held: IssueRecord,
  before: Holder,
  { deliveries, evidence }: Left,
): Promise<SettlementPlan | undefined> {
  let holder = { ...before, branch: before.series?.branch };
  let keeping: SettlementPlan | undefined;

  for (const delivery of deliveries) {
    holder = { ...holder, nonce: nextNonce(holder.nonce) };
    const checked = await checkDelivery(context, held, holder, { delivery, evidence });
    const { settlement, admitted } = checked;

    if (admitted) keeping = onlyKept(settlement, keptFor(held, holder, admitted));
    else if (settlement.kept) keeping = checked;
  }
  return keeping;
}
