// One write for all of a holder's steps. Their commits go on the branch together, or not at all.

import type { Step } from '../../core/pipeline/names.js';
import type { RefMove } from '../../core/ports/store.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Settlement } from '../../core/runs/conclude.js';
import type { Outcome } from '../../core/runs/outcome.js';
import type { Kept } from '../../core/runs/run.js';
import type { Context } from '../context.js';
import type { CheckedStep, CheckedSteps } from './check-steps.js';
import { planAdmitted, type SettlementPlan } from './plan.js';

export interface HoldPlan {
  settlements: Settlement[];
  /** Their results do not count, but they were paid for. */
  unused: Outcome[];
  notDue?: { step: Step; kept?: Kept };
  moves: RefMove[];
  /** The next best plan, if git refuses one of the moves. */
  ifRefused?: (reason: string) => Promise<HoldPlan | undefined>;
}

/** The way of all admitted work to the branch, and the new ids that its commits get there. */
interface Landing {
  plan: SettlementPlan;
  newIds: Map<string, string>;
}

export async function planSteps(
  context: Context,
  held: IssueRecord,
  checked: CheckedSteps,
): Promise<HoldPlan> {
  const writers = checked.steps.filter(({ admitted }) => admitted);
  const [first, last] = [writers[0], writers.at(-1)];
  if (!first || !last?.admitted) return combine(checked);

  const assigned = { holder: { ...first.holder, nonce: last.holder.nonce }, work: last.admitted };
  const newIds = new Map<string, string>();
  const plan = await planAdmitted(context, held, assigned, first.settlement, newIds);

  return combine(checked, { plan, newIds });
}

function combine(checked: CheckedSteps, landing?: Landing): HoldPlan {
  const { steps, notDue } = checked;
  const settlements = landing ? afterLanding(steps, landing) : steps.map((one) => one.settlement);
  const dropped = steps.slice(settlements.length).flatMap((one) => one.settlement.outcome ?? []);
  const keeps = [...steps, notDue?.keeping].flatMap((plan) => plan?.moves ?? []);

  async function landOtherwise(reason: string) {
    const plan = await landing?.plan.ifRefused?.(reason);
    return landing && plan && combine(checked, { ...landing, plan });
  }

  // Git does not say for sure which ref it has refused, and the branch matters most.
  async function keepLess(reason: string) {
    return { ...combine(await withoutKept(checked, reason), landing), ifRefused: landOtherwise };
  }

  return {
    settlements,
    unused: [...dropped, ...(notDue?.outcomes ?? [])],
    notDue: notDue && { step: notDue.step, kept: notDue.keeping?.settlement.kept },
    moves: [...(landing?.plan.moves ?? []), ...keeps],
    ifRefused: keeps.length > 0 ? keepLess : landOtherwise,
  };
}

/** If the commits do not land, the first step that made any is the last that counts. */
function afterLanding(steps: CheckedStep[], { plan, newIds }: Landing): Settlement[] {
  const first = steps.findIndex(({ admitted }) => admitted);
  const last = steps.findLastIndex(({ admitted }) => admitted);
  const { landed, kept, outcome: { work: finished } = {} } = plan.settlement;

  const settlements = steps.map(({ settlement }) => settlement);
  if (!landed || !finished) return [...settlements.slice(0, first), plan.settlement];

  return settlements
    .map((each) => withNewId(each, newIds))
    .map((settlement, index) => {
      const { outcome } = settlement;
      if (!outcome?.work || (!settlement.landed && !steps[index]?.admitted)) return settlement;
      if (index === last) {
        return { ...settlement, landed, kept, outcome: { ...outcome, work: finished } };
      }

      const { head } = outcome.work;
      const work = {
        ...outcome.work,
        head: index > last ? finished.head : (newIds.get(head) ?? head),
      };
      return { ...settlement, landed, outcome: { ...outcome, work } };
    });
}

/** A commit that was made again has the same files, so what was measured of it still holds. */
function withNewId(settlement: Settlement, newIds: Map<string, string>): Settlement {
  const { outcome } = settlement;
  const revision = newIds.get(outcome?.verification?.revision ?? '');
  if (!outcome?.verification || !revision) return settlement;

  const verification = { ...outcome.verification, revision };
  return { ...settlement, outcome: { ...outcome, verification } };
}

async function withoutKept({ steps, notDue }: CheckedSteps, reason: string): Promise<CheckedSteps> {
  const without = async (step: CheckedStep) => ({ ...step, ...(await step.ifRefused?.(reason)) });

  return {
    steps: await Promise.all(steps.map(without)),
    notDue: notDue && { ...notDue, keeping: undefined },
  };
}
