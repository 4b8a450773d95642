// Which issue is the dashboard, in the one ref `refs/shipper/dashboard`.

import * as z from 'zod';
import type { Repository } from '../git/repository.js';
import { fileRef, type FileRef } from './file-ref.js';

export const DASHBOARD_REF = 'dashboard';

const dashboardSchema = z.union([
  z.object({ issue: z.int().positive() }),
  /** Someone is about to open it. The id tells two who start in the same moment apart. */
  z.object({ opening: z.object({ id: z.string(), by: z.string(), at: z.string() }) }),
]);

export type DashboardStore = FileRef<z.infer<typeof dashboardSchema>>;

export function dashboardStore(repository: Repository, timeoutMs?: number): DashboardStore {
  const file = { name: DASHBOARD_REF, schema: dashboardSchema, subject: 'The dashboard issue' };
  const ref = fileRef(repository, file, timeoutMs);
  let last: Awaited<ReturnType<DashboardStore['read']>> | undefined;

  return {
    ...ref,
    // Once it names an issue it does not change, so a job reads it once.
    read: async () => (last?.value && 'issue' in last.value ? last : (last = await ref.read())),
  };
}

/** Undefined until it has been opened. */
export async function dashboardNumber(store: DashboardStore): Promise<number | undefined> {
  const { value } = await store.read();
  return value && 'issue' in value ? value.issue : undefined;
}
