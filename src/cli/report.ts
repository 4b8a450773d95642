// Writes a report to a file, and offers to open it.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf, Refusal } from '../core/refusal.js';
import { shipperFolder } from '../git/repository.js';
import { reportOnBacklog, reportOnIssue } from '../operations/commands/report.js';
import { findLog, type FoundLog } from '../operations/commands/session-log.js';
import { findRecord } from '../operations/record/find.js';
import type { Clone } from '../operations/wiring/open-clone.js';
import { bullets, paragraphs } from '../text/markdown.js';
import type { Origin } from '../text/report/page.js';
import type { IssueSession } from '../text/session/sessions.js';
import { secretsIn } from '../worker/secrets.js';
import { confirm } from './confirm.js';
import type { Terminal } from './terminal.js';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

export async function report(terminal: Terminal, reference?: string, out?: string): Promise<void> {
  const { clone, id } =
    reference === undefined
      ? { clone: await terminal.openClone(), id: undefined }
      : await terminal.openIssue(reference);

  const { file, leftOut } = await writeReport(terminal, clone, id, out);

  terminal.result(
    { issue: id === undefined ? undefined : `S#${id}`, file, left_out: leftOut },
    paragraphs(
      `The report is in ${file}`,
      leftOut.length > 0 && `Left out, to stay under 10 MB:\n${bullets(leftOut)}`,
    ),
  );
  await offerToOpen(terminal, file);
}

/** Without an id, of the backlog. By default it goes where git does not see it as a change. */
export async function writeReport(terminal: Terminal, clone: Clone, id?: number, out?: string) {
  const { repository, settings } = clone;
  const name = id === undefined ? 'backlog.html' : `issue-${id}.html`;
  const file = resolve(
    terminal.cwd,
    out ?? join(shipperFolder(repository.gitDir), 'reports', name),
  );

  const origin = await originOf(clone);
  const secrets = secretsIn(terminal.env, settings.agentEnv);

  const { html, leftOut } =
    id === undefined
      ? { html: await reportOnBacklog(clone, origin, secrets), leftOut: [] }
      : await reportOnIssue(await findRecord(clone, id), {
          ...{ origin, repository, secrets },
          warn: (message) => terminal.warn(message),
          findLog: logFinder(terminal, clone, id),
        });

  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, html, { mode: 0o600 });
  } catch (error) {
    throw new Refusal(
      'invalid_input',
      `Cannot write the report to ${file}: ${messageOf(error)}. Name another file with \`--out\`.`,
    );
  }
  return { file, leftOut };
}

/** Records are read through git, so a report needs a token only for its links and logs. */
async function originOf(clone: Clone): Promise<Origin> {
  const local = { name: basename(clone.checkout), now: clone.clock.now() };
  if (!clone.settings.mirror) return local;

  try {
    const { serverUrl, owner, repo } = await clone.access();
    return { ...local, name: `${owner}/${repo}`, url: `${serverUrl}/${owner}/${repo}` };
  } catch (error) {
    if (error instanceof Refusal && error.code === 'no_token') return local;
    throw error;
  }
}

/** A log that cannot be fetched now is no reason to withhold the rest. */
function logFinder(terminal: Terminal, clone: Clone, id: number) {
  let hasWarned = false;

  return async (session: IssueSession): Promise<FoundLog> => {
    terminal.ticker(`Reading session ${session.number}`);

    try {
      return await findLog(clone, id, session, terminal.env);
    } catch (error) {
      if (!hasWarned) terminal.warn(`Not every log could be fetched. ${messageOf(error)}`);
      hasWarned = true;
      return { missing: `The log could not be fetched. ${messageOf(error)}` };
    } finally {
      terminal.clearTicker();
    }
  };
}

export async function offerToOpen(terminal: Terminal, file: string): Promise<void> {
  if (!(await confirm(terminal, { message: 'Open the report?', initialValue: true }))) return;

  const opener = OPENERS[process.platform] ?? 'xdg-open';
  const child = spawn(opener, [file], { detached: true, stdio: 'ignore' });
  child.unref();

  await once(child, 'spawn').catch(() =>
    terminal.warn(`${opener} could not be started. Open ${pathToFileURL(file).href} in a browser.`),
  );
}
