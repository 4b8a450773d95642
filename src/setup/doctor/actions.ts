// Checks of the repository's Actions settings, secrets and variables.

import { clisOf } from '../agents.js';
import { APP_ID, APP_KEY, APP_TOKEN_FIX, OPEN_PULLS_FIX } from '../fixes.js';
import { ok, problem, unchecked, warning, type Verdict } from './finding.js';
import { ifAllowed, needsAdmin, type GitHubFacts } from './github-facts.js';

const SECRETS_PAGE = 'Secrets and variables → Actions';

export async function checkActions(facts: GitHubFacts): Promise<Verdict[]> {
  const { octokit, repo } = facts.github;
  const { actions } = octokit.rest;

  const [policy, defaults] = await Promise.all([
    ifAllowed(actions.getGithubActionsPermissionsRepository(repo)),
    ifAllowed(actions.getGithubActionsDefaultWorkflowPermissionsRepository(repo)),
  ]);
  if (!policy || !defaults) {
    return [
      needsAdmin(
        'whether Actions is turned on and allowed to open pull requests',
        'Actions → General',
      ),
    ];
  }

  const mayOpen = defaults.data.can_approve_pull_request_reviews || (await hasOwnToken(facts));
  const fault = mayOpen === undefined ? unchecked : problem;

  return [
    policyVerdict(policy.data),
    mayOpen
      ? ok('Shipper is allowed to open pull requests.')
      : fault(
          'GITHUB_TOKEN is not allowed to open pull requests.',
          `${OPEN_PULLS_FIX} Or: ${APP_TOKEN_FIX}`,
        ),
  ];
}

function policyVerdict(policy: { enabled: boolean; allowed_actions?: string }): Verdict {
  const fix = "In Settings → Actions → General, allow the actions that Shipper's workflows use.";

  if (!policy.enabled) return problem('Actions is turned off.', fix);
  if (policy.allowed_actions === 'local_only') {
    return problem('actions/checkout is not allowed.', fix);
  }
  if (policy.allowed_actions === 'selected') {
    return unchecked('Only some actions are allowed.', fix);
  }
  return ok('Actions is on.');
}

export async function checkSecrets(facts: GitHubFacts): Promise<Verdict[]> {
  const clis = clisOf(facts.project.settings);
  if (clis.length === 0) {
    return [
      ok('Every step runs a command of your own, so Shipper knows of no secret that it needs.'),
    ];
  }

  const secrets = await facts.secrets();
  if (!secrets) return [needsAdmin('the names of the secrets', SECRETS_PAGE)];

  const workflow = (await facts.mainWorkflow()) ?? '';
  return clis.map((cli) => keyVerdict(cli, secrets, workflow));
}

/** Whether the workflow passes the agent a secret that exists. */
export function keyVerdict(
  { name, credentials, secret }: ReturnType<typeof clisOf>[number],
  secrets: string[],
  workflow: string,
): Verdict {
  const values = [...workflow.matchAll(/^ *(\w+): *(.*)$/gm)].flatMap(([, key = '', value = '']) =>
    credentials.includes(key) ? value : [],
  );
  const wanted = values.flatMap((value) => value.match(/(?<=secrets\.)\w+/g) ?? []);

  const found = [...wanted, ...(workflow ? [] : credentials)].find((each) =>
    secrets.includes(each.toUpperCase()),
  );
  if (found) return ok(`${name} has the secret ${found}.`);

  const isFromElsewhere =
    values.some((value) => !value.includes('secrets.')) || /^ *environment:/m.test(workflow);
  return isFromElsewhere
    ? unchecked(
        `${name} gets its key in a custom way, which Shipper cannot check.`,
        'Try it on an issue.',
      )
    : problem(`${name} has no key.`, `Run \`gh secret set ${wanted[0] ?? secret}\`.`);
}

export async function checkPause(facts: GitHubFacts): Promise<Verdict> {
  const variables = await facts.variables();
  if (!variables) return needsAdmin('the variable SHIPPER_PAUSED', SECRETS_PAGE);

  const value = variables.get('SHIPPER_PAUSED');
  if (value?.toLowerCase() === 'true') {
    return warning(
      'SHIPPER_PAUSED is true, so no work starts.',
      'To continue, run `gh variable delete SHIPPER_PAUSED`.',
    );
  }

  return value === undefined || value.toLowerCase() === 'false'
    ? ok('Shipper is not paused.')
    : warning(
        `SHIPPER_PAUSED is "${value}", which does not pause Shipper.`,
        'Set it to `true`, or delete it.',
      );
}

/** Whether the workflow has a better token than GITHUB_TOKEN. Undefined if that cannot be seen. */
export async function hasOwnToken(facts: GitHubFacts): Promise<boolean | undefined> {
  const secrets = await facts.secrets();
  if (!secrets) return undefined;

  return secrets.includes('SHIPPER_TOKEN') || hasApp(facts);
}

export async function hasApp(facts: GitHubFacts): Promise<boolean | undefined> {
  return (await facts.secrets())?.includes(APP_KEY) && (await facts.variables())?.has(APP_ID);
}
