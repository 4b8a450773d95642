// Carries out the record's wish to run CI again.

import type { PullRequests } from '../../core/ports/forge.js';
import type { PostOf } from '../../core/projection/outbox.js';
import { noteRerunRefused } from '../../core/pulls/rerun.js';
import type { IssueRecord } from '../../core/record/record.js';
import { Refusal } from '../../core/refusal.js';
import type { Context } from '../context.js';
import { transact } from '../record/transact.js';
import type { Drift } from './drift.js';

/** A refusal is a change of the record, because a person is then needed. */
export function rerunDrift(context: Context, pulls: PullRequests, record: IssueRecord): Drift[] {
  async function rerun(wish: PostOf<'rerun-ci'>): Promise<void> {
    try {
      await pulls.rerunCi(wish.pull, wish.attempts);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'pull_refused')) throw error;
      await transact(context, record.id, (draft) => noteRerunRefused(draft, wish, error.message));
    }
  }

  return record.outbox
    .filter((post) => post.kind === 'rerun-ci')
    .map((wish) => ({
      what: 'Its failed CI is still to be run again.',
      creates: wish,
      repair: () => rerun(wish),
    }));
}
