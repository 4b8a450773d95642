// Tries a branch and a pull request. Its one commit changes no file.

import type { Branch } from '../../core/record/record.js';
import { Refusal } from '../../core/refusal.js';
import { fetchObjects, fetchTips } from '../../git/fetch-commits.js';
import { identityOf } from '../../git/git.js';
import { gitHubCommitter } from '../../github/committer.js';
import { gitHubPulls } from '../../github/pulls/pull-requests.js';
import { ok, type Verdict } from '../doctor/finding.js';
import { baseOf } from '../doctor/repository.js';
import { OPEN_PULLS_FIX } from '../fixes.js';
import { causeOf, push } from '../push.js';
import { grant, type Probes } from './probes.js';
import { hasRecordRef } from './refs.js';
import { descriptionOf } from './thread.js';
import { namesOf, type Trial } from './trial.js';

const BRANCH_FIX =
  "Give the job `settle` the permission `contents: write`. Exclude `shipper/*` from your rulesets, or put Shipper's App on their bypass list.";

/** Gives the pull request's number, if it could be opened. */
export async function probePullRequest(trial: Trial, probes: Probes): Promise<number | undefined> {
  const made: { branch?: Branch; number?: number } = {};

  async function pushOne(): Promise<Verdict> {
    made.branch = await pushBranch(trial);
    return ok(`The workflow's token can push a commit to ${made.branch.name}.`);
  }

  await probes.run('branch', pushOne, BRANCH_FIX);
  const { branch } = made;
  if (!branch) {
    probes.skip(['pull request'], '`branch`');
    return undefined;
  }

  const proposal = { branch, title: namesOf(trial.id).title, body: () => descriptionOf(trial) };

  async function open(): Promise<Verdict> {
    made.number = (await gitHubPulls(trial.github).open(proposal)).number;
    return ok('It can open a pull request.');
  }

  const fix = `${OPEN_PULLS_FIX} ${grant('settle', 'pull-requests: write')}`;
  await probes.run('pull request', open, fix);
  return made.number;
}

async function pushBranch(trial: Trial) {
  const { project, context } = trial;
  const { name: base, revision } = await baseOf(project);
  if (!revision) throw new Refusal('invalid_settings', `There is no branch ${base}.`);

  // Git cannot have a branch `shipper` beside branches in a folder of that name.
  const { branch, refs } = namesOf(trial.id);
  const name = (await context.code.tips(['shipper'])).size > 0 ? branch.replace('/', '-') : branch;
  const to = await emptyCommit(trial, { base, head: name }, revision);

  // A branch moves in one push with Shipper's own refs, and kept work puts code under those too.
  const kept = (await hasRecordRef(trial)) ? [{ ref: `${refs}kept`, to }] : [];
  const pushed = await push(project, project.remote, [{ ref: `refs/heads/${name}`, to }, ...kept]);
  if (pushed.ok) return { name, base, revision: to };

  throw new Error(`GitHub refused ${name}: ${causeOf(pushed).replaceAll('\n', ' ')}`);
}

async function emptyCommit(
  { id, project, github }: Trial,
  branches: { base: string; head: string },
  parent: string,
): Promise<string> {
  const { git, settings } = project;
  const committer = gitHubCommitter(github);
  const { author, mustSign } = await committer.identify(branches);

  await fetchTips(project, [parent]);
  const tree = await git.run(['rev-parse', `${parent}^{tree}`]);
  const message = namesOf(id).title;

  if (!mustSign && !settings.commits.sign) {
    return git.run(['commit-tree', '-p', parent, '-m', message, tree], { env: identityOf(author) });
  }

  const signed = await committer.sign({ tree, parents: [parent], message });
  await fetchObjects(project, [signed], ['--depth=2', '--filter=blob:none']);
  return signed;
}
