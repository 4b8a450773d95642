// Wires a context from the real parts. Each surface finds those parts in its own way.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Forge } from '../../core/ports/forge.js';
import { messageOf } from '../../core/refusal.js';
import type { Repository } from '../../git/repository.js';
import type { GitHubAccess } from '../../github/http/client.js';
import { settingsSavedAt } from '../../settings/load.js';
import { requestTimeoutIn } from '../../settings/request-timeout.js';
import type { Settings } from '../../settings/schema.js';
import { gitCode } from '../../store/code.js';
import { dashboardNumber, dashboardStore } from '../../store/dashboard-store.js';
import { gitStore } from '../../store/git-store.js';
import { hostStore } from '../../store/host-store.js';
import { localPulls } from '../../store/local-pulls.js';
import { orderStore } from '../../store/order-store.js';
import { hasCode } from '../../worker/error-code.js';
import type { LocalSite } from '../../worker/local/launch.js';
import { outOfReach } from '../../worker/local/out-of-reach.js';
import { localRunner } from '../../worker/local/runner.js';
import { holdsSecret, secretsIn } from '../../worker/secrets.js';
import { noEffects, type Context } from '../context.js';
import { loadGitHub } from './load-github.js';

/** A local record is read with one short git process, so it can be watched closely. */
const LOCAL_POLL_MS = 250;

export interface Parts {
  repository: Repository;
  settings: Settings;
  env: NodeJS.ProcessEnv;
  /** Called only when mirrored. */
  access: () => Promise<GitHubAccess>;
  /** Where local workers can be started and seen: in a person's clone, and not in a job or a bot. */
  local?: Omit<LocalSite, 'gitDir' | 'env'>;
  warn: (message: string) => void;
}

export function createContext(parts: Parts): Context {
  const { repository, settings, env, local, warn } = parts;
  const { mirror, workflow } = settings;

  const secrets = secretsIn(env, settings.agentEnv);
  const code = gitCode(repository, { holdsSecret: (text) => holdsSecret(text, secrets) });
  const timeoutMs = mirror ? requestTimeoutIn(env) : undefined;
  const store = gitStore(repository, {
    pollMs: mirror ? settings.pollSeconds * 1000 : LOCAL_POLL_MS,
    timeoutMs,
  });

  const dashboard = dashboardStore(repository, timeoutMs);
  const access = once(parts.access);
  const defaultBranch = once(() => code.defaultBranch());

  /** Reading an issue must not fail for the dashboard's sake. */
  async function findDashboard(): Promise<number | undefined> {
    try {
      return await dashboardNumber(dashboard);
    } catch (error) {
      warn(messageOf(error));
      return undefined;
    }
  }

  // GitHub dates comments and pushes, so once it has answered, its clock is the one that counts.
  let skewMs = () => 0;
  const github = once(async () => {
    const { connectGitHub } = await loadGitHub();
    const connected = connectGitHub(await access(), {
      workflow,
      ci: settings.ci,
      defaultBranch,
      dashboard: settings.dashboard ? once(findDashboard) : undefined,
      env,
    });

    skewMs = connected.skewMs;
    return connected;
  });

  const forge = once(async (): Promise<Forge> =>
    mirror ? (await github()).forge : { pulls: localPulls(repository) },
  );
  const onThisMachine = local
    ? localRunner({ gitDir: repository.gitDir, env, ...local }, settings, warn)
    : outOfReach(warn);

  return {
    settings,
    store,
    code,
    hosts: hostStore(repository, timeoutMs),
    dashboard,
    orders: orderStore(repository, timeoutMs),
    async settingsChange() {
      if (local) {
        const by = await (await forge()).tracker?.self();
        return { at: settingsSavedAt(local.checkout), by };
      }

      // A job and a bot read them from the default branch.
      const branch = await defaultBranch();
      const tip = (await code.tips([branch])).get(branch);
      return tip ? (await forge()).pulls.pushOf(branch, tip) : {};
    },
    forge,
    committer: async () => (mirror ? (await github()).committer : undefined),
    runner: async (name) => (name === 'actions' ? (await github()).runner : onThisMachine),
    async repositoryName() {
      if (!mirror) return repository.gitDir;

      const { serverUrl, owner, repo } = await access();
      return `${new URL(serverUrl).host}/${owner}/${repo}`.toLowerCase();
    },
    clock: {
      now: () => new Date(Date.now() + skewMs()).toISOString(),
      newId: () => crypto.randomUUID().slice(-12),
      sleep: (ms, signal) =>
        sleep(ms, undefined, { signal }).catch((error: unknown) => {
          // An abort only ends the sleep early.
          if (!hasCode(error, 'ABORT_ERR')) throw error;
        }),
    },
    warn,
    effects: noEffects(),
  };
}

export function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => (made ??= make());
}
