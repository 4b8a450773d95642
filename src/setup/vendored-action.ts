// A copy of the built Action inside the repository, for workflows that name no published one.

import { formatJson } from './format-json.js';
import { VENDORED_ACTION } from './layout.js';
import { versionIn } from './version.js';
import type { FileChange, WorkingTree } from './working-tree.js';

const PARTS = ['action.yml', 'bin/action.js', 'dist', 'prompts', 'LICENSE'];

export function vendorAction(tree: WorkingTree, installation: WorkingTree): FileChange {
  const existed = tree.has(VENDORED_ACTION);
  const files = vendoredFiles(installation);

  // The names of the bundle's chunks change from one version to the next.
  const stale = tree.list(`${VENDORED_ACTION}/dist`).filter((path) => !files.has(path));
  const changes = [
    ...[...files].map(([path, bytes]) => tree.write(path, bytes)),
    ...stale.map((path) => tree.remove(path)),
  ];

  if (!existed) return { path: VENDORED_ACTION, action: 'created' };

  const isSame = changes.every(({ action }) => action === 'unchanged');
  return { path: VENDORED_ACTION, action: isSame ? 'unchanged' : 'updated' };
}

/** By their paths in the repository. */
export function vendoredFiles(installation: WorkingTree): Map<string, Buffer> {
  const version = versionIn(installation.top);

  const written = {
    'package.json': formatJson({ version, private: true, type: 'module' }),
    '.gitignore': '# The Action needs all of these, even where `dist` or `bin` is ignored.\n!*\n',
    '.gitattributes': '* -text -filter linguist-vendored\ndist/** -diff linguist-generated\n',
  };

  const files = [
    ...PARTS.flatMap((part) => installation.list(part)).map((path) => ({
      path,
      bytes: installation.bytes(path),
    })),
    ...Object.entries(written).map(([path, text]) => ({ path, bytes: Buffer.from(text) })),
  ];
  return new Map(files.map(({ path, bytes }) => [`${VENDORED_ACTION}/${path}`, bytes]));
}
