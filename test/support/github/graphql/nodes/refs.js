import { needsPullRequest, rulesetOf } from '../../model/rules.js';
import { nodeId } from '../../views/ids.js';
import { demand, denial, resolved } from '../errors.js';
import { identity } from './accounts.js';

export function refNode(scope, name, ref = `refs/heads/${name}`) {
  demand(scope, 'contents:read');

  const { repository } = scope;
  const sha = repository.bare.tip(ref);
  if (!sha) return null;

  const rules = ref.startsWith('refs/heads/') ? repository.protections.get(name) : undefined;
  const classic = rules?.classic ? classicFields(name, rules) : null;

  return {
    __typename: 'Ref',
    id: nodeId('REF', `${repository.id}:${ref}`),
    name,
    prefix: 'refs/heads/',
    target: () => scope.commitNode(sha),
    repository: scope.repositoryNode,
    compare: ({ headRef }) => comparisonNode(repository, sha, headRef),
    associatedPullRequests: ({ states, orderBy }) =>
      scope
        .repositoryNode()
        .pullRequests({ states, orderBy, headRefName: name })
        .filter((pull) => !pull.isCrossRepository),
    rules: () => rulesetOf(rules).map((rule) => ruleNode(repository, name, rule)),

    // Anyone may see this part of a classic protection. It says nothing of rulesets.
    refUpdateRule: classic,

    branchProtectionRule() {
      const refusal = denial(scope, 'administration:read');
      if (!refusal) return classic;
      return classic && scope.grant.kind !== 'user' ? refusal : null;
    },
  };
}

/** The fields of both `RefUpdateRule` and `BranchProtectionRule`. The schema keeps them apart. */
function classicFields(pattern, rules) {
  return {
    pattern,
    allowsDeletions: false,
    allowsForcePushes: false,
    blocksCreations: false,
    isAdminEnforced: true,
    viewerCanPush: false,
    requiresApprovingReviews: needsPullRequest(rules),
    requiredApprovingReviewCount: needsPullRequest(rules) ? rules.reviews : null,
    dismissesStaleReviews: rules.dismissStale,
    requireLastPushApproval: false,
    requiresCodeOwnerReviews: false,
    requiresConversationResolution: rules.resolveThreads,
    requiresLinearHistory: false,
    requiresSignatures: rules.signatures,
    requiresCommitSignatures: rules.signatures,
    requiresStatusChecks: rules.checks.length > 0 || rules.strict,
    requiresStrictStatusChecks: rules.strict,
    requiredStatusCheckContexts: rules.checks,
    requiredStatusChecks: rules.checks.map((context) => ({ context, app: null })),
  };
}

const camelCase = (name) => name.replaceAll(/_(.)/g, (_, letter) => letter.toUpperCase());

function ruleNode(repository, branch, { type, parameters }) {
  const typename = `${camelCase(`_${type}`)}Parameters`;

  return {
    __typename: 'RepositoryRule',
    id: nodeId('RRU', repository.idOf('rule', branch, type)),
    type: type.toUpperCase(),
    parameters: parameters && { __typename: typename, ...parameterFields(parameters) },
    repositoryRuleset: {
      ...identity('RepositoryRuleset', 'RRS', 1),
      name: branch,
      enforcement: 'ACTIVE',
    },
  };
}

function parameterFields(parameters) {
  const entries = Object.entries(parameters).map(([name, value]) => [camelCase(name), value]);
  const fields = { negate: false, name: null, ...Object.fromEntries(entries) };

  return {
    ...fields,
    allowedMergeMethods: fields.allowedMergeMethods?.map((method) => method.toUpperCase()),
    requiredStatusChecks: fields.requiredStatusChecks?.map((check) => ({
      context: check.context,
      integrationId: check.integration_id,
    })),
  };
}

function comparisonNode({ bare }, base, headRef) {
  const head = resolved(bare.tip(headRef), `a head ref '${headRef}'`);
  const counts = bare.git(['rev-list', '--left-right', '--count', `${base}...${head}`]);
  const [behindBy, aheadBy] = counts.split('\t').map(Number);

  const [ifAhead, ifNot] = behindBy > 0 ? ['DIVERGED', 'BEHIND'] : ['AHEAD', 'IDENTICAL'];
  return { aheadBy, behindBy, status: aheadBy > 0 ? ifAhead : ifNot };
}
