// Checks of the sandbox: that it starts, which secrets go into it, and which hosts the install needs.

import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../../core/refusal.js';
import { sandboxOptions } from '../../settings/sandbox.js';
import { allowedEnvironment, pickVariables } from '../../worker/environment.js';
import { foldersIn } from '../../worker/folders.js';
import { runSupervised } from '../../worker/process/run.js';
import { KEYS_KEPT_OUTSIDE } from '../../worker/sandbox/model-keys.js';
import { openSandbox, type Sandbox } from '../../worker/sandbox/sandbox.js';
import { isCredentialName, redact, secretsIn } from '../../worker/secrets.js';
import { createWorkspace } from '../../worker/workspace/create.js';
import { clisOf } from '../agents.js';
import { WORKFLOWS } from '../layout.js';
import type { Project } from '../project.js';
import { ok, problem, unchecked, warning, type Verdict } from './finding.js';

const LINES_SHOWN = 10;

export async function checkSandbox(project: Project): Promise<Verdict[]> {
  const { settings, env, tree, gitDir } = project;
  const options = sandboxOptions(settings);
  if (!options) return [];

  const credentials = checkCredentials(project);
  const scratchDir = await mkdtemp(join(tmpdir(), 'shipper-doctor-'));
  const site = { env, scratchDir, checkout: tree.top, privateFolders: [gitDir], log: ignore };
  let sandbox: Sandbox | undefined;

  try {
    sandbox = await openSandbox(options, site);
    const install = await checkInstall(project, sandbox, scratchDir);
    return [ok('The sandbox starts on this machine.'), ...credentials, ...install];
  } catch (error) {
    if (sandbox) throw error;
    return [cannotStart(project, messageOf(error)), ...credentials];
  } finally {
    sandbox?.close();
    await rm(scratchDir, { recursive: true, force: true });
  }
}

function cannotStart({ settings }: Project, refusal: string): Verdict {
  const lines = refusal.split('\n');
  const fix = lines.length > 1 ? lines.pop() : undefined;
  const cause = lines.join('\n');

  if (settings.runner === 'local') return problem(cause, fix ?? 'Fix that, then try again.');

  return unchecked(
    `This machine cannot try what the workers on Actions will do. ${cause}`,
    "Run `shipper doctor` on Linux with bubblewrap. Otherwise the first step's report names any host that is missing.",
  );
}

function checkCredentials(project: Project): Verdict[] {
  const { settings, env } = project;
  const given = workersVariables(project);
  const clis = clisOf(settings);

  const withoutKey = clis.filter(
    ({ credentials }) => settings.runner === 'local' && !credentials.some((name) => env[name]),
  );
  const logins = withoutKey.map(({ name, secrets }) =>
    problem(
      `${name} has no key, and in the sandbox it cannot use your own login.`,
      `Set ${secrets.join(' or ')}.`,
    ),
  );

  const passedOn = [...settings.agentEnv, ...clis.flatMap(({ variables }) => variables)];
  const inside = Object.keys(pickVariables(given, passedOn, KEYS_KEPT_OUTSIDE));
  const secrets = inside.filter(isCredentialName);
  const clouds = inside.filter((name) => clis.some((cli) => cli.credentials.includes(name)));

  return [
    ...logins,
    ...clouds.map((name) =>
      warning(
        `With ${name}, the cloud's credentials cannot be kept outside the sandbox.`,
        "Use short-lived ones that can only call the model, and add the cloud's host to `sandbox.allowHosts`.",
      ),
    ),
    ...secrets.map((name) =>
      warning(
        `${name} cannot be kept outside the sandbox, so the agent can read it.`,
        'Give it as little access as you can, or do not pass it on.',
      ),
    ),
  ];
}

/** On Actions, the workflow shows the names of the variables, though not their values. */
function workersVariables({ settings, env, tree }: Project): NodeJS.ProcessEnv {
  if (settings.runner === 'local') return env;

  const workflow = tree.read(`${WORKFLOWS}/${settings.workflow}`) ?? '';
  const names = workflow.match(/(?<=^ +)[A-Z][A-Z\d_]*(?=:)/gm) ?? [];
  return Object.fromEntries(names.map((name) => [name, 'set']));
}

/** Runs on the last commit, in a workspace of its own. */
async function checkInstall(project: Project, sandbox: Sandbox, scratchDir: string) {
  const { settings, env, git } = project;
  const { installCommand, checkTimeoutMinutes, agentEnv } = settings;

  const revision = await git.ask(['rev-parse', '--verify', '--quiet', 'HEAD']);
  if (!installCommand || !revision) return [];

  const cwd = foldersIn(scratchDir).workspace;
  const start = { base: { name: settings.defaultBaseBranch ?? 'main', revision }, revision };
  await createWorkspace(cwd, { repository: project, env, settings }, start, []);

  const never = new AbortController().signal;
  const ran = await runSupervised(
    { command: 'sh', args: ['-c', installCommand], cwd, timeoutMs: checkTimeoutMinutes * 60_000 },
    {
      ...{ nonce: randomUUID(), stop: never, kill: never, graceMs: 0, sandbox },
      env: allowedEnvironment(env, agentEnv),
      log: { write: ignore },
    },
  );

  const passed = ran.end === 'exited' && ran.exitCode === 0;
  const output = redact(ran.tail, secretsIn(env, agentEnv)).split('\n').slice(-LINES_SHOWN);
  return [installVerdict(installCommand, passed, sandbox.refusedHosts, output.join('\n'))];
}

function installVerdict(command: string, passed: boolean, refused: string[], output: string) {
  const outcome = `\`${command}\` ${passed ? 'works' : 'fails'} in the sandbox`;

  if (refused.length > 0) {
    return (passed ? warning : problem)(
      `${outcome}, which refused it these hosts: ${refused.map((host) => `"${host}"`).join(', ')}.`,
      'Add those that you trust to `sandbox.allowHosts`, then run `shipper doctor` again.',
    );
  }
  if (passed) return ok(`${outcome}.`);

  return problem(
    `${outcome}. ${output}`.trim(),
    'If it needs files from outside the repository, add them to `sandbox.readPaths`.',
  );
}

function ignore(): void {
  // `doctor` keeps no log.
}
