// What starts a workflow, read from its file as GitHub reads it.

import { parseDocument } from 'yaml';
import * as z from 'zod';

/** Not `--release`, which is a compiler's flag. */
const DEPLOYS = /(?<![a-z]|--)(deploy|publish|release)/i;

const list = z.union([z.string().transform((one) => [one]), z.array(z.string())]);
const filtersSchema = z.record(z.string(), list.catch([])).catch({});

const stepSchema = z.object({ uses: z.string().catch(''), run: z.string().catch('') });

const jobSchema = z.object({
  environment: z.unknown().optional(),
  uses: z.string().catch(''),
  steps: z.array(stepSchema).catch([]),
});

const workflowSchema = z.object({
  name: z.string().catch(''),
  on: z.union([
    list.transform((events) =>
      Object.fromEntries(events.map((event) => [event, filtersSchema.parse({})])),
    ),
    z.record(z.string(), filtersSchema),
  ]),
  jobs: z.record(z.string(), jobSchema).catch({}),
});

export type Workflow = z.infer<typeof workflowSchema> & { file: string };
export type Filters = z.infer<typeof filtersSchema>;

/** Undefined for a file that is not valid, which never runs. */
export function parseWorkflow(file: string, text: string): Workflow | undefined {
  const document = parseDocument(text);
  if (!/\.ya?ml$/.test(file) || document.errors.length > 0) return undefined;

  try {
    return { ...workflowSchema.parse(document.toJS()), file };
  } catch {
    // It has no triggers, or an alias that leads nowhere.
    return undefined;
  }
}

export function coversBranch(filters: Filters, branch: string): boolean {
  const { branches, 'branches-ignore': ignored } = filters;

  if (branches) return matches(branches, branch);
  if (ignored) return !matches(ignored, branch);
  return !filters.tags && !filters['tags-ignore'];
}

export function filtersPaths(filters: Filters): boolean {
  return 'paths' in filters || 'paths-ignore' in filters;
}

export function coversPath({ paths, 'paths-ignore': ignored = [] }: Filters, path: string) {
  return paths ? matches(paths, path) : !matches(ignored, path);
}

/** The files of the workflows that seem to deploy after a merge into `base`. */
export function deploymentsAfterMerge(
  workflows: Workflow[],
  base: string,
  coversChange: (filters: Filters) => boolean = () => true,
): string[] {
  const first = workflows.filter(({ on }) => {
    const closed = [on.pull_request, on.pull_request_target].filter((each) =>
      each?.types?.includes('closed'),
    );
    return [on.push, ...closed].some(
      (each) => each && coversBranch(each, base) && coversChange(each),
    );
  });

  const following = workflows.filter(
    ({ on: { workflow_run: after } }) =>
      after &&
      coversBranch(after, base) &&
      first.some(({ name }) => matches(after.workflows ?? [], name)),
  );
  return [...new Set([...first, ...following])].filter(deploys).map(({ file }) => file);
}

function deploys({ name, file, jobs }: Workflow): boolean {
  const words = Object.entries(jobs).flatMap(([id, { uses, steps }]) => [
    id,
    uses,
    ...steps.flatMap((step) => [step.uses, step.run]),
  ]);

  return (
    Object.values(jobs).some(({ environment }) => environment) ||
    [name, file, ...words].some((text) => DEPLOYS.test(text))
  );
}

/** The last pattern that fits decides, and one that starts with `!` says no. */
function matches(patterns: string[], text: string): boolean {
  const last = patterns.findLast((pattern) => expressionOf(pattern.replace(/^!/, '')).test(text));
  return last !== undefined && !last.startsWith('!');
}

const WILDCARDS: Partial<Record<string, string>> = { '**/': '(?:.*/)?', '**': '.*', '*': '[^/]*' };

/** These are not globs: `**.md` crosses folders, and `?` and `+` repeat what is before them. */
function expressionOf(pattern: string): RegExp {
  const parts = pattern.matchAll(/(\*\*\/?|\*)|(\[(?:a-z|A-Z|\d-9|0-\d|\w)+\]|\\?.)([?+]?)/gs);

  const source = [...parts].map(([, wildcard = '', one = '', repeat = '']) => {
    const isSet = one.length > 2;
    return WILDCARDS[wildcard] ?? (isSet ? one : one.slice(-1).replace(/\W/, '\\$&')) + repeat;
  });
  return new RegExp(`^${source.join('')}$`, 's');
}
