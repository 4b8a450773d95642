// What `--sandbox` and `--no-sandbox` write. Without either, `init` leaves the setting alone.

import { LOCAL_SETTINGS_FILE, readLayer, SETTINGS_FILE } from '../../settings/load.js';
import { sandboxSchema } from '../../settings/sandbox.js';
import type { Settings } from '../../settings/schema.js';
import type { Edit } from '../init/settings-file.js';

/** The edits for the shared settings, and for one person's own. */
export async function chooseSandbox(
  wanted: boolean | undefined,
  { runner }: Settings,
  checkout: string,
): Promise<{ shared: Edit[]; own: Edit[] }> {
  if (wanted === undefined) return { shared: [], own: [] };

  if (wanted) {
    return {
      shared: toDefault((await readLayer(checkout, SETTINGS_FILE)).sandbox),
      own: toDefault((await readLayer(checkout, LOCAL_SETTINGS_FILE)).sandbox),
    };
  }

  // What one machine cannot do must not turn the sandbox off for others, or later on Actions.
  const off = [{ path: ['sandbox'], value: false }];
  return runner === 'local' ? { shared: [], own: off } : { shared: off, own: [] };
}

/** No host of a list is lost. */
function toDefault(written: unknown): Edit[] {
  const sandbox = sandboxSchema.optional().parse(written);
  if (sandbox === false) return [{ path: ['sandbox'] }];
  if (typeof sandbox !== 'object' || !sandbox.allowHosts) return [];

  const hosts = [...new Set([...sandbox.allowHosts, ...sandbox.extraHosts])];
  return [
    { path: ['sandbox', 'allowHosts'] },
    { path: ['sandbox', 'extraHosts'], value: hosts.length > 0 ? hosts : undefined },
  ];
}
