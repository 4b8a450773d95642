// What a base branch demands, from classic branch protection and from rulesets.

import type { BranchRules, MergeMethod } from '../../core/ports/snapshot.js';
import type { GitHub } from '../http/client.js';
import {
  allOf,
  inRepository,
  quote,
  select,
  type List,
  type Page,
  type Path,
} from '../graphql/query.js';

interface RuleNode {
  type: string;
  parameters: {
    requiredStatusChecks?: { context: string }[];
    requiredApprovingReviewCount?: number;
    requiredReviewThreadResolution?: boolean;
    allowedMergeMethods?: string[] | null;
  } | null;
}

export interface BaseNode {
  name: string;
  rules: Page<RuleNode> | null;
  refUpdateRule: {
    requiredStatusCheckContexts: string[] | null;
    requiredApprovingReviewCount: number | null;
    requiresConversationResolution: boolean;
    requiresLinearHistory: boolean;
    requiresSignatures: boolean;
  } | null;
}

/** In order of preference. */
const METHODS: MergeMethod[] = ['squash', 'merge', 'rebase'];

const RULES: List = {
  field: 'rules',
  items: `type parameters {
    ... on RequiredStatusChecksParameters { requiredStatusChecks { context } }
    ... on PullRequestParameters {
      requiredApprovingReviewCount requiredReviewThreadResolution allowedMergeMethods
    }
  }`,
};

// Any reader may see `refUpdateRule`, whereas `branchProtectionRule` needs an administrator.
export const BASE = `name ${select(RULES)}
  refUpdateRule {
    requiredStatusCheckContexts requiredApprovingReviewCount
    requiresConversationResolution requiresLinearHistory requiresSignatures
  }`;

export const ALLOWED_METHODS =
  'squash: squashMergeAllowed merge: mergeCommitAllowed rebase: rebaseMergeAllowed';

export async function rulesOf(
  github: GitHub,
  base: BaseNode | null,
  allowed: Record<MergeMethod, boolean>,
): Promise<Omit<BranchRules, 'queue' | 'workflows' | 'filteredOut'>> {
  const name = quote(`refs/heads/${base?.name ?? ''}`);
  const path: Path = (list) => inRepository(github, `ref(qualifiedName: ${name}) { ${list} }`);

  const classic = base?.refUpdateRule;
  const rules = await allOf(github, path, RULES, base?.rules);
  const parameters = rules.flatMap((rule) => rule.parameters ?? []);
  const has = (type: string) => rules.some((rule) => rule.type === type);

  const isLinear = has('REQUIRED_LINEAR_HISTORY') || classic?.requiresLinearHistory === true;
  const isRuledOut = (method: MergeMethod) =>
    (isLinear && method === 'merge') ||
    parameters.some((each) => each.allowedMergeMethods?.includes(method.toUpperCase()) === false);

  return {
    checks: [
      ...(classic?.requiredStatusCheckContexts ?? []),
      ...parameters
        .flatMap((each) => each.requiredStatusChecks ?? [])
        .map(({ context }) => context),
    ],
    approvals: Math.max(
      classic?.requiredApprovingReviewCount ?? 0,
      ...parameters.map((each) => each.requiredApprovingReviewCount ?? 0),
    ),
    resolvedThreads:
      classic?.requiresConversationResolution === true ||
      parameters.some((each) => each.requiredReviewThreadResolution),
    signatures: has('REQUIRED_SIGNATURES') || classic?.requiresSignatures === true,
    methods: METHODS.filter((method) => allowed[method] && !isRuledOut(method)),
  };
}
