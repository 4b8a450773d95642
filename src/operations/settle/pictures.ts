// The pictures of demos go under a ref of their own, which pruning leaves alone: a merged pull
// request still shows them.

import type { Delivery } from '../../core/ports/runner.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Settlement } from '../../core/runs/conclude.js';
import type { Context } from '../context.js';
import type { Checked } from './plan.js';

export async function withPictures(
  { code }: Context,
  { id }: IssueRecord,
  checked: Checked,
  delivery: Delivery,
): Promise<Checked> {
  if (delivery.kind !== 'outcome' || !delivery.outcome.verification) return checked;

  const { outcome, pictures } = delivery;
  const runs = outcome.verification?.demos.flatMap(({ before, after }) => [before, after]) ?? [];
  const files = runs.flatMap((run) => run.pictures.map(({ file }) => file));

  const counts = checked.admitted !== undefined || checked.settlement.landed;
  const commit =
    counts && pictures && files.length > 0 ? await code.storePictures(pictures, files) : undefined;

  const without = { ...checked, settlement: naming(checked.settlement, undefined) };
  if (!commit) return without;

  return {
    ...checked,
    settlement: naming(checked.settlement, commit),
    moves: [...checked.moves, { ref: `refs/shipper/pictures/${id}/${outcome.nonce}`, to: commit }],
    ifRefused: () => without,
  };
}

/** Whatever commit the worker named, only one that settle has made is ever linked to. */
function naming(settlement: Settlement, picturesCommit: string | undefined): Settlement {
  const { outcome } = settlement;
  if (!outcome?.verification) return settlement;

  const verification = { ...outcome.verification, picturesCommit };
  return { ...settlement, outcome: { ...outcome, verification } };
}
