// A ref of Shipper's that holds one small JSON file of the same name.

import type * as z from 'zod';
import { parseJson } from '../agents/parse-json.js';
import { SHIPPER_IDENTITY } from '../git/git.js';
import { readObjects } from '../git/objects.js';
import type { Repository } from '../git/repository.js';
import { refsOf } from './git-store.js';
import { NAMESPACE } from './refs.js';

export interface FileRef<Value> {
  /** There is no `value` if the file is missing or cannot be read. */
  read(): Promise<{ commit?: string; value?: Value }>;
  /** Gives the new commit, unless the ref is no longer at `from`. */
  write(value: Value, from: string | undefined): Promise<string | undefined>;
}

export function fileRef<Value>(
  repository: Repository,
  { name, schema, subject }: { name: string; schema: z.ZodType<Value>; subject: string },
  timeoutMs?: number,
): FileRef<Value> {
  const { git } = repository;
  const refs = refsOf(repository, timeoutMs);
  const path = `${name}.json`;

  return {
    async read() {
      const ref = await refs.refresh(name);
      const [commit, file] = ref ? await readObjects(git, [ref, `${ref}:${path}`]) : [];

      return { commit: commit?.id, value: schema.safeParse(parseJson(file?.text ?? '')).data };
    },

    async write(value, from) {
      const input = `${JSON.stringify(value, null, 1)}\n`;
      const blob = await git.run(['hash-object', '-w', '--stdin'], { input });
      const tree = await git.run(['mktree'], { input: `100644 blob ${blob}\t${path}\n` });
      const to = await git.run(['commit-tree', ...(from ? ['-p', from] : []), tree], {
        input: `${subject}\n`,
        env: SHIPPER_IDENTITY,
      });

      const record = { ref: `${NAMESPACE}/${name}`, from, to };
      return (await refs.swap({ record, moves: [] })) ? to : undefined;
    },
  };
}
