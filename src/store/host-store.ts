// The hosts that the sandbox has learned, in the one ref `refs/shipper/hosts`.

import { type LearnedHosts, learnedHostsSchema } from '../core/runs/outcome.js';
import type { Repository } from '../git/repository.js';
import { fileRef } from './file-ref.js';

export interface HostStore {
  /** Undefined if there are none, or none that can be read. They are then learned again. */
  read(): Promise<LearnedHosts | undefined>;
  /** Of two that write at once, one counts. */
  write(learned: LearnedHosts): Promise<void>;
}

export function hostStore(repository: Repository, timeoutMs?: number): HostStore {
  const subject = "The hosts that the default branch's install uses";
  const ref = fileRef(
    repository,
    { name: 'hosts', schema: learnedHostsSchema, subject },
    timeoutMs,
  );

  return {
    read: async () => (await ref.read()).value,

    async write(learned) {
      const { commit, value } = await ref.read();
      if (JSON.stringify(value) !== JSON.stringify(learned)) await ref.write(learned, commit);
    },
  };
}
