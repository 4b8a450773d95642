import { LIMITS } from '../../core/limits.js';
import { type IssueRecord, newRecord } from '../../core/record/record.js';
import { log, type Transition } from '../../core/record/transition.js';
import { Refusal } from '../../core/refusal.js';
import type { Context } from '../context.js';
import { refuseDashboard, seedFrom } from './find.js';
import { transact } from './transact.js';

export interface Draft {
  title: string;
  body: string;
}

/** Opens an issue, on GitHub if the repository is mirrored, and gives it to Shipper. */
export async function createRecord(
  context: Context,
  draft: Draft,
  by: string,
): Promise<IssueRecord> {
  const [title, body] = [draft.title.trim(), draft.body];
  refuseUnfit({ title, body });

  const { tracker } = await context.forge();
  if (!tracker) return createLocally(context, { title, body }, by);

  const issue = await tracker.createIssue(title, body);
  return enrol(context, seedFrom(context, issue.number, issue), by);
}

/** Stores the record of an issue that exists on GitHub. Doing it twice is harmless. */
export async function enrol(context: Context, seed: IssueRecord, by: string): Promise<IssueRecord> {
  return (await transact(context, seed.id, enrolment(by), { seed })).record;
}

async function createLocally(context: Context, draft: Draft, by: string): Promise<IssueRecord> {
  const { records, unreadable } = await context.store.list();
  const highest = [...records, ...unreadable].reduce((most, { id }) => Math.max(most, id), 0);

  // Whoever enrols a number first has it.
  for (let id = highest + 1; ; id++) {
    const seed = newRecord({ id, ...draft }, context.clock.now());
    const { record, result: isOurs } = await transact(context, id, enrolment(by), { seed });
    if (isOurs) return record;
  }
}

function enrolment(by: string): Transition<boolean> {
  return (record, moment) => {
    if (record.enrolledAt) return false;
    refuseDashboard(record);

    record.enrolledAt = moment.now;
    log(record, moment, { event: 'created', by });
    return true;
  };
}

function refuseUnfit({ title, body }: Draft): void {
  if (!title) throw new Refusal('invalid_input', 'An issue needs a title.');

  if (title.length > LIMITS.titleCharacters || body.length > LIMITS.replyCharacters) {
    throw new Refusal(
      'too_large',
      `No issue was created: a title may have ${LIMITS.titleCharacters} characters and a body ` +
        `${LIMITS.replyCharacters}, and these have ${title.length} and ${body.length}.`,
    );
  }
}
