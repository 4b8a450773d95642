import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import type { Escalation, Runner } from '../../core/ports/runner.js';
import { messageOf } from '../../core/refusal.js';
import type { Holder, Inspection } from '../../core/runs/holder.js';
import { isSandboxed } from '../../settings/sandbox.js';
import type { Settings } from '../../settings/schema.js';
import { hasCode } from '../error-code.js';
import { readOutcome } from '../outcome/read.js';
import { recoverOutcome } from '../outcome/recover.js';
import { processTable } from '../process/table.js';
import { findsEveryProcess, findTree, killTree, NONE_FOUND, ProcessTree } from '../process/tree.js';
import { foldersOf, unsavedWorkspace } from './folders.js';
import { launch, type LocalSite } from './launch.js';
import { standsFor, withoutPaths } from './privacy.js';
import { pruneOutcomes } from './prune.js';

/** A supervisor that is well kills its tree and saves the work in far less than this. */
const SUPERVISOR_PATIENCE_MS = 3000;

const PIDS_SHOWN = 10;

export function localRunner(
  site: LocalSite,
  settings: Settings,
  warn: (message: string) => void,
): Runner {
  const { gitDir, env } = site;

  function whyOutOfReach({ place, nonce }: Holder): string | undefined {
    if (place.runner !== 'local') return 'It runs on Actions.';
    if (!standsFor(place.host, hostname())) return `It runs on another machine, ${place.host}.`;

    // A clone that was moved still has its outcomes.
    const isHere =
      standsFor(place.gitDir, gitDir) || existsSync(foldersOf(gitDir, nonce).outcomeDir);
    return isHere ? undefined : 'It belongs to another clone on this machine.';
  }

  function inspect(holder: Holder): Inspection {
    const elsewhere = whyOutOfReach(holder);
    if (elsewhere) return { state: 'unknown', evidence: elsewhere };

    const supervisor = supervisorOf(holder);
    if (supervisor && !foldersOf(gitDir, holder.nonce).existingOutcome()) {
      const { pid, suspended } = supervisor;
      const evidence = `Its supervisor, process ${pid}, is ${suspended ? 'suspended' : 'running'}.`;
      return { state: 'alive', supervised: true, suspended, evidence };
    }

    const tree = findTree(holder.nonce);
    if (tree.length > 0) {
      const evidence = `The agent is still running without supervision, as ${processes(tree)}.`;
      return { state: 'alive', supervised: false, evidence };
    }

    const over = supervisor ? 'Its work is over' : 'Its supervisor is gone';
    const evidence =
      isSandboxed(settings) || findsEveryProcess()
        ? `${over}, and none of its processes is left.`
        : `${over}. ${NONE_FOUND}`;
    return { state: 'ended', proven: true, settling: supervisor !== undefined, evidence };
  }

  function signal(holder: Holder, name: NodeJS.Signals): void {
    const pid = supervisorOf(holder)?.pid;
    try {
      if (pid) process.kill(pid, name);
    } catch (error) {
      // It ended in between, or is not ours to signal. The next inspection shows which.
      if (!hasCode(error, 'ESRCH', 'EPERM')) throw error;
    }
  }

  function escalation(holder: Holder): Escalation[] {
    if (whyOutOfReach(holder)) return [];

    const nudge: Escalation = {
      name: 'telling its supervisor',
      apply() {
        signal(holder, 'SIGUSR2');
        return Promise.resolve();
      },
      patienceMs: SUPERVISOR_PATIENCE_MS,
    };
    const kill: Escalation = {
      name: 'SIGKILL',
      async apply() {
        signal(holder, 'SIGKILL');
        await killTree(holder.nonce);
      },
      patienceMs: SUPERVISOR_PATIENCE_MS,
    };
    const terminate: Escalation = {
      name: 'SIGTERM and SIGKILL',
      async apply(graceMs) {
        await new ProcessTree(holder.nonce).terminate(graceMs);
      },
      patienceMs: SUPERVISOR_PATIENCE_MS,
    };

    const supervisor = supervisorOf(holder);
    if (supervisor) return supervisor.suspended ? [kill] : [nudge, kill];
    return holder.stop?.force ? [kill] : [terminate];
  }

  return {
    dispatch: (id) => launch(site, id),
    inspect: (holder) => Promise.resolve(inspect(holder)),
    escalation,
    prune: (records, now) => pruneOutcomes(gitDir, records, now),

    async collect(id, holder) {
      if (whyOutOfReach(holder)) return { kind: 'missing' };

      const { outcomeDir, log, patch, existingOutcome, existingScratch } = foldersOf(
        gitDir,
        holder.nonce,
      );
      const scratchDir = await existingScratch();
      const isOver = () => holder.abandonedBy !== undefined || inspect(holder).state === 'ended';

      if (scratchDir && !existingOutcome() && isOver()) {
        await recoverOutcome({ outcomeDir, scratchDir, id, holder, env });
      }
      const ifThere = (path: string) => (existsSync(path) ? path : undefined);
      const places = {
        log: ifThere(log),
        patch: ifThere(patch),
        workspace: await unsavedWorkspace(gitDir, holder.nonce),
      };
      const delivery = { ...(await readOutcome(outcomeDir)), ...places };

      return settings.mirror ? withoutPaths(delivery, site, scratchDir) : delivery;
    },

    async cleanUp({ nonce }) {
      const { scratchLink, existingScratch } = foldersOf(gitDir, nonce);
      const scratchDir = await existingScratch();

      // An agent could have pointed the link anywhere.
      if (scratchDir?.endsWith(`/shipper/${nonce}`)) {
        await rm(scratchDir, { recursive: true, force: true, maxRetries: 3 }).catch(
          (error: unknown) =>
            warn(`The workspace ${scratchDir} could not be removed: ${messageOf(error)}`),
        );
      }
      await rm(scratchLink, { force: true });
    },
  };
}

/** The very process that took the lock, and never a later one with its pid. */
function supervisorOf({ place }: Holder) {
  if (place.runner !== 'local') return undefined;

  const found = processTable().get(place.pid);
  return found?.started === place.started ? found : undefined;
}

function processes(pids: number[]): string {
  const rest = pids.length > PIDS_SHOWN ? ` and ${pids.length - PIDS_SHOWN} more` : '';
  return `${pids.length === 1 ? 'process' : 'processes'} ${pids.slice(0, PIDS_SHOWN).join(', ')}${rest}`;
}
