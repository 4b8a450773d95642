// Whether `init` turns the sandbox on: as a flag says, or the first time if it can work.

import { Refusal } from '../../core/refusal.js';
import type { Git } from '../../git/git.js';
import type { Settings } from '../../settings/schema.js';
import { clisOf, hostsForKeys } from '../agents.js';
import type { Edit } from '../init/settings-file.js';
import { inScratch } from '../scratch.js';
import type { WorkingTree } from '../working-tree.js';
import { packageHosts } from './package-hosts.js';

interface Clone {
  tree: WorkingTree;
  git: Git;
  gitDir: string;
  env: NodeJS.ProcessEnv;
}

interface SandboxChoice {
  edit: Edit;
  /** Why it is off, although nobody declined it. */
  obstacle?: string;
}

/** Without `wanted`, it is on unless that would keep workers on this machine from starting. */
export async function chooseSandbox(
  wanted: boolean | undefined,
  settings: Settings,
  clone: Clone,
): Promise<SandboxChoice> {
  const mayFail = wanted === undefined && settings.runner === 'local';
  const obstacle = mayFail ? await obstacleTo(settings, clone) : undefined;
  if (wanted === false || obstacle) return { edit: { path: ['sandbox'], value: false }, obstacle };

  return { edit: await turnOn(settings, clone) };
}

async function obstacleTo(settings: Settings, clone: Clone): Promise<string | undefined> {
  if (process.platform !== 'linux') return 'It needs Linux.';

  const keyless = clisOf(settings).find(
    ({ credentials }) => !credentials.some((name) => clone.env[name]),
  );
  if (keyless) {
    return `In the sandbox, ${keyless.name} cannot use your own login. To turn it on, set ${keyless.secrets.join(' or ')}, install bubblewrap, and run \`shipper init --sandbox\`.`;
  }

  try {
    await inScratch({ ...clone, settings: { ...settings, sandbox: true } }, () => undefined);
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return 'It needs bubblewrap, which is missing or cannot start here. To turn it on, run `shipper init --sandbox`. Then `shipper doctor` says what to fix.';
  }
}

/** Adds the hosts of the repository's packages and of the agents to those that it allows already. */
async function turnOn(settings: Settings, { tree, git, env }: Clone): Promise<Edit> {
  const { sandbox, runner } = settings;
  const keys = clisOf(settings).flatMap(({ credentials, secret }) =>
    runner === 'local' ? credentials.filter((name) => env[name]) : [secret],
  );

  const found = [...(await packageHosts(tree, git, env)), ...hostsForKeys(settings, keys)];
  if (typeof sandbox === 'boolean') return { path: ['sandbox'], value: { allowHosts: found } };

  const allowHosts = [...new Set([...sandbox.allowHosts, ...found])];
  return { path: ['sandbox', 'allowHosts'], value: allowHosts };
}
