import type { IssueRecord } from '../../core/record/record.js';
import { catchUp, type Occasion } from '../catch-up/catch-up.js';
import type { Context } from '../context.js';
import { withClaim } from '../follow-through/claim.js';
import { followThrough } from '../follow-through/follow-through.js';
import { project } from '../projection/project.js';

/**
 * All that an event does. What happened is read from GitHub and not from the event, so a lost,
 * repeated or overtaken one is harmless. Returns the id of the record that it concerned.
 */
export async function wake(context: Context, number: number, occasion?: Occasion): Promise<number> {
  const sequel = (decided: IssueRecord) => withClaim(context, decided);
  const { record, known, onlyLooked, problem } = await catchUp(context, number, {
    ...occasion,
    sequel,
  });
  const { id } = record;

  if (onlyLooked) await project(context, id, { known });
  else await followThrough(context, id, known);

  if (problem) throw problem;
  return id;
}
