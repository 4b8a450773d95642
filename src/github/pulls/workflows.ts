// Which of the repository's workflows run on every pull request, so that CI is not done without them.

import picomatch from 'picomatch';
import { parseDocument } from 'yaml';
import * as z from 'zod';
import type { PullSnapshot } from '../../core/ports/snapshot.js';
import { FULL_PAGE, type GitHub } from '../http/client.js';
import { OWN_WORKFLOW } from './checks.js';

export interface WorkflowsNode {
  file: {
    object: { entries?: { name: string; object: { text?: string | null } | null }[] } | null;
  } | null;
}

export const WORKFLOWS = `... on Commit {
  file(path: ".github/workflows") {
    object { ... on Tree { entries { name object { ... on Blob { text } } } } }
  }
}`;

const names = z.union([z.string().transform((name) => [name]), z.array(z.string())]);

/** Strict, because any other filter, such as `paths`, may leave a pull request out. */
const filtersSchema = z
  .strictObject({ branches: names, 'branches-ignore': names, types: names })
  .partial()
  .nullable();

const triggersSchema = z.object({
  on: z.union([
    names.transform((events) => Object.fromEntries(events.map((event) => [event, null]))),
    z.record(z.string(), z.unknown()),
  ]),
});

/** Long enough for one job's looks at a pull request to share one request. */
const STATES_LIFETIME_MS = 30_000;

type Pull = Pick<PullSnapshot, 'head' | 'base' | 'checks'>;

export async function expectedWorkflows(
  github: GitHub,
  folder: WorkflowsNode | undefined,
  { head, base, checks }: Pull,
): Promise<string[]> {
  const workflows = (folder?.file?.object?.entries ?? [])
    .filter(({ name }) => /\.ya?ml$/.test(name) && !OWN_WORKFLOW.test(name))
    .map(({ name, object }) => ({ name, on: triggersOf(object?.text ?? '') }));

  const runningOn = (event: string, branch: string) =>
    workflows.filter(({ on }) => alwaysRuns(on[event], branch)).map(({ name }) => name);

  // Some tokens start no workflow by a push, so those count only where they are all the CI there is.
  const onPulls = runningOn('pull_request', base.branch);
  const expected = onPulls.length > 0 || head.fork ? onPulls : runningOn('push', head.branch);

  const haveRun = expected.every((file) => checks.some(({ workflow }) => workflow === file));
  return haveRun ? expected : withoutDisabled(github, expected);
}

/** GitHub cannot run a file that is not valid, so it has none. */
function triggersOf(text: string): Record<string, unknown> {
  const document = parseDocument(text);
  if (document.errors.length > 0) return {};

  return triggersSchema.safeParse(document.toJS()).data?.on ?? {};
}

function alwaysRuns(trigger: unknown, branch: string): boolean {
  const { success, data } = filtersSchema.safeParse(trigger);
  if (!success) return false;

  const { branches = ['**'], 'branches-ignore': ignored = [], types } = data ?? {};
  const onEveryCommit = ['opened', 'synchronize'].every((type) => types?.includes(type) ?? true);
  return onEveryCommit && matches(branches, branch) && !matches(ignored, branch);
}

/** The last pattern that fits decides, and one that starts with `!` says no. */
function matches(patterns: string[], branch: string): boolean {
  const last = patterns.findLast((pattern) => {
    const glob = pattern.replace(/^!/, '');
    return glob !== '' && picomatch.isMatch(branch, glob);
  });
  return last !== undefined && !last.startsWith('!');
}

async function withoutDisabled(github: GitHub, files: string[]): Promise<string[]> {
  const { octokit, repo, known } = github;

  if (!known.workflows || known.workflows.until < Date.now()) {
    const query = { ...repo, ...FULL_PAGE };
    const workflows = await octokit.paginate(octokit.rest.actions.listRepoWorkflows, query);

    const disabled = workflows.filter(({ state }) => state !== 'active').map(({ path }) => path);
    known.workflows = { disabled, until: Date.now() + STATES_LIFETIME_MS };
  }

  const { disabled } = known.workflows;
  return files.filter((file) => !disabled.some((path) => path.endsWith(`/${file}`)));
}
