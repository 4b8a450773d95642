// Finds all that Shipper has put in a repository.

import { existsSync } from 'node:fs';
import { MANAGED_LABELS, SHIP_LABEL } from '../../core/projection/projection.js';
import type { IssueRecord } from '../../core/record/record.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import { readObjects } from '../../git/objects.js';
import { FETCH } from '../../git/read-remote.js';
import { shipperFolder } from '../../git/repository.js';
import { FULL_PAGE } from '../../github/http/client.js';
import { LOCAL_SETTINGS_FILE } from '../../settings/load.js';
import { keepingPrunedCopies } from '../../store/lost-records.js';
import { readRecord, RECORD_FILE } from '../../store/record-file.js';
import { COPIES, NAMESPACE } from '../../store/refs.js';
import { findDashboard } from '../dashboard.js';
import { sharedPaths, workflowsOf } from '../layout.js';
import { connectTo, type Project } from '../project.js';
import { activeWorkflows } from './workflows.js';

export interface Ref {
  ref: string;
  commit: string;
}

export interface Inventory {
  files: string[];
  /** All the refs here, which include a fresh copy of each of the remote's. */
  refs: Ref[];
  remoteRefs: Ref[];
  /** Those that are turned off before the records go. */
  workflows: string[];
  labels: string[];
  /** Why the labels could not be listed. They then stay. */
  labelsProblem?: string;
  /** The number of the dashboard, if that is open. */
  dashboard?: number;
  /** The folder of local workers' outcomes and logs. */
  outcomes?: string;
  records: (Ref & ({ record: IssueRecord } | { problem: string; text?: string }))[];
}

/** Kept commits can be large. */
const FETCH_OF_CODE_FACTOR = 10;

export async function takeInventory(project: Project): Promise<Inventory> {
  const { git, remote } = project;
  if (remote) await keepingPrunedCopies(git, () => copyRemoteRefs(project, remote));

  const listing = await git.run([
    'for-each-ref',
    '--format=%(objectname) %(refname)',
    `${NAMESPACE}/`,
  ]);
  const refs = [...listing.matchAll(/^(\w+) (.+)$/gm)].map(([, commit = '', ref = '']) => ({
    ref,
    commit,
  }));

  const remoteRefs = refs
    .filter(({ ref }) => project.remote && ref.startsWith(`${COPIES}/`))
    .map(({ ref, commit }) => ({ ref: ref.replace(COPIES, NAMESPACE), commit }));

  const outcomes = shipperFolder(project.gitDir);
  return {
    files: filesOf(project),
    refs,
    remoteRefs,
    workflows: await activeWorkflows(project),
    ...(await onGitHub(project)),
    outcomes: existsSync(outcomes) ? outcomes : undefined,
    records: await recordsIn(project, refs),
  };
}

function filesOf({ tree, settings }: Project): string[] {
  const conflicts = workflowsOf(settings).map(({ conflict }) => conflict);
  const paths = [...sharedPaths(settings), ...conflicts, LOCAL_SETTINGS_FILE];

  return paths.filter((path) => tree.has(path));
}

async function copyRemoteRefs({ git, timeoutMs }: Project, remote: string): Promise<void> {
  const args = [...FETCH, '--prune', remote, `+${NAMESPACE}/*:${COPIES}/*`];

  const { ok, stderr } = await git.attempt(args, { timeoutMs: timeoutMs * FETCH_OF_CODE_FACTOR });
  if (ok) return;

  throw new Refusal(
    'store_unreachable',
    `Cannot read Shipper's refs on ${remote}: ${stderr}\nNothing was removed. Try again when the remote can be reached.`,
  );
}

async function recordsIn({ git }: Project, refs: Ref[]): Promise<Inventory['records']> {
  const idOf = (ref: string) => Number(/\/issues\/(\d+)$/.exec(ref)?.[1]);
  const issues = refs.filter(({ ref }) => idOf(ref)).sort((a, b) => idOf(a.ref) - idOf(b.ref));
  const files = await readObjects(
    git,
    issues.map(({ commit }) => `${commit}:${RECORD_FILE}`),
  );

  return issues.map((issue, index) => {
    const text = files[index]?.text;
    const record = readRecord(idOf(issue.ref), text);
    return record instanceof Refusal
      ? { ...issue, problem: record.message, text }
      : { ...issue, record };
  });
}

async function onGitHub(
  project: Project,
): Promise<Pick<Inventory, 'labels' | 'labelsProblem' | 'dashboard'>> {
  if (!project.remote) return { labels: [] };

  try {
    const github = await connectTo(project);
    const { octokit, repo } = github;
    const dashboard = await findDashboard(project, github);
    const all = await octokit.paginate(octokit.rest.issues.listLabelsForRepo, {
      ...repo,
      ...FULL_PAGE,
    });

    const own = [...MANAGED_LABELS, SHIP_LABEL];
    return {
      dashboard: dashboard?.state === 'open' ? dashboard.number : undefined,
      labels: all.map(({ name }) => name).filter((name) => own.includes(name.toLowerCase())),
    };
  } catch (error) {
    return { labels: [], labelsProblem: messageOf(error) };
  }
}
