// The Probot app, which both the claim job and `shipper bot` run. It decides only which issue an
// event concerns. What happened there is read from GitHub, by `wake`.

import type { Probot } from 'probot';
import { lastMerge } from '../core/issues/ending.js';
import { isFinal } from '../core/pipeline/stages.js';
import { LISTENING_LABELS, MANAGED_LABELS, SHIP_LABEL } from '../core/projection/projection.js';
import { issueOfBranch } from '../core/pulls/branch-name.js';
import type { IssueRecord } from '../core/record/record.js';
import type { Occasion } from '../operations/catch-up/catch-up.js';
import { wake } from '../operations/commands/wake.js';
import { warnOfBrokenBases } from '../operations/commands/warn-of-broken-base.js';
import type { Context } from '../operations/context.js';
import { hasMarker, markerOf } from '../text/marker.js';
import { mentionsShipper } from '../text/reply/mentions-shipper.js';
import { concernsShipper, looksLikeOwnPull, recordOfPull } from './comment.js';
import { runDispatchedCommand } from './dispatched.js';
import type { Handled } from './handled.js';

/** The part of any payload that says where it comes from. */
export interface Source {
  repository: { id: number; name: string; full_name: string; default_branch: string };
  installation?: { id: number };
}

interface Written {
  body: string | null;
  user: { type?: string } | null;
}

interface EndOfCi {
  commit: string;
  branches: (string | null)[];
  result: string | null;
}

interface Opened {
  number: number;
  body: string | null;
  draft?: boolean;
}

export type Task = (context: Context) => Promise<Handled>;

export interface Host {
  /** Makes a context for the delivery and runs the task in it. An unrelated event never gets here. */
  handle(source: Source, task: Task): Promise<void>;
  /** The Actions run that the app is in. Absent when it is hosted. */
  runId?: number;
}

const ISSUE_EVENTS = [
  'issues.closed',
  'issues.reopened',
  'issues.deleted',
  'issues.transferred',
] as const;

const PULL_EVENTS = [
  'pull_request.closed',
  'pull_request.reopened',
  'pull_request.synchronize',
  'pull_request_review.submitted',
] as const;

const CHECK_ENDED = { checkEnded: true };

const FAILURES = ['failure', 'error', 'timed_out', 'startup_failure'];

