// Collects what the agent is told beside its own record: prompts, comments, issues and decisions.

import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isFinal } from '../core/pipeline/stages.js';
import { definitionOf, isShown } from '../core/pipeline/steps.js';
import type { Backlog } from '../core/ports/snapshot.js';
import { lastReviewedCommit } from '../core/pulls/facts.js';
import type { IssueRecord } from '../core/record/record.js';
import { messageOf } from '../core/refusal.js';
import type { Background, ContextFiles } from '../text/prompt/briefing.js';
import { conversationFile } from '../text/prompt/conversation.js';
import { paragraphs } from '../text/prompt/layout.js';
import { decisionsFile } from '../text/prompt/memory.js';
import { withVisibleDecisions } from '../text/prompt/visible-record.js';
import { readConversation } from './conversation.js';
import { hasCode } from './error-code.js';
import { optional } from './optional.js';
import type { StepContext } from './step-context.js';
import type { Workspace } from './workspace/workspace.js';

/** With no GitHub to search, the latest stand for the most similar. */
const CLOSED_SHOWN = 15;

export async function readPromptInputs(context: StepContext): Promise<Background> {
  const { job, record, step } = context;
  const { tracker, store } = job;
  const { github } = record;

  const showsBacklog = isShown(step, 'backlog');

  const [instructions, listing, conversation, backlog] = await Promise.all([
    readInstructions(context),
    optional(context, 'earlier decisions', store.list()),
    github === undefined
      ? undefined
      : optional(context, 'the comments', tracker && readConversation(tracker, record)),
    showsBacklog && !context.session.saved
      ? optional(context, 'the other issues', tracker?.backlog(record.title))
      : undefined,
  ]);

  const others = (listing?.records ?? [])
    .filter(({ id }) => id !== record.id)
    .map(withVisibleDecisions);

  return {
    instructions,
    others,
    comments: [],
    ...conversation,
    backlog: showsBacklog ? (backlog ?? backlogIn(others)) : undefined,
  };
}

/** Writes the files that the prompt points to. */
export async function writeContextFiles(
  { folders, record, step, holder }: StepContext,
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
    writeFile(files.decisions, decisionsFile([withVisibleDecisions(record), ...others])),
    writeFile(files.comments, conversationFile(comments)),
    isShown(step, 'diff') && workspace.writeDiff(holder.base.revision, holder.revision, files.diff),
  ]);

  if (!definitionOf(step).isReview) return files;

  const guide = await workspace.git.attempt([
    'cat-file',
    'blob',
    `${holder.base.revision}:REVIEW.md`,
  ]);
  const last = lastReviewedCommit(record);

  // After a force push the last commit that was reviewed is not here.
  const isFollowUp =
    last && last !== holder.revision && (await workspace.contains(holder.revision, last));
  const sinceReview = isFollowUp ? path('since-last-review.diff') : undefined;
  if (last && sinceReview) await workspace.writeDiff(last, holder.revision, sinceReview);

  return { ...files, sinceReview, reviewGuide: guide.ok ? guide.stdout.toString() : undefined };
}

async function readInstructions({ job, step }: StepContext): Promise<Background['instructions']> {
  const builtIn = (name: string) => readFile(join(job.root, 'prompts', name), 'utf8');
  const own = (name: string) => readIfPresent(join(job.checkout, '.shipper', 'prompts', name));

  const [replacement, appended, verification, reporting] = await Promise.all([
    own(`${step}.md`),
    own(`${step}.append.md`),
    definitionOf(step).agent === 'writes' && builtIn('verification.md'),
    builtIn('reporting.md'),
  ]);

  // `reporting` becomes the system prompt, which is cached only while it is the same in every step.
  const addition = paragraphs(appended, verification);
  return { step: replacement ?? (await builtIn(`${step}.md`)), addition, reporting };
}

async function readIfPresent(path: string): Promise<string | undefined> {
  try {
    return await readFile(path, 'utf8');
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return undefined;
    throw new Error(`Cannot read the prompt ${path}: ${messageOf(error)}`, { cause: error });
  }
}

function backlogIn(records: IssueRecord[]): Backlog {
  const newest = records.toSorted((a, b) => b.id - a.id);
  const listed = (some: IssueRecord[]) =>
    some.map(({ id, title, body, stage }) => {
      return { number: id, title, body, closedAs: isFinal(stage) ? stage : undefined };
    });

  return {
    open: listed(newest.filter(({ stage }) => !isFinal(stage))),
    pulls: [],
    closed: listed(newest.filter(({ stage }) => isFinal(stage)).slice(0, CLOSED_SHOWN)),
  };
}
