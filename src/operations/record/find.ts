// Reading without changing: which issue a reference means, and where that issue stands.

import type { Issue } from '../../core/ports/forge.js';
import { reporterOf } from '../../core/questions/reporter.js';
import { type IssueRecord, lookBackFrom, newRecord } from '../../core/record/record.js';
import { nameOf, parseReference } from '../../core/record/reference.js';
import { Refusal } from '../../core/refusal.js';
import { isDashboard } from '../../text/marker.js';
import type { Context } from '../context.js';
import { asContribution, issueOfPull } from './contribution.js';
import { unknownIssue } from './transact.js';

/** When mirrored, Shipper's ids are GitHub's numbers. */
export async function resolveIssue(context: Context, input: string | number): Promise<number> {
  const { id, github, repository, isPullRequest } = parseReference(input);
  const refuse = (cause: string) => new Refusal('invalid_reference', cause);
  if (github === undefined) return id ?? 0;

  if (!context.settings.mirror && isPullRequest) {
    throw refuse(
      'Shipper cannot work on a pull request on GitHub, because "mirror" is off in the settings. ' +
        'Nothing was done. Turn it on, and ask again.',
    );
  }
  if (!context.settings.mirror) {
    throw refuse(
      `No issue is mapped to GitHub #${github}, because "mirror" is off in the settings. ` +
        `Use Shipper's own id, such as S#${id ?? github}.`,
    );
  }
  if (id !== undefined && id !== github) {
    throw refuse(`S#${id} is not GitHub #${github}. Did you mean ${nameOf({ id, github: id })}?`);
  }
  if (repository && repository.toLowerCase() !== (await context.repositoryName())) {
    const what = isPullRequest ? 'pull request' : 'issue';
    throw refuse(
      `That ${what} is in ${repository}, and this is ${await context.repositoryName()}.`,
    );
  }
  return github;
}

/**
 * The record, or the one that it would start with if Shipper has never touched it. For the number of
 * one of Shipper's own pull requests, that is its issue's.
 */
export async function findRecord(context: Context, id: number): Promise<IssueRecord> {
  const stored = await context.store.read(id);
  if (stored) return recordInCharge(context, stored.record);

  const tracker = context.settings.mirror ? (await context.forge()).tracker : undefined;
  return firstRecord(context, id, await tracker?.issue(id));
}

/** As `findRecord`, for a number that has no record of its own. */
export async function firstRecord(
  context: Context,
  id: number,
  issue: Issue | undefined,
): Promise<IssueRecord> {
  const blank = seedFrom(context, id, issue);
  const { tracker, pulls } = await context.forge();

  // The comments' times are GitHub's, so this machine's clock must not say which of them are old.
  blank.cursor.since = lookBackFrom((await tracker?.time()) ?? blank.createdAt);
  if (!issue?.isPullRequest) return blank;

  const source = await pulls.sourceOf(id);
  if (!source) throw unknownIssue(context, id);

  return (
    (await issueOfPull(context, id, source.branch, issue.open)) ??
    asContribution(context, blank, source)
  );
}

/** A pull request from an issue's branch becomes the issue's, even if it had a record before. */
export async function recordInCharge(context: Context, record: IssueRecord): Promise<IssueRecord> {
  const { id, contribution, branch, holder } = record;
  if (!contribution || !branch || holder) return record;

  return (await issueOfPull(context, id, branch.name)) ?? record;
}

export function seedFrom(context: Context, id: number, issue: Issue | undefined): IssueRecord {
  if (!issue) throw unknownIssue(context, id);

  const { title, body } = issue;
  return newRecord(
    { id, github: id, title, body, reporter: reporterOf(issue) },
    context.clock.now(),
  );
}

export function refuseDashboard(record: IssueRecord): void {
  if (record.enrolledAt || !isDashboard(record)) return;

  throw new Refusal(
    'unsupported',
    `#${record.id} is the dashboard, which Shipper does not work on. Give the command on an issue that it lists.`,
  );
}
