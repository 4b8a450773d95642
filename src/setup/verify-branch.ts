// `shipper verify` for the branch that is checked out. It needs no issue, no agent and no settings.

import { Refusal } from '../core/refusal.js';
import type { Verification } from '../core/verification/verification.js';
import type { Git } from '../git/git.js';
import { fetchWholeHistory } from '../git/whole-history.js';
import type { Surroundings } from '../operations/wiring/open-clone.js';
import { readLayer, SETTINGS_FILE } from '../settings/load.js';
import type { Settings } from '../settings/schema.js';
import { code } from '../text/markdown.js';
import { EarlyExit } from '../worker/early-exit.js';
import { redact, secretsIn } from '../worker/secrets.js';
import { runInstall, type Site } from '../worker/verify/site.js';
import { Verifier } from '../worker/verify/verifier.js';
import { baseOf } from './doctor/repository.js';
import { openProject, type Project } from './project.js';
import { withWorkspace } from './scratch.js';
import { detectToolchains } from './toolchains/detect.js';

export interface VerifyOptions {
  base?: string;
  sandbox?: boolean;
  progress: (line: string) => void;
}

export interface VerifiedBranch {
  verification: Verification;
  /** The whole output of each check that failed, without secrets. */
  failures: { command: string; output: string }[];
}

export async function verifyBranch(
  surroundings: Surroundings,
  options: VerifyOptions,
): Promise<VerifiedBranch> {
  const opened = await openProject(surroundings);
  if (opened.settingsProblem) throw new Refusal('invalid_settings', opened.settingsProblem);

  // Only this clone is read, whatever remote it has.
  const settings = await settingsFor(opened, options, surroundings.warn);
  const project = { ...opened, settings, remote: undefined };
  const { git, env, tree } = project;

  const revision = await commitOf(git, 'HEAD');
  const { base, merged } = await basesOf(project, revision, options.base);
  if (await git.run(['--no-optional-locks', 'status', '--porcelain'])) {
    surroundings.warn('You have uncommitted changes. Only what is committed is verified.');
  }

  const tags = await fetchWholeHistory(project, [revision, base.revision]);
  const secrets = secretsIn(env, settings.agentEnv);

  return withWorkspace(project, merged, async (scratch) => {
    const { folders, supervision } = scratch;
    const site: Site = {
      job: { repository: project, env, settings, checkout: tree.top, root: surroundings.root },
      ...{ folder: folders.verify, source: git, base, tags, supervision, secrets },
      log: (line) => options.progress(redact(line, secrets)),
      startSection: () => undefined,
    };

    if (supervision.sandbox?.hosts.learns && settings.installCommand) {
      site.log(`The sandbox learns its hosts from the install of ${merged.name}.`);
      await scratch.learnHosts(() => runInstall(site, folders.workspace));
    }

    const { verification, failures } = await new Verifier(site).verify(revision);
    return {
      verification,
      failures: failures.map(({ command, output }) => ({
        command,
        output: redact(output, secrets),
      })),
    };
  }).catch(asRefusal);
}

/** Without a settings file, the install and the checks are those that `init` would write. */
async function settingsFor(
  { settings, tree, git }: Project,
  { sandbox, progress }: VerifyOptions,
  warn: Surroundings['warn'],
): Promise<Settings> {
  const chosen = sandbox === false ? { ...settings, sandbox } : settings;
  const isSetUp = Object.keys(await readLayer(tree.top, SETTINGS_FILE)).length > 0;
  if (isSetUp || settings.checks.length > 0) return chosen;

  const { installCommand, checks, advice } = await detectToolchains(tree, git);
  for (const line of advice) warn(line);
  if (checks.length === 0) {
    throw new Refusal(
      'invalid_settings',
      `No tests were found to run. Name them in ${SETTINGS_FILE}, as in { "checks": ["make test"] }.`,
    );
  }

  progress(`There are no settings, so the checks are ${checks.map(code).join(', ')}.`);
  return { ...chosen, installCommand: settings.installCommand ?? installCommand, checks };
}

/** What to compare with, and the default branch, whose install alone gets the open network. */
async function basesOf(project: Project, revision: string, given: string | undefined) {
  const { git, settings } = project;
  const { name } = await baseOf(project);

  // A person's own copy of the base may be behind the remote's, or ahead of it.
  const copies = [];
  for (const ref of [`refs/remotes/${settings.remote}/${name}`, `refs/heads/${name}`]) {
    const tip = await git.ask(['rev-parse', '--verify', '--quiet', `${ref}^{commit}`]);
    if (tip) copies.push({ name, revision: tip, ahead: await countAhead(git, tip, revision) });
  }

  const [nearest] = copies.filter(({ ahead }) => ahead > 0).sort((a, b) => a.ahead - b.ahead);
  const base = given === undefined ? nearest : { name, revision: await commitOf(git, given) };

  if (!base || (await countAhead(git, base.revision, revision)) === 0) {
    const cause =
      given === undefined && copies.length === 0
        ? `There is no branch ${code(name)} to compare with.`
        : `HEAD has no commit that ${code(given ?? name)} lacks, so there is nothing to verify.`;
    throw new Refusal(
      'unsupported',
      `${cause} Name a base, as in \`shipper verify --base HEAD~1\`.`,
    );
  }
  return { base, merged: copies[0] ?? base };
}

async function countAhead(git: Git, base: string, revision: string): Promise<number> {
  return Number(await git.run(['rev-list', '--count', `${base}..${revision}`]));
}

async function commitOf(git: Git, ref: string): Promise<string> {
  const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`];
  const commit = await git.ask(args);
  if (commit) return commit;

  throw new Refusal('unsupported', `${code(ref)} is no commit, branch or tag of this repository.`);
}

function asRefusal(error: unknown): never {
  if (!(error instanceof EarlyExit)) throw error;

  const isStopped = error.result.kind === 'stopped';
  throw new Refusal(
    'unsupported',
    isStopped ? 'It was interrupted, so nothing is verified.' : error.message,
  );
}
