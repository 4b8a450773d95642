// Finds what trials have made, by its name, and removes it.

import { dirname } from 'node:path/posix';
import { messageOf } from '../../core/refusal.js';
import type { RefUpdate } from '../../git/leased-push.js';
import { FULL_PAGE, REPEATABLE, type GitHub } from '../../github/http/client.js';
import { tolerating, unlessGone } from '../../github/http/failure.js';
import { gitHubTracker } from '../../github/issues/tracker.js';
import { NAMESPACE } from '../../store/refs.js';
import { markerOf } from '../../text/marker.js';
import { ok, warning, type Verdict } from '../doctor/finding.js';
import type { Project } from '../project.js';
import { causeOf, push } from '../push.js';
import { listRefs } from './refs.js';
import { isOver } from './runs.js';
import { MARKER, namesOf, trialOf } from './trial.js';

interface Site {
  project: Project & { remote: string };
  github: GitHub;
}

interface Leftover {
  name: string;
  remove(): Promise<unknown>;
}

/** A pull request comes before its branch, without which it would close with its comments. */
const FINDERS = { 'pull requests': threads, refs, labels, artifacts };

/** Removes what this trial made, and what trials that are over left. Undefined if there is nothing. */
export async function cleanUp(site: Site, own?: number): Promise<Verdict | undefined> {
  const ended = new Map<number, boolean>();
  const problems: string[] = [];
  let removed = 0;

  async function removeIfDue(leftover: Leftover): Promise<void> {
    const id = trialOf(leftover.name);
    if (id === undefined) return;

    if (!ended.has(id)) ended.set(id, id === own || (await isOver(site.github, id)));
    if (!ended.get(id)) return;

    await leftover.remove();
    removed++;
  }

  const note = (what: string) => (error: unknown) => {
    problems.push(`${what}: ${messageOf(error)}`);
    return [];
  };

  for (const [kind, find] of Object.entries(FINDERS)) {
    for (const leftover of await find(site).catch(note(`Cannot list the ${kind}`))) {
      await removeIfDue(leftover).catch(note(`Cannot remove ${leftover.name}`));
    }
  }

  if (problems.length > 0) {
    return warning(problems.join('\n'), 'Remove it by hand, or run the trial again later.');
  }
  if (removed === 0) return undefined;

  const earlier = [...ended].filter(([id, hasEnded]) => hasEnded && id !== own);
  return ok(
    earlier.length > 0
      ? `Removed what the trial in run ${earlier.map(([id]) => id).join(' and ')} left.`
      : 'Removed what the trial made. GitHub keeps its runs, and what was closed.',
  );
}

async function threads({ github }: Site): Promise<Leftover[]> {
  const tracker = gitHubTracker(github);
  const query = { ...github.repo, ...FULL_PAGE, state: 'open' } as const;
  const { data } = await github.octokit.rest.issues.listForRepo(query);

  return data
    .filter(({ body }) => markerOf(body ?? '') === MARKER)
    .map(({ number, title }) => ({
      name: title,
      async remove() {
        await tracker.closeIssue(number);

        for (const { id, body } of await tracker.comments(number)) {
          if (markerOf(body) === MARKER) await tracker.deleteComment(id);
        }
      },
    }));
}

async function refs({ project, github }: Site): Promise<Leftover[]> {
  const any = namesOf('*');
  const found = await listRefs(project, [`${any.refs}*`, 'refs/heads/shipper[/-]doctor-*']);

  // One push for each trial's folder, and one for its branch, which a rule may protect.
  const groups = new Map<string, RefUpdate[]>();
  for (const [ref, from] of found) {
    const name = ref.startsWith(NAMESPACE) ? dirname(ref) : ref;
    groups.set(name, [...(groups.get(name) ?? []), { ref, from }]);
  }

  return [...groups].map(([name, updates]) => ({
    name,
    async remove() {
      const result = await push(project, project.remote, updates);
      if (!result.ok) throw new Error(causeOf(result));

      const branchTip = found.get(name);
      if (branchTip) await cancelCi(github, branchTip);
    },
  }));
}

/** The trial only asks whether CI starts, and nobody should pay for the rest of it. */
async function cancelCi({ octokit, repo }: GitHub, commit: string): Promise<void> {
  const { actions } = octokit.rest;
  const { data } = await actions.listWorkflowRunsForRepo({ ...repo, head_sha: commit });

  for (const { id, status } of data.workflow_runs) {
    if (status === 'completed') continue;
    await tolerating([404, 409], actions.cancelWorkflowRun({ ...repo, ...REPEATABLE, run_id: id }));
  }
}

async function labels({ github: { octokit, repo } }: Site): Promise<Leftover[]> {
  const { issues } = octokit.rest;
  const all = await octokit.paginate(issues.listLabelsForRepo, { ...repo, ...FULL_PAGE });

  return all.map(({ name }) => ({
    name,
    remove: () => unlessGone(issues.deleteLabel({ ...repo, name })),
  }));
}

/** Only the newest are listed. Older ones expire. */
async function artifacts({ github: { octokit, repo } }: Site): Promise<Leftover[]> {
  const { actions } = octokit.rest;
  const { data } = await actions.listArtifactsForRepo({ ...repo, ...FULL_PAGE });

  return data.artifacts.map(({ id, name }) => ({
    name,
    remove: () => unlessGone(actions.deleteArtifact({ ...repo, artifact_id: id })),
  }));
}