export function shipperApp(host: Host): (app: Probot) => void {
  const { runId } = host;
  const inWorkflow = runId !== undefined;

  async function wakeRecorded(source: Source, ids: number[], occasion?: Occasion): Promise<void> {
    if (ids.length === 0) return;

    await host.handle(source, async (context) => {
      const stored = await Promise.all(ids.map((id) => context.store.read(id)));
      return wakeEach(
        context,
        stored.map((each) => each?.record.id),
        occasion,
      );
    });
  }

  function wakeForWords(source: Source, on: number, words: string): Promise<void> {
    return host.handle(source, async (context) =>
      wakeEach(context, (await concernsShipper(context, on, words)) ? [on] : []),
    );
  }

  async function wakeForOrder(source: Source, order: 'triage' | 'review', opened: Opened) {
    if (opened.draft || hasMarker(opened.body ?? '')) return;

    await host.handle(source, (context) =>
      wakeEach(context, context.settings.auto[order] ? [opened.number] : []),
    );
  }

  /** Shipper's own branch names its issue. Any other pull request is found by its head. */
  async function wakeForCi(source: Source, { commit, branches, result }: EndOfCi) {
    const ids = branches.flatMap((branch) => issueOfBranch(branch ?? '') ?? []);
    if (ids.length > 0) return wakeRecorded(source, [...new Set(ids)], CHECK_ENDED);

    const hasFailed = FAILURES.includes(result ?? '');
    if (branches.includes(source.repository.default_branch) && !hasFailed) return;

    await host.handle(source, async (context) => {
      const { records } = await context.store.list();
      const waiting = records.filter(
        ({ enrolledAt, stage, pullRequest }) =>
          enrolledAt && !isFinal(stage) && pullRequest?.head === commit,
      );
      const { issues } = await wakeEach(
        context,
        waiting.map(({ id }) => id),
        CHECK_ENDED,
      );

      const isOnBase = (record: IssueRecord) => branches.includes(lastMerge(record)?.base ?? '');
      const warned = hasFailed ? await warnOfBrokenBases(context, records.filter(isOnBase)) : [];
      return { issues: [...issues, ...warned] };
    });
  }

  /** Labels spare a hosted bot a look at the store. A job has passed its workflow's `if:` already. */
  function mayMatter(labels: ({ name?: string } | null)[] | undefined, wanted: string[]): boolean {
    return inWorkflow || (labels ?? []).some((label) => wanted.includes(label?.name ?? ''));
  }

  return (app) => {
    app.on('issue_comment', async ({ payload }) => {
      const { comment, issue } = payload;
      const { body, user } = comment;

      if (!user || user.type === 'Bot' || markerOf(body)) return;

      if (!mentionsShipper(body) && looksLikeOwnPull(issue)) {
        return host.handle(payload, async (context) =>
          wakeEach(context, [await recordOfPull(context, issue.number)]),
        );
      }
      if (!mentionsShipper(body) && !mayMatter(issue.labels, LISTENING_LABELS)) return;

      await wakeForWords(payload, issue.number, body);
    });

    app.on(
      ['pull_request_review_comment.created', 'pull_request_review_comment.edited'],
      async ({ payload }) => {
        const { action, comment, pull_request: pull } = payload;
        if (comment.user?.type === 'Bot' || markerOf(comment.body)) return;

        if (mentionsShipper(comment.body)) {
          return host.handle(payload, async (context) => {
            const isWanted = await concernsShipper(context, pull.number, comment.body);
            return wakeEach(context, [
              isWanted ? pull.number : await recordOfPull(context, pull.number),
            ]);
          });
        }

        // A review's own event covers the comments that open threads.
        const isNews = action === 'edited' || comment.in_reply_to_id !== undefined;
        const issue = isFrom(payload, pull.head.repo) ? issueOfBranch(pull.head.ref) : undefined;
        if (isNews && issue !== undefined) await wakeRecorded(payload, [issue]);
      },
    );

    app.on('issues.opened', ({ payload }) => wakeForOrder(payload, 'triage', payload.issue));

    app.on(['pull_request.opened', 'pull_request.ready_for_review'], ({ payload }) =>
      wakeForOrder(payload, 'review', payload.pull_request),
    );

    app.on('issues.labeled', async ({ payload }) => {
      if (payload.label?.name !== SHIP_LABEL) return;
      await host.handle(payload, (context) => wakeEach(context, [payload.issue.number]));
    });

    app.on([...ISSUE_EVENTS], async ({ payload }) => {
      const { number, labels } = payload.issue;
      if (mayMatter(labels, MANAGED_LABELS)) await wakeRecorded(payload, [number]);
    });

    app.on('workflow_run.completed', async ({ payload }) => {
      const { head_branch, head_repository, head_sha, conclusion } = payload.workflow_run;
      const branches = isFrom(payload, head_repository) ? [head_branch] : [];
      await wakeForCi(payload, { commit: head_sha, branches, result: conclusion });
    });

    app.on('check_suite.completed', async ({ payload }) => {
      const { head_branch, head_sha, conclusion } = payload.check_suite;
      await wakeForCi(payload, { commit: head_sha, branches: [head_branch], result: conclusion });
    });

    app.on('status', async ({ payload }) => {
      const branches = payload.branches.map(({ name }) => name);
      const { sha: commit, state: result } = payload;
      if (result !== 'pending') await wakeForCi(payload, { commit, branches, result });
    });

    app.on([...PULL_EVENTS], async ({ payload }) => {
      const { number, head, labels } = payload.pull_request;
      const issue = isFrom(payload, head.repo) ? issueOfBranch(head.ref) : undefined;
      const words = wordsIn(payload);

      if (issue !== undefined) {
        await wakeRecorded(payload, [issue, number]);
      } else if (mentionsShipper(words)) {
        await wakeForWords(payload, number, words);
      } else if (labels.some((label) => MANAGED_LABELS.includes(label.name))) {
        await wakeRecorded(payload, [number]);
      } else if (['reopened', 'synchronize'].includes(payload.action)) {
        await wakeForOrder(payload, 'review', payload.pull_request);
      }
    });

    // A hosted bot leaves a dispatch to the run that it started.
    if (!inWorkflow) return;

    app.on('workflow_dispatch', async ({ payload }) => {
      await host.handle(payload, (context) => runDispatchedCommand(context, payload, runId));
    });
  };
}

async function wakeEach(
  context: Context,
  ids: (number | undefined)[],
  occasion?: Occasion,
): Promise<Handled> {
  const issues: number[] = [];

  for (const id of ids) if (id !== undefined) issues.push(await wake(context, id, occasion));
  return { issues };
}

/** What a person wrote, if the event is a review or a comment. */
export function wordsIn(payload: Source & { review?: Written; comment?: Written }): string {
  const { body, user } = payload.review ?? payload.comment ?? {};
  return user?.type === 'Bot' || markerOf(body ?? '') ? '' : (body ?? '');
}

/** A fork can name a branch as Shipper would. */
function isFrom({ repository }: Source, head: { full_name?: string } | null): boolean {
  return head?.full_name === repository.full_name;
}
