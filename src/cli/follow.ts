// Follows the work that a verb has started, and shows how it ends.

import { isAtRest, statusOf } from '../core/pipeline/status.js';
import type { IssueRecord } from '../core/record/record.js';
import { watch } from '../operations/commands/watch.js';
import type { Clone } from '../operations/wiring/open-clone.js';
import { showIssue } from './describe.js';
import { Progress } from './progress.js';
import type { Terminal } from './terminal.js';

export interface Waiting {
  wait?: boolean;
}

/** The shell's convention for a program that Ctrl-C ended. */
const INTERRUPTED = 130;

export function shouldWait({ settings }: Clone, { wait }: Waiting): boolean {
  return wait ?? settings.runner === 'local';
}

/** Ctrl-C ends only the waiting: the worker is a process of its own, or a job. */
export async function follow(terminal: Terminal, clone: Clone, record: IssueRecord) {
  if (isAtRest(record)) return record;

  const interruption = new AbortController();
  const interrupt = () => interruption.abort();
  process.once('SIGINT', interrupt);

  try {
    const progress = new Progress(terminal, clone.repository.gitDir, record);
    const onRead = (latest: IssueRecord) => progress.show(latest);
    const latest = await watch(clone, record.id, { signal: interruption.signal, onRead });
    if (isAtRest(latest)) return latest;

    terminal.issue = record.id;
    terminal.warn(
      `Stopped waiting. The work on S#${record.id} goes on without this terminal: ` +
        '`/shipper status` shows it, and `/shipper stop` ends it.',
    );
    process.exitCode = INTERRUPTED;
    return latest;
  } finally {
    process.off('SIGINT', interrupt);
    terminal.clearTicker();
  }
}

interface Ending extends Waiting {
  response?: string;
  data?: object;
  /** The id of a note whose reply is shown, if it has one by then. */
  note?: string;
}

/** Waits if it should, shows the issue, and sets the exit status by how the work went. */
export async function finish(
  terminal: Terminal,
  clone: Clone,
  started: IssueRecord,
  { wait, response, data, note }: Ending,
): Promise<void> {
  const record = shouldWait(clone, { wait }) ? await follow(terminal, clone, started) : started;
  const wasStopped = record.run?.status === 'stopped' && !isAtRest(started);

  // Words that were stored on an issue that had failed before are no failure of this command.
  const isOldFailure =
    !record.holder && Date.parse(record.run?.since ?? '') < performance.timeOrigin;

  showIssue(terminal, record, clone.settings.remote, {
    response: record.inbox.find(({ id }) => id === note)?.reply ?? response,
    data,
    withDocument: true,
  });
  if ((hasFailed(record) && !isOldFailure) || wasStopped) process.exitCode ??= 1;
}

export function hasFailed(record: IssueRecord): boolean {
  return statusOf(record) === 'failed' || record.holder?.cleanupFailure !== undefined;
}
