import type { IssueRecord } from '../../core/record/record.js';
import type { Context } from '../context.js';
import { updateDashboard } from '../projection/dashboard.js';
import { project } from '../projection/project.js';
import { createRecord, type Draft, enrol } from '../record/create.js';

export async function createIssue(
  context: Context,
  draft: Draft,
  by: string,
): Promise<IssueRecord> {
  const record = await createRecord(context, draft, by);
  await project(context, record.id);
  await updateDashboard(context);
  return record;
}

/** Gives Shipper an issue that exists on GitHub. */
export async function adoptIssue(
  context: Context,
  seed: IssueRecord,
  by: string,
): Promise<IssueRecord> {
  const record = await enrol(context, seed, by);
  await project(context, record.id);
  await updateDashboard(context);
  return record;
}
