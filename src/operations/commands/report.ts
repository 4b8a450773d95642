// Gathers what a report shows. All of it passes `withoutSecrets` on the way.

import { stat } from 'node:fs/promises';
import { stripVTControlCharacters } from 'node:util';
import { overviewOf } from '../../core/issues/overview.js';
import { latestVerification } from '../../core/pulls/facts.js';
import type { IssueRecord } from '../../core/record/record.js';
import { messageOf } from '../../core/refusal.js';
import type { Repository } from '../../git/repository.js';
import { readPictures } from '../../store/pictures.js';
import { withoutInvisibleInCode } from '../../text/page/invisible.js';
import { backlogReport } from '../../text/report/backlog.js';
import { conversationOf } from '../../text/report/conversation.js';
import { bytesOf } from '../../text/report/html.js';
import { issueReport, ROOM } from '../../text/report/issue.js';
import type { Origin } from '../../text/report/page.js';
import type { ShownSession } from '../../text/report/timeline.js';
import type { Pictures } from '../../text/report/verification.js';
import { type IssueSession, sessionsOf } from '../../text/session/sessions.js';
import { readSession, sessionFile } from '../../worker/read-session.js';
import { redact } from '../../worker/secrets.js';
import type { Context } from '../context.js';
import { listIssues } from './backlog.js';
import type { FoundLog } from './session-log.js';

export interface Sources {
  origin: Origin;
  repository: Repository;
  secrets: string[];
  warn: (message: string) => void;
  findLog: (session: IssueSession) => Promise<FoundLog>;
  /** A work job has pictures that are not in git yet. */
  job?: { pictures: Pictures };
}

export async function reportOnIssue(stored: IssueRecord, sources: Sources) {
  const { origin, secrets, job } = sources;
  const record = withoutSecrets(stored, secrets);

  const sessions = await readSessions(sessionsOf(stored), sources);
  const pictures = await picturesOf(stored, sources);

  return issueReport({ record, origin, sessions, pictures, isOfJob: job !== undefined });
}

export async function reportOnBacklog(context: Context, origin: Origin, secrets: string[]) {
  const overview = overviewOf(await listIssues(context), origin.now, context.settings.caps);
  return backlogReport(overview, origin, (data) => withoutSecrets(data, secrets));
}

/** Colours and hidden characters go first, since a secret could be split by them. */
function withoutSecrets<Data>(data: Data, secrets: string[]): Data {
  function clean(value: unknown): unknown {
    if (typeof value === 'string') {
      return redact(withoutInvisibleInCode(stripVTControlCharacters(value)), secrets);
    }
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(clean);

    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, clean(each)]));
  }

  // Only texts change, so the shape is the same.
  return clean(data) as Data;
}

/** Each gets an equal share of the room. The small ones go first, and leave the rest of theirs. */
async function readSessions(sessions: IssueSession[], sources: Sources): Promise<ShownSession[]> {
  const shown: ShownSession[] = [];
  const logs: { session: IssueSession; folder: string; logBytes: number }[] = [];

  for (const session of sessions) {
    const found = await sources.findLog(session);

    if ('missing' in found) shown.push({ ...session, ...withoutSecrets(found, sources.secrets) });
    else logs.push({ session, ...found, logBytes: (await stat(sessionFile(found.folder))).size });
  }
  logs.sort((a, b) => a.logBytes - b.logBytes);

  async function* eventsIn(folder: string) {
    for await (const event of readSession(folder)) yield withoutSecrets(event, sources.secrets);
  }

  let room = ROOM.sessions;
  for (const [index, { session, folder, logBytes }] of logs.entries()) {
    const bytes = room / (logs.length - index);
    const conversation = await conversationOf(eventsIn(folder), { logBytes, bytes });

    room -= bytesOf(conversation.html);
    shown.push({ ...session, conversation });
  }
  return shown.sort((a, b) => a.number - b.number);
}

async function picturesOf(
  record: IssueRecord,
  { repository, job, warn }: Sources,
): Promise<Pictures> {
  const { demos = [], picturesCommit } = latestVerification(record) ?? {};
  const atHand = job?.pictures ?? new Map<string, string>();

  const files = demos
    .flatMap(({ before, after }) => [...before.pictures, ...after.pictures])
    .map(({ file }) => file);
  if (!picturesCommit || files.every((file) => atHand.has(file))) return atHand;

  try {
    return await readPictures(repository, picturesCommit, files);
  } catch (error) {
    warn(`The report is without the demos' pictures. ${messageOf(error)}`);
    return atHand;
  }
}
