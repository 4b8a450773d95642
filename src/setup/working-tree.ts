import {
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path/posix';

type FileAction = 'created' | 'updated' | 'unchanged' | 'removed' | 'conflict';

export interface FileChange {
  path: string;
  action: FileAction;
}

/** A folder's files, by their paths within it. */
export class WorkingTree {
  constructor(readonly top: string) {}

  has(path: string): boolean {
    return existsSync(join(this.top, path));
  }

  isExecutable(path: string): boolean {
    return (statSync(join(this.top, path)).mode & constants.S_IXUSR) !== 0;
  }

  bytes(path: string): Buffer {
    return readFileSync(join(this.top, path));
  }

  /** With LF, however git checked the file out. */
  read(path: string): string | undefined {
    return this.has(path) ? this.bytes(path).toString().replaceAll('\r\n', '\n') : undefined;
  }

  /** The file itself, or all the files under a folder. */
  list(path: string): string[] {
    if (!this.has(path)) return [];
    if (!statSync(join(this.top, path)).isDirectory()) return [path];

    return readdirSync(join(this.top, path)).flatMap((name) => this.list(join(path, name)));
  }

  /** Text takes the line endings that the file already has. */
  write(path: string, content: string | Buffer): FileChange {
    const before = this.has(path) ? this.bytes(path) : undefined;
    const needsCrlf = typeof content === 'string' && before?.includes('\r\n');
    const after = Buffer.from(needsCrlf ? content.replace(/\r?\n/g, '\r\n') : content);
    if (before?.equals(after)) return { path, action: 'unchanged' };

    mkdirSync(dirname(join(this.top, path)), { recursive: true });
    writeFileSync(join(this.top, path), after);
    return { path, action: before ? 'updated' : 'created' };
  }

  /** Also removes the folders that this leaves empty. */
  remove(path: string): FileChange {
    rmSync(join(this.top, path), { recursive: true, force: true });

    for (let folder = dirname(path); folder !== '.'; folder = dirname(folder)) {
      if (!isEmptyFolder(join(this.top, folder))) break;
      rmdirSync(join(this.top, folder));
    }
    return { path, action: 'removed' };
  }
}

/** A link to an empty folder is not one. */
function isEmptyFolder(path: string): boolean {
  const isFolder = lstatSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
  return isFolder && readdirSync(path).length === 0;
}
