// Which way imports may point. docs/architecture.md explains the layers.

/** From the top down. A folder may import only from the rows below its own. */
const LAYERS = [
  ['action', 'bot', 'mcp', 'cli'],
  ['operations', 'setup'],
  ['store', 'github', 'worker'],
  ['text'],
  ['git', 'settings'],
  ['agents'],
  ['core'],
];

const EXCEPTIONS = { action: ['bot'], cli: ['mcp', 'bot'], setup: ['operations'] };

/** The same for the folders of `operations/`. */
const OPERATIONS = [
  ['commands'],
  ['follow-through'],
  ['catch-up', 'own-steps'],
  ['settle'],
  ['projection'],
  ['record', 'wiring'],
];

function oneWay(root, rows, exceptions = {}) {
  return rows.flatMap((folders, row) =>
    folders.flatMap((folder) => {
      const allowed = [folder, ...(exceptions[folder] ?? [])];
      const forbidden = rows
        .slice(0, row + 1)
        .flat()
        .filter((other) => !allowed.includes(other));
      if (forbidden.length === 0) return [];

      return {
        name: `${folder}-imports-only-from-below`,
        from: { path: `^${root}/${folder}/` },
        to: { path: `^${root}/(${forbidden.join('|')})/` },
      };
    }),
  );
}

const rules = [
  { name: 'no-cycles', from: {}, to: { circular: true } },
  ...oneWay('src', LAYERS, EXCEPTIONS),
  ...oneWay('src/operations', OPERATIONS),
  {
    name: 'core-and-text-are-pure',
    from: { path: '^src/(core|text)/' },
    to: { path: '^src/git/|(^|/)execa(/|$)' },
  },
  {
    name: 'core-and-text-reach-no-file-process-or-network',
    from: { path: '^src/(core|text)/' },
    to: { dependencyTypes: ['core'], pathNot: '^(node:)?crypto$' },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    // Imports of types count too.
    tsPreCompilationDeps: true,
  },
};
