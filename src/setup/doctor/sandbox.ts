// Checks of the sandbox: that it starts, and which secrets go into it.

import { messageOf } from '../../core/refusal.js';
import { isSandboxed } from '../../settings/sandbox.js';
import type { Settings } from '../../settings/schema.js';
import { pickVariables } from '../../worker/environment.js';
import { KEYS_KEPT_OUTSIDE } from '../../worker/sandbox/model-keys.js';
import { isCredentialName } from '../../worker/secrets.js';
import { clisOf } from '../agents.js';
import { WORKFLOWS } from '../layout.js';
import type { Project } from '../project.js';
import { inScratch } from '../scratch.js';
import { ok, problem, unchecked, warning, type Verdict } from './finding.js';

export async function checkSandbox(project: Project): Promise<Verdict[]> {
  if (!isSandboxed(project.settings)) return [];

  const start = await inScratch(project, () => ok('The sandbox starts on this machine.')).catch(
    (error: unknown) => cannotStart(project, messageOf(error)),
  );
  return [start, ...checkCredentials(project)];
}

function cannotStart({ settings }: Project, refusal: string): Verdict {
  const lines = refusal.split('\n');
  const fix = lines.length > 1 ? lines.pop() : undefined;
  const cause = lines.join('\n');

  if (settings.runner === 'local') return problem(cause, fix ?? 'Fix that, then try again.');

  return unchecked(
    `This machine cannot try the sandbox, or your install and checks in it. ${cause}`,
    'Run `shipper doctor --live`, which tries them on the runner.',
  );
}

function checkCredentials(project: Project): Verdict[] {
  const { settings, env } = project;

  const withoutKey = clisOf(settings).filter(
    ({ credentials }) => settings.runner === 'local' && !credentials.some((name) => env[name]),
  );
  const logins = withoutKey.map(({ name, secrets }) =>
    problem(
      `${name} has no key, and in the sandbox it cannot use your own login.`,
      `Set ${secrets.join(' or ')}.`,
    ),
  );

  return [...logins, ...checkSecretsInside(settings, workersVariables(project))];
}

/** `given` are a worker's variables. */
export function checkSecretsInside(settings: Settings, given: NodeJS.ProcessEnv): Verdict[] {
  const clis = clisOf(settings);
  const passedOn = [...settings.agentEnv, ...clis.flatMap(({ variables }) => variables)];
  const inside = Object.keys(pickVariables(given, passedOn, KEYS_KEPT_OUTSIDE));
  const secrets = inside.filter(isCredentialName);
  const clouds = inside.filter(
    (name) => !secrets.includes(name) && clis.some((cli) => cli.credentials.includes(name)),
  );

  return [
    ...clouds.map((name) =>
      warning(
        `With ${name}, the cloud's credentials cannot be kept outside the sandbox.`,
        "Use short-lived ones that can only call the model, and add the cloud's host to `sandbox.extraHosts`.",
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
