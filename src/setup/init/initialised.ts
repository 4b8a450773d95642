import type { Settings } from '../../settings/schema.js';
import type { Hosting } from '../hosting.js';
import type { FileChange } from '../working-tree.js';
import type { Toolchain } from './toolchains.js';

/** What `init` found and wrote. */
export interface Initialised {
  settings: Settings;
  hosting: Hosting;
  toolchains: Toolchain[];
  action?: string;
  files: FileChange[];
}
