// Checks for rulesets and branch protection that would stop a push or a merge.

import { SHIPPER_IDENTITY } from '../../git/git.js';
import { requiredChecks, rulesOf } from '../../github/pulls/branch-rules.js';
import { APP_TOKEN_FIX } from '../fixes.js';
import { hasOwnToken } from './actions.js';
import { ok, problem, unchecked, warning, type Verdict } from './finding.js';
import { ifAllowed, needsAdmin, type GitHubFacts } from './github-facts.js';

type Rule = Awaited<ReturnType<typeof rulesOf>>[number];

/** GitHub gives the rules for any name, whether or not the branch exists. */
const SAMPLE_BRANCH = 'shipper/1-sample';

const EXEMPT = "Exclude `shipper/*` from the ruleset, or put Shipper's App on its bypass list.";

const PUSH_BLOCKERS: Partial<Record<Rule['type'], string>> = {
  creation: 'forbids creating',
  update: 'forbids pushing to',
  pull_request: 'requires a pull request for each change to',
  required_status_checks: 'requires checks to pass before a push to',
  required_signatures: 'requires signed commits, which Shipper does not make, on',
};

const SIGNATURES = problem(
  "The base branch accepts only signed commits, and Shipper's commits are not signed.",
  "Put Shipper's App on the rule's bypass list, or sign and merge each branch yourself.",
);

export async function checkRules(facts: GitHubFacts): Promise<Verdict[]> {
  const { github, project, repository } = facts;
  const base = project.settings.defaultBaseBranch ?? repository.default_branch;

  const [ofBranches, ofBase, classic, ci] = await Promise.all([
    rulesOf(github, SAMPLE_BRANCH),
    rulesOf(github, base),
    classicVerdicts(facts, base),
    ciVerdicts(facts, base),
  ]);

  const verdicts = [
    ...ofBranches.flatMap(pushVerdicts),
    ...ofBase.flatMap(mergeVerdicts),
    ...classic,
    ...ci,
  ];
  return verdicts.length > 0 ? [...new Set(verdicts)] : [ok('No branch rule blocks Shipper.')];
}

function pushVerdicts(rule: Rule): Verdict[] {
  const blocker = PUSH_BLOCKERS[rule.type];
  if (blocker) return [problem(`A ruleset ${blocker} branches such as ${SAMPLE_BRANCH}.`, EXEMPT)];

  switch (rule.type) {
    case 'branch_name_pattern':
      return patternVerdicts('the branch name', SAMPLE_BRANCH, rule.parameters);
    case 'commit_author_email_pattern':
    case 'committer_email_pattern':
      return patternVerdicts(
        'the email address',
        SHIPPER_IDENTITY.GIT_AUTHOR_EMAIL,
        rule.parameters,
      );
    case 'commit_message_pattern':
      return [
        warning(
          "A ruleset restricts commit messages, so it might refuse Shipper's commits.",
          EXEMPT,
        ),
      ];
    default:
      return [];
  }
}

function patternVerdicts(
  what: string,
  text: string,
  rule?: { operator: string; pattern: string; negate?: boolean },
): Verdict[] {
  if (!rule) return [];

  try {
    if (matches(text, rule) !== (rule.negate ?? false)) return [];
    return [problem(`A ruleset refuses ${what} ${text}.`, EXEMPT)];
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;

    // GitHub's regular expressions are RE2, which has forms that JavaScript lacks.
    return [unchecked(`Cannot tell whether ${text} satisfies the rule ${rule.pattern}.`, EXEMPT)];
  }
}

function matches(text: string, { operator, pattern }: { operator: string; pattern: string }) {
  if (operator === 'starts_with') return text.startsWith(pattern);
  if (operator === 'ends_with') return text.endsWith(pattern);
  return operator === 'contains' ? text.includes(pattern) : new RegExp(pattern).test(text);
}

function mergeVerdicts({ type }: Rule): Verdict[] {
  if (type === 'required_signatures') return [SIGNATURES];
  if (type !== 'merge_queue' && type !== 'update') return [];

  const obstacle = type === 'update' ? 'A ruleset limits who can update' : 'A merge queue protects';
  return [
    warning(
      `${obstacle} the base branch, so Shipper's merge may be refused.`,
      'When a pull request is ready, merge it yourself on GitHub.',
    ),
  ];
}

async function classicVerdicts({ github }: GitHubFacts, branch: string): Promise<Verdict[]> {
  const { repos } = github.octokit.rest;

  const summary = await ifAllowed(repos.getBranch({ ...github.repo, branch }));
  if (!summary?.data.protection.enabled) return [];

  const protection = await ifAllowed(repos.getBranchProtection({ ...github.repo, branch }));
  if (!protection) return [needsAdmin(`how ${branch} is protected`, 'Branches')];
  return protection.data.required_signatures?.enabled ? [SIGNATURES] : [];
}

async function ciVerdicts(facts: GitHubFacts, base: string): Promise<Verdict[]> {
  if (facts.project.settings.runner !== 'actions') return [];

  const required = await requiredChecks(facts.github, base);
  const ownToken = required.length === 0 || (await hasOwnToken(facts));
  if (ownToken) return [];

  const cause = `${base} requires ${required.join(', ')}, and CI waits for approval on each pull request that GITHUB_TOKEN opens.`;
  return ownToken === false
    ? [problem(cause, APP_TOKEN_FIX)]
    : [
        unchecked(
          `${cause} Your token cannot check whether Shipper uses a different token.`,
          APP_TOKEN_FIX,
        ),
      ];
}
