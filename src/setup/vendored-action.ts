// A copy of the built Action inside the repository, for workflows that name no published one.

import { formatJson } from './format-json.js';
import { VENDORED_ACTION } from './layout.js';
import { versionIn } from '../operations/wiring/version.js';
import type { FileChange, WorkingTree } from './working-tree.js';

const PARTS = ['action.yml', 'bin/action.js', 'dist', 'prompts', 'reporters', 'LICENSE'];

/** The build lists here the files of dist/ that only the CLI and the MCP bridge load. */
const NOT_IN_ACTION = 'dist/not-in-action.txt';

export function vendorAction(tree: WorkingTree, installation: WorkingTree): FileChange {
  const existed = tree.has(VENDORED_ACTION);
  const files = vendoredFiles(installation);

  // Chunks and prompts come and go from one version to the next.
  const copied = PARTS.flatMap((part) => tree.list(`${VENDORED_ACTION}/${part}`));
  const stale = copied.filter((path) => !files.has(path));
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

  const names = installation.read(NOT_IN_ACTION)?.split('\n') ?? [];
  const unneeded = [NOT_IN_ACTION, ...names.map((name) => `dist/${name}`)];

  const files = [
    ...PARTS.flatMap((part) => installation.list(part))
      .filter((path) => !unneeded.includes(path))
      .map((path) => ({ path, bytes: installation.bytes(path) })),
    ...Object.entries(written).map(([path, text]) => ({ path, bytes: Buffer.from(text) })),
  ];
  return new Map(files.map(({ path, bytes }) => [`${VENDORED_ACTION}/${path}`, bytes]));
}
