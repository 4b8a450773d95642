import type { PullSnapshot } from '../../core/ports/snapshot.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Transition } from '../../core/record/transition.js';
import type { Context } from '../context.js';

/**
 * A step that needs no agent. It does its outside work, and gives the transition that records it.
 * It must be safe to repeat, because after a crash it is simply done again.
 */
export type OwnStep = (
  context: Context,
  record: IssueRecord,
  known?: PullSnapshot,
) => Promise<Transition>;
