// What `init` remembers from one run to the next.

import * as z from 'zod';
import { messageOf, Refusal } from '../core/refusal.js';
import { formatJson } from './format-json.js';
import { RECEIPT_FILE } from './layout.js';
import type { FileChange, WorkingTree } from './working-tree.js';

const receiptSchema = z.object({
  /** `owner/repo@ref`. Absent if the Action is vendored. */
  action: z.string().optional(),
  /** The settings that it detected. One that now differs is the user's choice. */
  detected: z.record(z.string(), z.unknown()).default({}),
});

export type Receipt = z.infer<typeof receiptSchema>;

export function readReceipt(tree: WorkingTree): Receipt {
  try {
    return receiptSchema.parse(JSON.parse(tree.read(RECEIPT_FILE) ?? '{}'));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new Refusal(
      'invalid_settings',
      `Cannot read ${RECEIPT_FILE}: ${cause}\nRestore it from git, or delete it and run ` +
        '`shipper init` with the options that you first gave.',
    );
  }
}

export function writeReceipt(tree: WorkingTree, receipt: Receipt): FileChange {
  const isSame =
    tree.has(RECEIPT_FILE) && JSON.stringify(readReceipt(tree)) === JSON.stringify(receipt);
  if (isSame) return { path: RECEIPT_FILE, action: 'unchanged' };

  return tree.write(RECEIPT_FILE, formatJson(receipt));
}
