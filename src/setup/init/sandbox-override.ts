// What the shared settings say in place of the sandbox's defaults. An earlier `init` wrote such
// things unasked, so they are shown, and a person can take them out.

import { readLayer, SETTINGS_FILE } from '../../settings/load.js';
import { code } from '../../text/markdown.js';
import type { Edit } from './settings-file.js';

export interface SandboxOverride {
  explanation: string;
  removal: Edit;
}

export async function sandboxOverride(checkout: string): Promise<SandboxOverride | undefined> {
  const { sandbox } = await readLayer(checkout, SETTINGS_FILE);

  if (sandbox === false) {
    return {
      explanation: `${SETTINGS_FILE} has \`"sandbox": false\`, so the agent can read its key and reach any host.`,
      removal: { path: ['sandbox'] },
    };
  }
  if (typeof sandbox !== 'object' || !sandbox || !('allowHosts' in sandbox)) return undefined;

  const list = code(`"allowHosts": ${JSON.stringify(sandbox.allowHosts)}`);
  return {
    explanation: `${SETTINGS_FILE} has ${list}, so the sandbox allows no other host. Without that list, it allows the hosts that your install uses.`,
    removal: { path: Object.keys(sandbox).length > 1 ? ['sandbox', 'allowHosts'] : ['sandbox'] },
  };
}
