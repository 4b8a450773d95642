// Blobs and trees, as the git data API makes them.
import { join } from 'node:path';
import { scratchFolder } from '../../scratch.js';
import { HttpError } from '../errors.js';

/** The API takes only whole ids. */
export function typeOf(bare, sha) {
  return /^[\da-f]{40}$/.test(sha) ? bare.ask(['cat-file', '-t', sha]) : undefined;
}

export const writeBlob = (bare, input) => bare.git(['hash-object', '-w', '--stdin'], { input });

export function listTree(bare, sha, recursive) {
  const listing = bare.git(['ls-tree', '--long', '-z', ...(recursive ? ['-r', '-t'] : []), sha]);

  return listing
    .split('\0')
    .filter(Boolean)
    .map((line) => {
      const [, mode, type, id, size, path] = /^(\d+) (\w+) (\w+) +(\S+)\t(.*)$/s.exec(line);
      return { path, mode, type, sha: id, size: type === 'blob' ? Number(size) : undefined };
    });
}

/** Without a `base`, the tree holds nothing but the entries. A `sha` of null deletes. */
export function writeTree(bare, base, entries) {
  if (base !== undefined && !['tree', 'commit'].includes(typeOf(bare, base))) {
    throw new HttpError(422, 'base_tree is not a valid tree oid');
  }
  if (entries.length === 0) throw new HttpError(422, 'Invalid tree info');

  let files = base ? filesIn(bare, base) : [];

  for (const entry of entries) {
    const added = filesFor(bare, entry);
    const others = files.filter(({ path }) => !`${path}/`.startsWith(`${entry.path}/`));
    if (entry.sha === null && others.length === files.length) {
      throw new HttpError(422, 'GitRPC::BadObjectState');
    }
    files = [...others, ...added];
  }

  const env = { GIT_INDEX_FILE: join(scratchFolder(), 'index') };
  const input = files.map(({ mode, sha, path }) => `${mode} ${sha}\t${path}\0`).join('');
  bare.git(['update-index', '-z', '--index-info'], { env, input });
  return bare.git(['write-tree'], { env });
}

const filesIn = (bare, tree) => listTree(bare, tree, true).filter(({ type }) => type !== 'tree');

function filesFor(bare, { path, mode, sha, content }) {
  if (!path || path.split('/').some((part) => ['', '.', '..', '.git'].includes(part))) {
    throw new HttpError(422, 'tree.path contains a malformed path component');
  }
  if (!mode) throw new HttpError(422, 'Must supply a valid tree.mode');
  if ((sha === undefined) === (content === undefined)) {
    throw new HttpError(
      422,
      'Must supply either tree.sha or tree.content. Request will be rejected if both are present.',
    );
  }

  if (sha === null) return [];
  if (content !== undefined) return [{ path, mode, sha: writeBlob(bare, content) }];
  if (mode === '160000') return [{ path, mode, sha }];

  const type = mode === '040000' ? 'tree' : 'blob';
  if (typeOf(bare, sha) !== type) {
    throw new HttpError(422, `tree.sha ${sha} is not a valid ${type}`);
  }
  if (type === 'blob') return [{ path, mode, sha }];
  return filesIn(bare, sha).map((file) => ({ ...file, path: `${path}/${file.path}` }));
}
