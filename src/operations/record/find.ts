// Reading without changing: which issue a reference means, and where that issue stands.

import { newRecord, type IssueRecord } from '../../core/record.js';
import type { Issue } from '../../core/ports/forge.js';
import { nameOf, parseReference } from '../../core/reference.js';
import { Refusal } from '../../core/refusal.js';
import type { Context } from '../context.js';
import { unknownIssue } from './transact.js';

/** When mirrored, Shipper's ids are GitHub's numbers. */
export async function resolveIssue(context: Context, input: string | number): Promise<number> {
  const { id, github, repository } = parseReference(input);
  const refuse = (cause: string) => new Refusal('invalid_reference', cause);
  if (github === undefined) return id ?? 0;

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
    throw refuse(`That issue is in ${repository}, and this is ${await context.repositoryName()}.`);
  }
  return github;
}

/** The record, or the one that an issue would start with if Shipper has never touched it. */
export async function findRecord(context: Context, id: number): Promise<IssueRecord> {
  const stored = await context.store.read(id);
  if (stored) return stored.record;

  const tracker = context.settings.mirror ? (await context.forge()).tracker : undefined;
  return seedFrom(context, id, await tracker?.issue(id));
}

export function seedFrom(context: Context, id: number, issue: Issue | undefined): IssueRecord {
  if (!issue) throw unknownIssue(context, id);
  if (issue.isPullRequest) {
    throw new Refusal('unknown_issue', `#${id} is a pull request. Use the number of its issue.`);
  }

  const { title, body } = issue;
  return newRecord({ id, github: id, title, body }, context.clock.now());
}
