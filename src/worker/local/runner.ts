import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import type { Holder, Sighting } from '../../core/holder.js';
import type { Escalation, Runner } from '../../core/ports/runner.js';
import { readOutcome } from '../outcome/read.js';
import { startOf } from '../process/identity.js';
import { findTree, killTree } from '../process/tree.js';
import { foldersOf } from './folders.js';
import { launch, type LocalSite } from './launch.js';

/** A supervisor that is well kills its tree and saves the work in far less than this. */
const SUPERVISOR_PATIENCE_MS = 3000;

export function localRunner(site: LocalSite): Runner {
  const { gitDir, env } = site;

  /** The supervisor's pid, if that very process is still there. */
  const supervisorOf = ({ place }: Holder) =>
    place.runner === 'local' && startOf(place.pid) === place.started ? place.pid : undefined;

  function whyOutOfReach({ place, nonce }: Holder): string | undefined {
    if (place.runner !== 'local') return 'It runs on Actions.';
    if (place.host !== hostname()) return `It runs on another machine, ${place.host}.`;

    // A clone that was moved still has its outcomes.
    const isHere = place.gitDir === gitDir || existsSync(foldersOf(gitDir, nonce).outcomeDir);
    return isHere ? undefined : `It belongs to another clone, ${place.gitDir ?? 'elsewhere'}.`;
  }

  function inspect(holder: Holder): Sighting {
    const elsewhere = whyOutOfReach(holder);
    if (elsewhere) return { state: 'unknown', evidence: elsewhere };

    const supervisor = supervisorOf(holder);
    if (supervisor && !foldersOf(gitDir, holder.nonce).existingOutcome()) {
      const evidence = `Its supervisor, process ${supervisor}, is running.`;
      return { state: 'alive', supervised: true, evidence };
    }

    const tree = findTree(holder.nonce);
    if (tree.length > 0) {
      const evidence = `The agent has outlived its supervision, as process ${tree.join(', ')}.`;
      return { state: 'alive', supervised: false, evidence };
    }

    const evidence = `${supervisor ? 'Its work is over' : 'Its supervisor is gone'}, and no process of it is left.`;
    return { state: 'ended', proven: true, settling: supervisor !== undefined, evidence };
  }

  function signal(holder: Holder, name: NodeJS.Signals): void {
    const pid = supervisorOf(holder);
    try {
      if (pid) process.kill(pid, name);
    } catch {
      // It ended in between, or is not ours to signal. The next look tells which.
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
    return supervisorOf(holder) ? [nudge, kill] : [kill];
  }

  return {
    dispatch: (id) => launch(site, id),
    inspect: (holder) => Promise.resolve(inspect(holder)),
    escalation,

    async collect(id, holder) {
      if (whyOutOfReach(holder)) return { kind: 'missing' };

      const { outcomeDir, log, existingOutcome, existingScratch } = foldersOf(gitDir, holder.nonce);
      const scratchDir = await existingScratch();

      if (scratchDir && !existingOutcome() && inspect(holder).state === 'ended') {
        const { salvage } = await import('../salvage.js');
        await salvage({ outcomeDir, scratchDir, id, holder, env });
      }
      return { ...(await readOutcome(outcomeDir)), log: existsSync(log) ? log : undefined };
    },

    async cleanUp({ nonce }) {
      const { scratchLink, existingScratch } = foldersOf(gitDir, nonce);
      const scratchDir = await existingScratch();

      // An agent could have pointed the link anywhere.
      if (scratchDir?.endsWith(`/shipper/${nonce}`)) {
        await rm(scratchDir, { recursive: true, force: true, maxRetries: 3 }).catch(
          () => undefined,
        );
      }
      await rm(scratchLink, { force: true });
    },
  };
}
