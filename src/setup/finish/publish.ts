// Gets what `init` wrote onto the default branch. The commit is made on the remote's tip from those
// files alone, so nothing else of the person's goes along: no other change, and no unpushed commit.

import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../../core/refusal.js';
import { FETCH, readRemote } from '../../git/read-remote.js';
import { FULL_PAGE, OFTEN_ABSENT } from '../../github/http/client.js';
import { unlessGone } from '../../github/http/failure.js';
import { code } from '../../text/markdown.js';
import { sharedPaths, workflowsOf } from '../layout.js';
import type { Project } from '../project.js';
import { causeOf, push } from '../push.js';
import { versionIn } from '../../operations/wiring/version.js';
import type { Installation } from './step.js';

/** It must not start with `shipper`, or the workflow would take it for an issue's branch. */
const BRANCH_PREFIX = 'set-up-shipper-';

/** The copy of the Action has some megabytes. */
const TRANSFER_FACTOR = 10;

const AGAIN = 'then run `shipper init` again.';

export async function publish(installation: Installation): Promise<string | undefined> {
  const { github, repository, person } = installation;
  const base = repository.default_branch;
  const project = {
    ...installation.project,
    timeoutMs: installation.project.timeoutMs * TRANSFER_FACTOR,
  };

  if (workflowsOf(project.settings).some(({ conflict }) => project.tree.has(conflict))) {
    return 'Resolve the conflicts first.';
  }

  const branch = await unlessGone(
    github.octokit.rest.repos.getBranch({ ...github.repo, branch: base }),
  );
  if (!branch) return `${repository.full_name} has no branch ${base} yet. Push your code, ${AGAIN}`;

  const tip = await fetchBranch(project, base);
  const files = await withOwnFiles(project, tip);
  if (files.isSame) return undefined;

  if (await wouldUndoChanges(project, tip)) {
    return `Shipper's files have changed on ${base} since your checkout. Pull those changes, ${AGAIN}`;
  }
  if (branch.data.protected) return propose({ ...installation, project }, files);

  const explanation =
    `This commits Shipper's files, and nothing else, and pushes them to ${base}. ` +
    'From then on, anyone with write access can start an agent with a comment.';
  if (!(await person.agrees(explanation, `Commit and push to ${base}?`))) {
    return `Commit Shipper's files, and get them onto ${base}.`;
  }

  const commit = await commitAndPush(project, base, files);
  const isFollowed = await follow(project, base, commit);

  person.tell(`Pushed to ${base}.${isFollowed ? '' : ' Pull it into your checkout when you can.'}`);
  return undefined;
}

interface Files {
  parent: string;
  tree: string;
  /** The parent has them already. */
  isSame: boolean;
}

async function propose(installation: Installation, files: Files): Promise<string> {
  const { project, github, repository, person } = installation;
  const { octokit, repo } = github;
  const base = repository.default_branch;

  const pulls = await octokit.paginate(octokit.rest.pulls.list, { ...repo, ...FULL_PAGE, base });
  const open = pulls.find(
    ({ head }) => head.ref.startsWith(BRANCH_PREFIX) && idOf(head.repo) === repository.id,
  );
  const proposed = open && (await withOwnFiles(project, await fetchBranch(project, open.head.ref)));
  const merge = (url: string) => `Merge ${url} and pull it, ${AGAIN}`;
  if (open && proposed?.isSame) return merge(open.html_url);

  const explanation =
    `${base} is protected, so Shipper's files, and nothing else, go into a pull request. ` +
    'Once it is merged, anyone with write access can start an agent with a comment.';
  if (!(await person.agrees(explanation, `${open ? 'Update the' : 'Open a'} pull request?`))) {
    return `Commit Shipper's files, and get them onto ${base}.`;
  }

  // Git refuses to pull over a file that it does not track, even one with the same content.
  await stage(project);

  if (open && proposed) {
    await commitAndPush(project, open.head.ref, proposed);
    return merge(open.html_url);
  }

  // An earlier run may have pushed it, and then failed.
  const head = BRANCH_PREFIX + files.tree.slice(0, 7);
  if (
    !(await unlessGone(octokit.rest.repos.getBranch({ ...repo, ...OFTEN_ABSENT, branch: head })))
  ) {
    await commitAndPush(project, head, files, { isNew: true });
  }

  const body = '`shipper init` wrote these files. Run it again after the merge, to try them.';
  const pull = await octokit.rest.pulls.create({
    ...repo,
    base,
    head,
    title: title(project),
    body,
  });

  person.tell(`Opened ${pull.data.html_url}`);
  return merge(pull.data.html_url);
}

