// What `init` remembers from one run to the next.

import * as z from 'zod';
import { messageOf, Refusal } from '../core/refusal.js';
import { formatJson } from './format-json.js';
import { INIT_STATE_FILE } from './layout.js';
import type { FileChange, WorkingTree } from './working-tree.js';

const initStateSchema = z.object({
  /** `owner/repo@ref`. Absent if the Action is vendored. */
  action: z.string().optional(),
  /** The settings that it detected. One that now differs is the user's choice. */
  detected: z.record(z.string(), z.unknown()).default({}),
});

export type InitState = z.infer<typeof initStateSchema>;

export function readInitState(tree: WorkingTree): InitState {
  try {
    return initStateSchema.parse(JSON.parse(tree.read(INIT_STATE_FILE) ?? '{}'));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new Refusal(
      'invalid_settings',
      `Cannot read ${INIT_STATE_FILE}: ${cause}\nRestore it from git, or delete it and run ` +
        '`shipper init` with the same options as the first time.',
    );
  }
}

export function writeInitState(tree: WorkingTree, state: InitState): FileChange {
  const isSame =
    tree.has(INIT_STATE_FILE) && JSON.stringify(readInitState(tree)) === JSON.stringify(state);
  if (isSame) return { path: INIT_STATE_FILE, action: 'unchanged' };

  return tree.write(INIT_STATE_FILE, formatJson(state));
}
