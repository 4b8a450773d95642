// Checks for rulesets and branch protection that would stop a push or a merge.

import { requiredChecks, rulesOf } from '../../github/pulls/branch-rules.js';
import { APP_TOKEN_FIX } from '../fixes.js';
import { hasApp, hasOwnToken } from './actions.js';
import { ok, problem, unchecked, warning, type Verdict } from './finding.js';
import { ifAllowed, needsAdmin, type GitHubFacts } from './github-facts.js';

type Rule = Awaited<ReturnType<typeof rulesOf>>[number];

/** Whose token Shipper commits with. */
type Token = 'actions' | 'app' | 'person' | 'unknown';

/** GitHub gives the rules for any name, whether or not the branch exists. */
const SAMPLE_BRANCH = 'shipper/1-sample';

const EXEMPT = "Exclude `shipper/*` from the ruleset, or put Shipper's App on its bypass list.";

const PUSH_BLOCKERS: Partial<Record<Rule['type'], string>> = {
  creation: 'forbids creating',
  update: 'forbids pushing to',
  pull_request: 'requires a pull request for each change to',
  required_status_checks: 'requires checks to pass before a push to',
};

const ACTIONS_EMAIL = '41898282+github-actions[bot]@users.noreply.github.com';

const CANNOT_SIGN = problem(
  "Shipper's commits must be signed, and GitHub does not sign for a person's token.",
  'Run workers on Actions, with a GitHub App or `GITHUB_TOKEN` in place of `SHIPPER_TOKEN`.',
);

export async function checkRules(facts: GitHubFacts): Promise<Verdict[]> {
  const { github, project, repository } = facts;
  const base = project.settings.defaultBaseBranch ?? repository.default_branch;

  const [ofBranches, ofBase, token, ci] = await Promise.all([
    rulesOf(github, SAMPLE_BRANCH),
    rulesOf(github, base),
    tokenOf(facts),
    ciVerdicts(facts, base),
  ]);

  const verdicts = [
    ...ofBranches.flatMap((rule) => pushVerdicts(rule, token)),
    ...ofBase.flatMap((rule) => mergeVerdicts(rule, token, base)),
    ...(token === 'person' ? await signingVerdicts(facts, base, [...ofBranches, ...ofBase]) : []),
    ...ci,
  ];
  return verdicts.length > 0 ? [...new Set(verdicts)] : [ok('No branch rule blocks Shipper.')];
}

async function tokenOf(facts: GitHubFacts): Promise<Token> {
  if (facts.project.settings.runner !== 'actions') return 'person';

  const secrets = await facts.secrets();
  if (!secrets) return 'unknown';
  if (await hasApp(facts)) return 'app';
  return secrets.includes('SHIPPER_TOKEN') ? 'person' : 'actions';
}

function pushVerdicts(rule: Rule, token: Token): Verdict[] {
  const blocker = PUSH_BLOCKERS[rule.type];
  if (blocker) return [problem(`A ruleset ${blocker} branches such as ${SAMPLE_BRANCH}.`, EXEMPT)];

  switch (rule.type) {
    case 'branch_name_pattern':
      return patternVerdicts('the branch name', SAMPLE_BRANCH, rule.parameters);
    case 'commit_author_email_pattern':
    case 'committer_email_pattern':
      return token === 'actions'
        ? patternVerdicts('the email address', ACTIONS_EMAIL, rule.parameters)
        : [
            warning(
              "A ruleset restricts email addresses, and Shipper commits with its account's `users.noreply` address.",
              EXEMPT,
            ),
          ];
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

function mergeVerdicts({ type }: Rule, token: Token, base: string): Verdict[] {
  if (type === 'merge_queue' && (token === 'actions' || token === 'unknown')) {
    const cause = `${base} has a merge queue, which never tests what GITHUB_TOKEN adds. With that token, Shipper asks a person to queue each pull request.`;
    return [(token === 'actions' ? warning : unchecked)(cause, APP_TOKEN_FIX)];
  }
  if (type !== 'update') return [];

  return [
    warning(
      "A ruleset limits who can update the base branch, so Shipper's merge may be refused.",
      'When a pull request is ready, merge it yourself on GitHub.',
    ),
  ];
}

async function signingVerdicts(
  { github, project }: GitHubFacts,
  branch: string,
  rules: Rule[],
): Promise<Verdict[]> {
  const byRuleset = rules.some(({ type }) => type === 'required_signatures');
  if (project.settings.commits.sign || byRuleset) return [CANNOT_SIGN];

  const { repos } = github.octokit.rest;

  const summary = await ifAllowed(repos.getBranch({ ...github.repo, branch }));
  if (!summary?.data.protection.enabled) return [];

  const protection = await ifAllowed(repos.getBranchProtection({ ...github.repo, branch }));
  if (!protection) return [needsAdmin(`how ${branch} is protected`, 'Branches')];
  return protection.data.required_signatures?.enabled ? [CANNOT_SIGN] : [];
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
