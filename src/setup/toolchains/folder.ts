// A folder as a worker will find it. What git ignores, such as a private lock file, is not there.

import { dirname, join } from 'node:path/posix';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from '../../core/refusal.js';
import type { Git } from '../../git/git.js';
import { code } from '../../text/markdown.js';
import type { WorkingTree } from '../working-tree.js';

const PLAIN_FILE = '100644';

export class Folder {
  private constructor(
    private readonly tree: WorkingTree,
    /** Git's mode for each path in the repository. A file that is not added yet has none. */
    private readonly modes: Map<string, string | undefined>,
    readonly path: string,
  ) {}

  static async topOf(tree: WorkingTree, git: Git): Promise<Folder> {
    const list = async (...options: string[]) =>
      (await git.run(['ls-files', '-z', ...options])).split('\0').filter(Boolean);

    const modes = new Map<string, string | undefined>();
    for (const path of await list('--others', '--exclude-standard')) modes.set(path, undefined);
    for (const entry of await list('--stage')) {
      modes.set(entry.slice(entry.indexOf('\t') + 1), entry.slice(0, PLAIN_FILE.length));
    }
    return new Folder(tree, modes, '.');
  }

  at(path: string): Folder {
    return new Folder(this.tree, this.modes, this.pathOf(path));
  }

  /** From the top of the repository. */
  pathOf(name: string): string {
    return join(this.path, name);
  }

  has(...names: string[]): boolean {
    return names.some(
      (name) => this.modes.has(this.pathOf(name)) && this.tree.has(this.pathOf(name)),
    );
  }

  /** The path of the first of these files here or, as version managers look, in a folder above. */
  nearest(...names: string[]): string | undefined {
    const name = names.find((each) => this.has(each));
    if (name) return this.pathOf(name);

    return this.path === '.'
      ? undefined
      : new Folder(this.tree, this.modes, dirname(this.path)).nearest(...names);
  }

  /** All the files below it, by their paths within it. */
  files(): string[] {
    const prefix = this.path === '.' ? '' : `${this.path}/`;
    const paths = [...this.modes.keys()].filter((path) => path.startsWith(prefix));

    return paths.map((path) => path.slice(prefix.length)).sort();
  }

  /** A script that was committed on Windows usually is not. */
  isExecutable(name: string): boolean {
    const mode = this.modes.get(this.pathOf(name));
    return mode ? mode !== PLAIN_FILE : this.tree.isExecutable(this.pathOf(name));
  }

  /** Empty if there is no such file. */
  read(name: string): string {
    if (!this.has(name)) return '';

    return legacyHookDecode(this.tree.bytes(this.pathOf(name))).replace(/\r\n?/g, '\n');
  }

  unreadable(name: string, cause: string): Refusal {
    const message = `Cannot read ${code(this.pathOf(name))}: ${cause} Correct it, then run \`shipper init\` again.`;
    return new Refusal('invalid_input', message);
  }

  unsupported(name: string, tool: string): Refusal {
    const message = `${code(this.pathOf(name))} belongs to ${tool}, which \`init\` cannot set up. ${BY_HAND}`;
    return new Refusal('unsupported', message);
  }
}

export const BY_HAND =
  'Add its commands to "installCommand" and "checks" in .shipper/settings.json.';
