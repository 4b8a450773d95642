// The tools that read issues, or add one.

import { decisionsIn, searchDecisions } from '../../core/questions/decisions.js';
import { Refusal } from '../../core/refusal.js';
import { inbox, listIssues, readBacklog } from '../../operations/commands/backlog.js';
import { adoptIssue, createIssue } from '../../operations/commands/create-issue.js';
import { findRecord } from '../../operations/record/find.js';
import { checksReply } from '../../text/mcp/checks.js';
import { decisionsReply } from '../../text/mcp/decisions.js';
import { inboxReply, issueReply, listReply, wholeIssueReply } from '../../text/mcp/issues.js';
import type { Reply } from '../../text/mcp/reply.js';
import { type Call, issueOf } from '../call.js';
import type { Input } from '../tools.js';

export async function getIssue(call: Call, issue: string | number): Promise<Reply> {
  const record = await findRecord(call.clone, await issueOf(call, issue));
  return wholeIssueReply(record, call.clone.settings.remote);
}

export async function list({ clone }: Call): Promise<Reply> {
  const { records, overview } = await readBacklog(clone);
  return listReply(records, overview);
}

export async function waiting({ clone }: Call): Promise<Reply> {
  return inboxReply(await inbox(clone));
}

export async function decisions(
  { clone }: Call,
  { words = '' }: Input<'shipper_decisions'>,
): Promise<Reply> {
  return decisionsReply(searchDecisions(decisionsIn(await listIssues(clone)), words), words);
}

export async function create(
  { clone }: Call,
  { request }: Input<'shipper_create_issue'>,
): Promise<Reply> {
  const [title = '', ...rest] = request.trim().split(/\r\n?|\n/);
  const body = rest.join('\n').replace(/^\s*\n/, '');

  const { name } = await clone.actor('mcp');
  return issueReply(await createIssue(clone, { title, body }, name), 'Created.');
}

export async function adopt(call: Call, { issue }: Input<'shipper_adopt'>): Promise<Reply> {
  const { clone } = call;
  const found = await findRecord(clone, await issueOf(call, issue));
  if (found.enrolledAt) return issueReply(found, 'Shipper tracks it already.');

  const { name } = await clone.actor('mcp');
  return issueReply(await adoptIssue(clone, found, name), 'Adopted. No work has started.');
}

export async function pullChecks(
  call: Call,
  { issue }: Input<'shipper_get_pr_checks'>,
): Promise<Reply> {
  const record = await findRecord(call.clone, await issueOf(call, issue));
  if (!record.pullRequest) {
    throw new Refusal(
      'wrong_stage',
      `S#${record.id} is at ${record.stage} and has no pull request. \`/shipper ship\` works on it until it has one.`,
    );
  }

  return checksReply(record, await (await call.clone.forge()).pulls.observe(record));
}
