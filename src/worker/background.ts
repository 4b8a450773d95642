// Collects what the agent is told beside its own record: prompts, comments, issues and decisions.

import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { IssueRecord } from '../core/record.js';
import { messageOf } from '../core/refusal.js';
import { isFinal } from '../core/stages.js';
import type { Background, ContextFiles, OtherIssue } from '../text/prompt/briefing.js';
import { decisionsFile } from '../text/prompt/memory.js';
import { quotable, quotationsFile } from '../text/prompt/quotations.js';
import type { Shift } from './shift.js';
import type { Workspace } from './workspace/workspace.js';

/** The agent can work without any of this, so it does not wait out an outage. */
const PATIENCE_MS = 30_000;

export async function gatherBackground(shift: Shift): Promise<Background> {
  const { job, record, step } = shift;
  const { tracker, store } = job;
  const { github } = record;

  const [instructions, listing, comments, issues] = await Promise.all([
    readInstructions(shift),
    optional(shift, 'earlier decisions', store.list()),
    github === undefined ? [] : optional(shift, 'the comments', tracker?.comments(github)),
    step === 'groom' && !shift.session.saved
      ? optional(shift, 'the open issues', tracker?.openIssues())
      : undefined,
  ]);

  const others = (listing?.records ?? []).filter(({ id }) => id !== record.id);
  const open = issues?.filter(({ number }) => number !== github) ?? openIssuesIn(others);

  return {
    instructions,
    others,
    comments: quotable(comments ?? [], record),
    openIssues: step === 'groom' ? open : [],
  };
}

/** Writes the files that the prompt points to. */
export async function writeContext(
  { folders, record, step, holder }: Shift,
  workspace: Workspace,
  { others, comments }: Background,
): Promise<ContextFiles> {
  const path = (name: string) => join(folders.contextDir, name);
  const files = {
    decisions: path('decisions.md'),
    comments: path('comments.md'),
    diff: path('changes.diff'),
  };

  await mkdir(folders.contextDir, { recursive: true });
  await Promise.all([
    writeFile(files.decisions, decisionsFile([record, ...others])),
    writeFile(files.comments, quotationsFile(comments)),
    step === 'pr-review' && workspace.writeDiff(holder.base.revision, holder.revision, files.diff),
  ]);

  return files;
}

async function readInstructions({ job, step }: Shift): Promise<Background['instructions']> {
  const builtIn = (name: string) => readFile(join(job.root, 'prompts', name), 'utf8');
  const own = (name: string) => readIfPresent(join(job.checkout, '.shipper', 'prompts', name));

  const [replacement, addition, reporting] = await Promise.all([
    own(`${step}.md`),
    own(`${step}.append.md`),
    builtIn('reporting.md'),
  ]);

  return { step: replacement ?? (await builtIn(`${step}.md`)), addition, reporting };
}

async function readIfPresent(path: string): Promise<string | undefined> {
  try {
    return await readFile(path, 'utf8');
  } catch (error) {
    // Node's file errors carry a code.
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new Error(`Cannot read the prompt ${path}: ${messageOf(error)}`, { cause: error });
  }
}

function openIssuesIn(records: IssueRecord[]): OtherIssue[] {
  return records
    .filter(({ stage }) => !isFinal(stage))
    .map(({ id, title, body }) => ({ number: id, title, body }));
}

async function optional<T>(shift: Shift, what: string, request?: Promise<T>) {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, PATIENCE_MS, new Error('no reply in time')).unref();
  });

  try {
    return await Promise.race([request, late]);
  } catch (error) {
    if (!shift.watch.stop.aborted) shift.say(`Going on without ${what}: ${messageOf(error)}`);
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}
