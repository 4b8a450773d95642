import type { Folder } from './folder.js';
import type { Step } from './steps.js';

/** How one project is installed and tested. Its commands run in its own folder. */
export interface Toolchain {
  name: string;
  install?: string;
  checks: string[];
  /** Workflow steps for what GitHub's Ubuntu runner does not already have. */
  setUp: Step[];
  /** Whether the projects in its subfolders are its members, which it installs too. */
  isWorkspace?: boolean;
  /** What a person still has to do about it. */
  advice?: string;
}

export interface Language {
  /** A folder with one of these files may be a project. */
  manifests: string[];
  /** Undefined if it is none after all. Throws a `Refusal` if it is one that cannot be set up. */
  detect(folder: Folder): Toolchain | undefined;
}
