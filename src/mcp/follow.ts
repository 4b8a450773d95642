// Waits for an issue to come to rest, and says what has come of its run.

import type { IssueRecord } from '../core/record/record.js';
import { messageOf, Refusal } from '../core/refusal.js';
import { watch, type Watching } from '../operations/commands/watch.js';
import type { Clone } from '../operations/wiring/open-clone.js';
import { oneLine } from '../text/markdown.js';
import { enriched, type Enrichment, notEnriched } from '../text/mcp/completion.js';
import { refusalReply } from '../text/mcp/refusal.js';
import type { Reply } from '../text/mcp/reply.js';
import { runReply, type RunReplyOptions, runStatusOf } from '../text/mcp/run.js';
import { forMcp } from '../text/respell.js';
import { headline } from '../text/status.js';
import type { Call } from './call.js';
import { within } from './time-limit.js';

/** The result is known by then, so GitHub does not get long to add to it. */
const LOOK_UP_MS = 10_000;
const TOO_SLOW = 'GitHub did not answer in time.';

type ReplyOptions = Partial<Omit<RunReplyOptions, 'remote'>> &
  Pick<Watching, 'until' | 'looksAtCi'>;

export function currentReply(
  { clone, showForm }: Call,
  record: IssueRecord,
  options: ReplyOptions = {},
): Reply {
  const { remote } = clone.settings;
  return runReply(record, { remote, dialect: 'whole', hasForms: !!showForm, ...options });
}

export async function follow(
  call: Call,
  from: IssueRecord,
  options: ReplyOptions = {},
): Promise<Reply> {
  const { clone, signal, soFar } = call;

  function onRead(record: IssueRecord): void {
    soFar.interim = currentReply(call, record, options);
    call.progress(oneLine(forMcp(headline(record), record.id)).replaceAll('**', ''));
  }

  onRead(from);
  try {
    const record = await watch(clone, from.id, { ...options, signal, onRead });
    return await enrich(call, record, currentReply(call, record, options));
  } catch (error) {
    // Only the wait has failed, so the caller still needs the run's id and what was stored.
    if (!(error instanceof Refusal)) throw error;
    return refusalReply(error, from.id, soFar.interim);
  }
}

export async function enrich({ clone, signal, soFar }: Call, record: IssueRecord, plain: Reply) {
  const hasCompleted = record.run?.status === 'succeeded' && runStatusOf(record) !== 'running';
  if (!hasCompleted || !clone.settings.mirror || signal.aborted) return plain;

  soFar.interim = notEnriched(plain, TOO_SLOW);
  try {
    const found = await within(LOOK_UP_MS, lookUp(clone, record));
    return found ? enriched(plain, record, found) : soFar.interim;
  } catch (error) {
    return notEnriched(plain, forMcp(messageOf(error), record.id));
  }
}

async function lookUp(clone: Clone, record: IssueRecord): Promise<Enrichment> {
  const { tracker, pulls } = await clone.forge();

  const [issue, pull] = await Promise.all([
    tracker?.issue(record.id),
    record.pullRequest?.number === undefined ? undefined : pulls.observe(record),
  ]);
  if (!issue) throw new Error(`GitHub no longer has issue #${record.id}.`);

  return { labels: issue.labels, pull };
}
