// Checks of the git repository that holds the records: the remote, or in local mode this one.

import { randomUUID } from 'node:crypto';
import { SHIPPER_IDENTITY } from '../../git/git.js';
import { WHY_NOT_ON_ENTERPRISE_SERVER } from '../../github/remote-url.js';
import { gitCode } from '../../store/code.js';
import { gitStore } from '../../store/git-store.js';
import { lostRecords, restoreCommand } from '../../store/lost-records.js';
import { NAMESPACE } from '../../store/refs.js';
import { plural } from '../../text/figures.js';
import type { Project } from '../project.js';
import { causeOf, push } from '../push.js';
import { ok, problem, warning, type Verdict } from './finding.js';

export function checkRemote({ hosting, settings, env }: Project): Verdict {
  const { remote, runner } = settings;
  const otherwise = 'or run `shipper init --local` to work without GitHub.';

  if (hosting.kind === 'none') {
    return problem(`There is no remote named ${remote}.`, `Add it, ${otherwise}`);
  }
  if (hosting.kind === 'other') {
    return env.GITHUB_REPOSITORY
      ? ok(`${remote} is treated as ${env.GITHUB_REPOSITORY}, because GITHUB_REPOSITORY is set.`)
      : problem(`${remote} is not a GitHub repository.`, `Change its URL, ${otherwise}`);
  }
  if (hosting.kind === 'enterprise-server' && runner === 'actions') {
    return problem(
      `Workers cannot run on Actions: ${WHY_NOT_ON_ENTERPRISE_SERVER}.`,
      'Set `"runner": "local"` in .shipper/settings.json.',
    );
  }
  return ok(`${remote} is ${hosting.webUrl}`);
}

/** Creates and deletes a ref as a record's would be. No document promises that a host takes one. */
export async function checkRefs(project: Project): Promise<Verdict> {
  const { git, remote } = project;
  const ref = `${NAMESPACE}/probe/${randomUUID()}`;

  const tree = await git.run(['mktree'], { input: '' });
  const commit = await git.run(['commit-tree', tree], { input: 'Probe\n', env: SHIPPER_IDENTITY });

  const created = await (remote
    ? push(project, remote, [{ ref, to: commit }])
    : git.attempt(['update-ref', ref, commit]));

  // Also after a failure, because a push can land and lose only its reply.
  const deleted = await (remote
    ? push(project, remote, [{ ref, from: commit }])
    : git.attempt(['update-ref', '-d', ref]));

  const place = remote ?? 'This repository';
  if (!created.ok) {
    return problem(
      `${place} did not accept a ref under ${NAMESPACE}: ${causeOf(created)}`,
      remote
        ? "Check that git's credentials are allowed to push, and that no hook or rule forbids such refs."
        : 'Check that you can write to the git directory.',
    );
  }
  if (deleted.ok) return ok(`${place} accepts refs under ${NAMESPACE}.`);

  return problem(
    `${place} accepted ${ref}, but refused to delete it: ${causeOf(deleted)}`,
    `Shipper has to delete refs under ${NAMESPACE} too. Allow that, then delete this one.`,
  );
}

export async function checkRecords(project: Project): Promise<Verdict[]> {
  const store = gitStore(project, { pollMs: 0, timeoutMs: project.timeoutMs });
  const { records, unreadable } = await store.list();

  const problems = unreadable.map(({ id, problem: { code, message } }) =>
    code !== 'corrupt_record'
      ? problem(`A newer Shipper wrote the record of S#${id}.`, 'Upgrade Shipper.')
      : problem(message.replace(/ Its earlier.*/, ''), `Run \`shipper issue restore ${id}\`.`),
  );
  const outOfDate = records
    .filter(({ projection }) => projection.debt)
    .map(({ id }) =>
      warning(
        `GitHub does not show the latest state of S#${id}.`,
        `Run \`shipper issue reconcile ${id} --repair\`.`,
      ),
    );

  return [
    ok(`${plural(records.length, 'record')} can be read.`),
    ...problems,
    ...outOfDate,
    ...(await lossOf(project)),
  ];
}

async function lossOf({ git, remote }: Project): Promise<Verdict[]> {
  const lost = remote ? await lostRecords(git) : [];
  if (!remote || lost.length === 0) return [];

  return [
    problem(
      `${remote} has lost ${plural(lost.length, 'record')} that this clone still has, as after a \`git push --mirror\`.`,
      `Bring them back with \`${restoreCommand(remote)}\`, in the clone that was used last. Then run \`shipper sweep\`.`,
    ),
  ];
}

/** Without a revision, there is no such branch. */
export async function baseOf(project: Project): Promise<{ name: string; revision?: string }> {
  const code = gitCode(project, { holdsSecret: () => false });
  const name = project.settings.defaultBaseBranch ?? (await code.defaultBranch());

  return { name, revision: (await code.tips([name])).get(name) };
}

export async function checkBase(project: Project): Promise<Verdict> {
  const { name: base, revision } = await baseOf(project);

  return revision
    ? ok(`Work starts from ${base}.`)
    : problem(
        `There is no branch ${base} ${project.remote ? `on ${project.remote}` : 'here'}.`,
        'Create it, or correct `defaultBaseBranch` in .shipper/settings.json.',
      );
}
