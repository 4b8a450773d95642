import js from '@eslint/js';
import jest from 'eslint-plugin-jest';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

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
const PURE = ['core', 'text'];

function layering(folder, row) {
  const allowed = [folder, ...(EXCEPTIONS[folder] ?? [])];
  const forbidden = LAYERS.slice(0, row + 1)
    .flat()
    .filter((other) => !allowed.includes(other));

  const bans = [
    forbidden.length > 0 && {
      source: `^(\\.\\.\\x2f)+(${forbidden.join('|')})\\x2f`,
      message: `src/${folder} may import only from the layers below it: see docs/architecture.md.`,
    },
    PURE.includes(folder) && {
      source: '^(node:(?!crypto$)|execa$|(\\.\\.\\x2f)+git\\x2f)',
      message: `src/${folder} is pure: it reaches no file, process or network.`,
    },
  ].filter(Boolean);

  const imports = ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration)';
  const restrictions = bans.map(({ source, message }) => ({
    selector: `${imports}[source.value=/${source}/]`,
    message,
  }));

  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-syntax': ['error', ...restrictions] },
  };
}

export default defineConfig(
  { ignores: ['dist/', '.tools/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { curly: ['error', 'multi-line'], eqeqeq: 'error' },
  },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  LAYERS.flatMap((folders, row) => folders.map((folder) => layering(folder, row))),
  { files: ['test/**'], extends: [jest.configs['flat/recommended']] },
);
