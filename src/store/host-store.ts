// The hosts that the sandbox has learned, in the one ref `refs/shipper/hosts`.

import { parseJson } from '../agents/parse-json.js';
import { type LearnedHosts, learnedHostsSchema } from '../core/runs/outcome.js';
import { SHIPPER_IDENTITY } from '../git/git.js';
import { readObjects } from '../git/objects.js';
import type { Repository } from '../git/repository.js';
import { refsOf } from './git-store.js';
import { NAMESPACE } from './refs.js';

const NAME = 'hosts';
const FILE = 'hosts.json';

export interface HostStore {
  /** Undefined if there are none, or none that can be read. They are then learned again. */
  read(): Promise<LearnedHosts | undefined>;
  /** Of two that write at once, one counts. */
  write(learned: LearnedHosts): Promise<void>;
}

export function hostStore(repository: Repository, timeoutMs?: number): HostStore {
  const { git } = repository;
  const refs = refsOf(repository, timeoutMs);

  async function current() {
    const ref = await refs.refresh(NAME);
    const [commit, file] = ref ? await readObjects(git, [ref, `${ref}:${FILE}`]) : [];

    return { commit: commit?.id, text: file?.text ?? '' };
  }

  return {
    read: async () => learnedHostsSchema.safeParse(parseJson((await current()).text)).data,

    async write(learned) {
      const text = `${JSON.stringify(learned, null, 1)}\n`;
      const { commit: from, text: before } = await current();
      if (text === before) return;

      const blob = await git.run(['hash-object', '-w', '--stdin'], { input: text });
      const tree = await git.run(['mktree'], { input: `100644 blob ${blob}\t${FILE}\n` });
      const to = await git.run(['commit-tree', ...(from ? ['-p', from] : []), tree], {
        input: "The hosts that the default branch's install uses\n",
        env: SHIPPER_IDENTITY,
      });

      await refs.swap({ record: { ref: `${NAMESPACE}/${NAME}`, from, to }, moves: [] });
    },
  };
}
