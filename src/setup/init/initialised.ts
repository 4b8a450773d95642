import type { Settings } from '../../settings/schema.js';
import type { Hosting } from '../hosting.js';
import type { Detected } from '../toolchains/detect.js';
import type { FileChange } from '../working-tree.js';
import type { SandboxOverride } from './sandbox-override.js';

/** What `init` found and wrote. */
export interface Initialised {
  settings: Settings;
  hosting: Hosting;
  found: Detected;
  action?: string;
  files: FileChange[];
  sandboxOverride?: SandboxOverride;
}
