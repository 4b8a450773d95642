import { noteLink } from '../../core/issues/blockers.js';
import type { IssueRecord } from '../../core/record/record.js';
import { announce } from '../../core/record/transition.js';
import { safeTitle } from '../../text/commit-message.js';
import { neutralise } from '../../text/neutralise.js';
import { issues } from '../../text/status.js';
import type { Context } from '../context.js';
import { project } from '../projection/project.js';
import { createRecord, type Draft, enrol } from '../record/create.js';
import { seedFrom } from '../record/find.js';
import type { OwnStep } from './own-step.js';

/** Opens the children that a person agreed to. The parent then waits for them. */
export const splitIssue: OwnStep = async (context, parent) => {
  const ids: number[] = [];

  for (const child of parent.split?.children ?? []) {
    const title = safeTitle(child.title);
    const body = `${neutralise(child.body)}\n\nPart of #${parent.id}.`.trim();

    const { id } = await findOrCreate(context, { title, body });
    await project(context, id);
    ids.push(id);
  }

  return (record, moment) => {
    announce(
      record,
      moment,
      'split',
      `This issue is now split into ${issues(ids)}, and waits for them. \`/shipper ship\` on one ` +
        'of them starts it.',
    );
    record.blockedBy = [...new Set([...record.blockedBy, ...ids])];
    for (const issue of ids) noteLink(record, { issue, kind: 'sub-issue' }, 'wanted');
    delete record.split;
    delete record.goal;
  };
};

/** An earlier try may have created it before it died. */
async function findOrCreate(context: Context, draft: Draft): Promise<IssueRecord> {
  const isIt = ({ title, body }: Draft) => title === draft.title && body === draft.body;
  const { tracker } = await context.forge();

  if (tracker) {
    const self = await tracker.self();
    const issue = (await tracker.openIssues()).find((each) => isIt(each) && each.author === self);
    if (issue) return enrol(context, seedFrom(context, issue.number, issue), 'Shipper');
  } else {
    const record = (await context.store.list()).records.find(isIt);
    if (record) return record;
  }

  return createRecord(context, draft, 'Shipper');
}
