import type { IssueRecord } from '../../core/record.js';
import { SHIPPER } from '../../git/git.js';
import { withSignOff } from '../../text/commit-message.js';
import { pullRequestTitle } from '../../text/pull-request.js';
import type { Context } from '../context.js';

/** On GitHub the pull request itself says what a merge is called. */
export async function localMergeMessage({ settings, code }: Context, record: IssueRecord) {
  const subject = `${pullRequestTitle(record)} (S#${record.id})`;
  if (settings.mirror || !settings.commits.signOff) return subject;

  return withSignOff(subject, (await code.gitUser()) ?? SHIPPER).trimEnd();
}