/** A fork that was deleted has no repository. */
function idOf(repository: { id: number } | null): number | undefined {
  return repository?.id;
}

async function fetchBranch({ git, settings, timeoutMs }: Project, branch: string): Promise<string> {
  const copy = `refs/remotes/${settings.remote}/${branch}`;

  await readRemote(git, [...FETCH, settings.remote, `+refs/heads/${branch}:${copy}`], timeoutMs);
  return git.run(['rev-parse', copy]);
}

/** The parent's tree, with Shipper's files as they are in the checkout. */
async function withOwnFiles(project: Project, parent: string): Promise<Files> {
  const { git, gitDir } = project;
  const env = { GIT_INDEX_FILE: join(gitDir, `shipper-init-${process.pid}.index`) };

  try {
    await git.run(['read-tree', parent], { env });
    await stage(project, env);

    const tree = await git.run(['write-tree'], { env });
    return { parent, tree, isSame: tree === (await git.run(['rev-parse', `${parent}^{tree}`])) };
  } finally {
    await rm(env.GIT_INDEX_FILE, { force: true });
  }
}

/** By force, because a repository may ignore `.github` or `dist`. */
async function stage({ git, tree, settings }: Project, env?: NodeJS.ProcessEnv): Promise<void> {
  const paths = sharedPaths(settings);
  const present = paths.filter((path) => tree.has(path));

  await git.run(['rm', '-r', '--cached', '--force', '--ignore-unmatch', '--', ...paths], { env });
  await git.run(['add', '--force', '--', ...present], { env });
}

async function wouldUndoChanges({ git, settings }: Project, tip: string): Promise<boolean> {
  const common = await git.ask(['merge-base', 'HEAD', tip]);
  const paths = ['--', ...sharedPaths(settings)];

  const changed = common
    ? await git.run(['diff-tree', '-r', '--name-only', common, tip, ...paths])
    : await git.run(['ls-tree', '--name-only', tip, ...paths]);
  return changed !== '';
}

async function commitAndPush(
  project: Project,
  branch: string,
  { parent, tree }: Files,
  { isNew = false } = {},
): Promise<string> {
  const { git, settings } = project;

  // `commit-tree` does not read this setting by itself.
  const signs = (await git.ask(['config', '--type=bool', 'commit.gpgSign'])) === 'true';
  const args = ['commit-tree', ...(signs ? ['-S'] : []), '-p', parent, '-m', title(project), tree];
  const commit = await git.run(args);

  const update = { ref: `refs/heads/${branch}`, from: isNew ? undefined : parent, to: commit };
  const result = await push(project, settings.remote, [update]);
  if (result.ok) return commit;

  const cause = causeOf(result);
  const fix = cause.includes('`workflow` scope')
    ? "Give git's token that scope, as with `gh auth refresh --scopes workflow`,"
    : 'Put that right,';
  throw new Refusal('github_error', `Cannot push to ${code(branch)}: ${cause}\n${fix} ${AGAIN}`);
}

/** Moves the checkout to the new commit, if it is on that branch and has no commits of its own. */
async function follow(project: Project, branch: string, commit: string): Promise<boolean> {
  const { git } = project;
  await stage(project);

  const isOnIt = (await git.ask(['symbolic-ref', '--quiet', 'HEAD'])) === `refs/heads/${branch}`;
  return isOnIt && (await git.attempt(['merge', '--ff-only', '--no-autostash', commit])).ok;
}

function title({ installation }: Project): string {
  return `Set up Shipper ${versionIn(installation.top)}`;
}
