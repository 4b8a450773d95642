// The Probot app, which both the claim job and `shipper bot` run. It decides only which issue an
// event concerns. What happened there is read from GitHub, by `wake`.

import type { Probot } from 'probot';
import { issueOfBranch } from '../core/branch-name.js';
import { LISTENING_LABELS, MANAGED_LABELS, SHIP_LABEL } from '../core/projection.js';
import type { Context } from '../operations/context.js';
import { wake } from '../operations/commands/wake.js';
import { markerOf } from '../text/marker.js';
import { mentionsShipper } from '../text/reply/mentions-shipper.js';
import { concernsShipper, looksLikeOwnPull, recordOfPull } from './comment.js';
import { runDispatchedCommand } from './dispatched.js';
import type { Handled } from './handled.js';

/** The part of any payload that says where it comes from. */
export interface Source {
  repository: { id: number; name: string; full_name: string };
  installation?: { id: number };
}

export type Task = (context: Context) => Promise<Handled>;

export interface Host {
  /** Makes a context for the delivery and runs the task in it. An unrelated event never gets here. */
  handle(source: Source, task: Task): Promise<void>;
  /** The Actions run that the app is in. Absent when it is hosted. */
  runId?: number;
}

export function shipperApp(host: Host): (app: Probot) => void {
  const { runId } = host;
  const inWorkflow = runId !== undefined;

  async function wakeRecorded(source: Source, ids: number[]): Promise<void> {
    if (ids.length === 0) return;

    await host.handle(source, async (context) => {
      const stored = await Promise.all(ids.map((id) => context.store.read(id)));
      return wakeEach(context, ...stored.map((each) => each?.record.id));
    });
  }

  function wakeBranches(source: Source, branches: (string | null)[]): Promise<void> {
    const ids = branches.flatMap((branch) => issueOfBranch(branch ?? '') ?? []);
    return wakeRecorded(source, [...new Set(ids)]);
  }

  /** Labels spare a hosted bot a look at the store. A job has passed its workflow's `if:` already. */
  function mayMatter(labels: ({ name?: string } | null)[] | undefined, wanted: string[]): boolean {
    return inWorkflow || (labels ?? []).some((label) => wanted.includes(label?.name ?? ''));
  }

  return (app) => {
    app.on(['issue_comment.created', 'issue_comment.edited'], async ({ payload }) => {
      const { comment, issue } = payload;
      const { body, user } = comment;

      if (!user || user.type === 'Bot' || markerOf(body)) return;

      if (!mentionsShipper(body) && looksLikeOwnPull(issue)) {
        return host.handle(payload, async (context) =>
          wakeEach(context, await recordOfPull(context, issue.number)),
        );
      }
      if (!mentionsShipper(body) && !mayMatter(issue.labels, LISTENING_LABELS)) return;

      await host.handle(payload, async (context) => {
        const isWanted = await concernsShipper(context, issue.number, body);
        return wakeEach(context, isWanted ? issue.number : undefined);
      });
    });

    app.on(
      ['pull_request_review_comment.created', 'pull_request_review_comment.edited'],
      async ({ payload }) => {
        const { action, comment, pull_request: pull } = payload;
        if (comment.user?.type === 'Bot' || markerOf(comment.body)) return;

        if (mentionsShipper(comment.body)) {
          return host.handle(payload, async (context) => {
            const isWanted = await concernsShipper(context, pull.number, comment.body);
            return wakeEach(
              context,
              isWanted ? pull.number : await recordOfPull(context, pull.number),
            );
          });
        }

        // A review's own event covers the comments that open threads.
        const isNews = action === 'edited' || comment.in_reply_to_id !== undefined;
        const issue = isFrom(payload, pull.head.repo) ? issueOfBranch(pull.head.ref) : undefined;
        if (isNews && issue !== undefined) await wakeRecorded(payload, [issue]);
      },
    );

    app.on('issues.labeled', async ({ payload }) => {
      if (payload.label?.name !== SHIP_LABEL) return;
      await host.handle(payload, (context) => wakeEach(context, payload.issue.number));
    });

    app.on(['issues.closed', 'issues.reopened'], async ({ payload }) => {
      const { number, labels } = payload.issue;
      if (mayMatter(labels, MANAGED_LABELS)) await wakeRecorded(payload, [number]);
    });

    app.on('workflow_run.completed', async ({ payload }) => {
      const { head_branch, head_repository } = payload.workflow_run;
      if (isFrom(payload, head_repository)) await wakeBranches(payload, [head_branch]);
    });

    app.on('check_suite.completed', ({ payload }) =>
      wakeBranches(payload, [payload.check_suite.head_branch]),
    );

    app.on('status', async ({ payload }) => {
      const branches = payload.branches.map(({ name }) => name);
      if (payload.state !== 'pending') await wakeBranches(payload, branches);
    });

    app.on(
      ['pull_request.closed', 'pull_request.synchronize', 'pull_request_review.submitted'],
      async ({ payload }) => {
        const { ref, repo } = payload.pull_request.head;
        if (isFrom(payload, repo)) await wakeBranches(payload, [ref]);
      },
    );

    // A hosted bot leaves a dispatch to the run that it started.
    if (!inWorkflow) return;

    app.on('workflow_dispatch', async ({ payload }) => {
      await host.handle(payload, (context) => runDispatchedCommand(context, payload, runId));
    });
  };
}

async function wakeEach(context: Context, ...ids: (number | undefined)[]): Promise<Handled> {
  const issues: number[] = [];

  for (const id of ids) if (id !== undefined) issues.push(await wake(context, id));
  return { issues };
}

/** A fork can name a branch as Shipper would. */
function isFrom({ repository }: Source, head: { full_name?: string } | null): boolean {
  return head?.full_name === repository.full_name;
}
