// What a base branch demands, from classic branch protection and from rulesets.

import { FULL_PAGE, type GitHub } from '../http/client.js';
import { tolerating, unlessGone } from '../http/failure.js';

export async function requiredChecks(github: GitHub, branch: string): Promise<string[]> {
  // The branch shows its required checks to any reader; its `protection` endpoint needs an admin.
  const [reply, rules] = await Promise.all([
    unlessGone(github.octokit.rest.repos.getBranch({ ...github.repo, branch })),
    rulesOf(github, branch),
  ]);

  const classic = reply?.data.protection.required_status_checks;
  const byProtection = classic?.enforcement_level === 'off' ? [] : (classic?.contexts ?? []);
  const byRules = rules.flatMap((rule) =>
    rule.type === 'required_status_checks' ? (rule.parameters?.required_status_checks ?? []) : [],
  );

  return [...byProtection, ...byRules.map((check) => check.context)];
}

/** A plan without rulesets answers 403, and an older Enterprise Server 404. */
export async function rulesOf({ octokit, repo }: GitHub, branch: string) {
  const query = { ...repo, ...FULL_PAGE, branch };
  const request = octokit.paginate(octokit.rest.repos.getBranchRules, query);

  return (await tolerating([403, 404], request)) ?? [];
}
