// The parts of a pyproject.toml that say how a project is installed and tested.

import { parse, TomlError } from 'smol-toml';
import * as z from 'zod';
import type { Folder } from './folder.js';

export const PYPROJECT = 'pyproject.toml';

const table = z.record(z.string(), z.unknown());
const optional = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

/** A dependency group may also list tables, which include other groups. */
const requirements = z
  .array(z.unknown())
  .transform((entries) => entries.filter((entry) => typeof entry === 'string'));
const requirementsByName = optional(z.record(z.string(), requirements));

const poetrySchema = z.object({
  name: optional(z.string()),
  packages: optional(z.array(z.unknown())),
  extras: optional(table),
  dependencies: optional(table),
  'dev-dependencies': optional(table),
  group: optional(
    z.record(
      z.string(),
      z.object({ optional: optional(z.boolean()), dependencies: optional(table) }),
    ),
  ),
});

const pyprojectSchema = z.object({
  'build-system': optional(table),
  'dependency-groups': requirementsByName,
  project: optional(
    z.object({
      name: optional(z.string()),
      'requires-python': optional(z.string()),
      dependencies: optional(requirements),
      'optional-dependencies': requirementsByName,
    }),
  ),
  tool: optional(
    z.object({
      poetry: optional(poetrySchema),
      uv: optional(
        z.object({ workspace: optional(table), 'dev-dependencies': optional(requirements) }),
      ),
    }),
  ),
});

export type Pyproject = z.infer<typeof pyprojectSchema>;

/** Empty if the folder has none. */
export function readPyproject(folder: Folder): Pyproject {
  try {
    return pyprojectSchema.parse(parse(folder.read(PYPROJECT), { integersAsBigInt: 'asNeeded' }));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;

    const cause = error.message.replace(/^[^:]*: |\n[^]*/g, '');
    throw folder.unreadable(PYPROJECT, `it is not valid TOML: line ${error.line}: ${cause}.`);
  }
}

/** Each starts with a package's name. */
export function dependenciesOf({ project, tool, ...rest }: Pyproject): string[] {
  const poetry = tool?.poetry;
  const poetryTables = [
    poetry?.dependencies,
    poetry?.['dev-dependencies'],
    ...Object.values(poetry?.group ?? {}).map(({ dependencies }) => dependencies),
  ];

  return [
    project?.dependencies ?? [],
    tool?.uv?.['dev-dependencies'] ?? [],
    ...Object.values(project?.['optional-dependencies'] ?? {}),
    ...Object.values(rest['dependency-groups'] ?? {}),
    ...poetryTables.map((each) => Object.keys(each ?? {})),
  ].flat();
}

/** The newest Python that the project allows, such as `3.12`. Undefined if it sets no such limit. */
export function newestPython({ project, tool }: Pyproject): string | undefined {
  const range = project?.['requires-python'] ?? tool?.poetry?.dependencies?.python;
  if (typeof range !== 'string') return undefined;

  const below = /<\s*3\.(\d+)(?:\.0)?\s*(?:,|$)/.exec(range)?.[1];
  if (below) return `3.${Number(below) - 1}`;

  // `~=3.11` allows every later one, but `~=3.11.2` and Poetry's `~3.11` do not.
  return /(?:^|==|<=?|~(?!=)|~=(?=\s*3\.\d+\.))\s*(3\.\d+)/.exec(range)?.[1];
}
