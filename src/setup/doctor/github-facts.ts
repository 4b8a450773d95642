// What several checks want to know from GitHub, asked once.

import type { GitHub } from '../../github/http/client.js';
import { readFile } from '../../github/contents.js';
import { tolerating } from '../../github/http/failure.js';
import { WORKFLOWS } from '../layout.js';
import { connectTo, type Project } from '../project.js';
import { unchecked, type Verdict } from './finding.js';

export type GitHubFacts = Awaited<ReturnType<typeof readGitHubFacts>>;

export async function readGitHubFacts(project: Project) {
  const github = await connectTo(project);
  const { data: repository } = await github.octokit.rest.repos.get(github.repo);

  const files = new Map<string, Promise<string | undefined>>();
  let secrets: ReturnType<typeof secretsOf> | undefined;
  let variables: ReturnType<typeof variablesOf> | undefined;

  /** Its text on the default branch. */
  function file(path: string): Promise<string | undefined> {
    const text = files.get(path) ?? readText(github, path);
    files.set(path, text);
    return text;
  }

  return {
    project,
    github,
    repository,
    file,
    mainWorkflow: () => file(`${WORKFLOWS}/${project.settings.workflow}`),
    secrets: () => (secrets ??= secretsOf(github)),
    variables: () => (variables ??= variablesOf(github)),

    /** For whoever has changed a secret or a variable. */
    forget: () => void (secrets = variables = undefined),
  };
}

/** Undefined if the token may not see it. */
export function ifAllowed<Reply>(request: Promise<Reply>): Promise<Reply | undefined> {
  return tolerating([403, 404], request);
}

export function needsAdmin(what: string, page: string): Verdict {
  return unchecked(
    `This token is not allowed to see ${what}.`,
    `Look in Settings → ${page}, or run \`shipper doctor\` with an administrator's token.`,
  );
}

async function readText(github: GitHub, path: string): Promise<string | undefined> {
  return (await readFile(github, path))?.toString().replaceAll('\r\n', '\n');
}

/** The names of the secrets that workflows get. Undefined if the token may not list them. */
async function secretsOf({ octokit, repo }: GitHub): Promise<string[] | undefined> {
  const { listRepoSecrets, listRepoOrganizationSecrets } = octokit.rest.actions;

  const own = await ifAllowed(octokit.paginate(listRepoSecrets, repo));
  if (!own) return undefined;

  const shared = await ofOrganization(octokit.paginate(listRepoOrganizationSecrets, repo));
  return [...own, ...shared].map(({ name }) => name);
}

/** Asking for one variable would give the same 404 for "not set" and for "not yours to see". */
async function variablesOf({ octokit, repo }: GitHub): Promise<Map<string, string> | undefined> {
  const { listRepoVariables, listRepoOrganizationVariables } = octokit.rest.actions;

  const own = await ifAllowed(octokit.paginate(listRepoVariables, repo));
  if (!own) return undefined;

  const shared = await ofOrganization(octokit.paginate(listRepoOrganizationVariables, repo));
  return new Map([...shared, ...own].map(({ name, value }) => [name, value]));
}

/** A person's repository has no organization to ask about. */
async function ofOrganization<Item>(request: Promise<Item[]>): Promise<Item[]> {
  return (await tolerating([403, 404, 422], request)) ?? [];
}
