// `dsh_status`: where a run stands, or a page of a log or a diff.

import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { IssueRecord } from '../../core/record/record.js';
import { Refusal } from '../../core/refusal.js';
import { findLog, logIn, noLog } from '../../operations/commands/session-log.js';
import { writeDiff } from '../../operations/commands/write-diff.js';
import { findRecord } from '../../operations/record/find.js';
import { diffAbout, logAbout, type Page, pageReply, withSessions } from '../../text/mcp/page.js';
import { refusalReply } from '../../text/mcp/refusal.js';
import type { Reply } from '../../text/mcp/reply.js';
import { latestNamed } from '../../text/session/sessions.js';
import { type Call, issueOf } from '../call.js';
import { currentReply } from '../follow.js';
import type { Input } from '../tools.js';
import { locate, resultOfLateCall } from './locate.js';

/** About 5,000 tokens. A result has it twice, and clients cut results at 25,000 or less. */
const PAGE_BYTES = 16_000;

export async function status(call: Call, input: Input<'dsh_status'>): Promise<Reply> {
  const { issue, offset } = input;
  const late = await resultOfLateCall(call, input, 0);
  if (late) return late;

  // Some models fill every optional argument, with nothing if need be.
  const log = input.log ? String(input.log) : undefined;
  const read = input.read ?? (log && 'log');

  const record = issue
    ? await findRecord(call.clone, await issueOf(call, issue))
    : await locate(call, input);
  if (!read) return currentReply(call, record, { dialect: 'relay' });

  // If a download takes too long, `dsh_wait` gives this result and not the run's.
  delete call.soFar.interim;
  return read === 'diff' ? readDiff(call, record, offset) : readLog(call, record, log, offset);
}

async function readLog({ clone, env }: Call, record: IssueRecord, name?: string, offset?: number) {
  const session = latestNamed(record, name);
  const found = await findLog(clone, record.id, session, env);

  const reply =
    'missing' in found
      ? refusalReply(noLog(session, found.missing), record.id)
      : pageReply(record, 'log', logAbout(session), await readPage(logIn(found.folder), offset));
  return withSessions(reply, record, session);
}

async function readDiff({ clone }: Call, record: IssueRecord, offset = 0) {
  const folder = await mkdtemp(join(tmpdir(), 'shipper-diff-'));

  try {
    const file = join(folder, 'changes.diff');
    const compared = await writeDiff(clone, record, file);
    return pageReply(record, 'diff', diffAbout(record, compared), await readPage(file, offset));
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Whole lines, unless one is longer than a page. Without an offset it is the last page. */
async function readPage(file: string, from: number | undefined): Promise<Page> {
  const handle = await open(file);

  try {
    const { size } = await handle.stat();
    if (from !== undefined && from > size) {
      throw new Refusal('invalid_input', `The offset is past the end, which is at ${size}.`);
    }

    const position = from ?? Math.max(0, size - PAGE_BYTES);
    const room = Buffer.alloc(Math.min(PAGE_BYTES, size - position));
    const bytes = room.subarray(0, (await handle.read(room, { position })).bytesRead);

    const start = from === undefined && position > 0 ? bytes.subarray(0, -1).indexOf('\n') + 1 : 0;
    const isLast = position + bytes.length === size;
    const end = (!isLast && bytes.lastIndexOf('\n') + 1) || bytes.length;

    const text = bytes.toString('utf8', start, end);
    return { text, offset: position + start, end: position + end, size };
  } finally {
    await handle.close();
  }
}
