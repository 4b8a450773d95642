import { Violation } from '../../errors.js';
import {
  checksOf,
  countsForMerging,
  resultsOf,
  statusesOf,
  suitesOf,
  supersededChecks,
} from '../../model/checks.js';
import { isPull } from '../../model/pulls.js';
import { WORKFLOWS } from '../../model/runs.js';
import { forbidden } from '../../model/tokens.js';
import { checkPage } from '../../views/actions.js';
import { nodeId } from '../../views/ids.js';
import { demand, denial, QueryError, resolved } from '../errors.js';
import { appNode, identity } from './accounts.js';

/** It lists every run of a name, and not in the order in which they ran. */
export function rollupNode(scope, sha) {
  const { repository } = scope;
  const checks = [...checksOf(repository, sha), ...supersededChecks(repository, sha)];

  const contexts = [
    ...checks.filter(countsForMerging).map((check) => checkNode(scope, check)),
    ...statusesOf(repository, sha).map((status) => statusNode(scope, status)),
  ];
  if (contexts.length === 0) return null;

  const results = [...resultsOf(repository, sha).values()];
  const unfailed = results.every((result) => result === 'passing') ? 'SUCCESS' : 'PENDING';

  return {
    id: nodeId('SCR', sha),
    state: results.includes('failing') ? 'FAILURE' : unfailed,
    commit: () => scope.commitNode(sha),
    contexts,
  };
}

export function suiteNodes(scope, sha) {
  return suitesOf(scope.repository, sha).map(
    (suite) => denial(scope, 'checks:read') ?? suiteNode(scope, suite),
  );
}

function checkNode(scope, check) {
  const { repository } = scope;
  const page = checkPage(repository, check);
  const suite = () => suitesOf(repository, check.sha).find(({ id }) => id === check.suiteId);

  return (
    denial(scope, 'checks:read') ?? {
      ...identity('CheckRun', 'CR', check.id),
      name: check.name,
      status: check.status.toUpperCase(),
      conclusion: check.conclusion?.toUpperCase(),
      startedAt: check.startedAt ?? check.createdAt,
      completedAt: check.completedAt,
      title: null,
      summary: check.summary,
      text: null,
      url: page,
      permalink: page,
      detailsUrl: page,
      isRequired: requirement(scope, check.name),
      checkSuite: () => suiteNode(scope, suite()),
    }
  );
}

function statusNode(scope, status) {
  return (
    denial(scope, 'statuses:read') ?? {
      ...identity('StatusContext', 'SC', status.id),
      context: status.context,
      state: status.state.toUpperCase(),
      description: status.description,
      targetUrl: status.target_url,
      createdAt: status.at,
      updatedAt: status.at,
      isRequired: requirement(scope, status.context),
    }
  );
}

function requirement({ repository }, name) {
  return ({ pullRequestNumber: number, pullRequestId: id }) => {
    if (!number && !id) {
      throw new QueryError(
        'UNPROCESSABLE',
        'A pull request ID or pull request number is required.',
      );
    }

    const pull = repository.issues
      .filter(isPull)
      .find((one) => one.number === number || nodeId('PR', one.id) === id);
    resolved(pull, `a PullRequest with the number of ${number}`);
    return repository.protections.get(pull.base)?.checks.includes(name) ?? false;
  };
}

function suiteNode(scope, suite) {
  const { repository } = scope;
  const run = repository.runs.find(({ suiteId }) => suiteId === suite.id);

  return {
    ...identity('CheckSuite', 'CS', suite.id),
    status: suite.status.toUpperCase(),
    conclusion: suite.conclusion?.toUpperCase(),
    createdAt: suite.createdAt,
    updatedAt: suite.updatedAt ?? suite.createdAt,
    app: () =>
      repository.settings.privateApps.includes(suite.app)
        ? new QueryError('FORBIDDEN', forbidden(scope.grant).message)
        : appNode(scope, suite.app),
    commit: () => scope.commitNode(suite.sha),
    workflowRun: () => run && runNode(scope, run),

    checkRuns({ filterBy }) {
      const { checkType, ...others } = filterBy ?? {};
      const [other] = Object.keys(others);
      if (other) throw new Violation(`the stand-in cannot filter check runs by ${other}`);

      const earlier = checkType === 'LATEST' ? [] : supersededChecks(repository, suite.sha);
      return [...checksOf(repository, suite.sha), ...earlier]
        .filter(({ suiteId }) => suiteId === suite.id)
        .map((check) => checkNode(scope, check));
    },
  };
}

function runNode(scope, run) {
  demand(scope, 'actions:read');
  const { repository } = scope;

  return {
    ...identity('WorkflowRun', 'WFR', run.id),
    event: run.event,
    displayTitle: run.title ?? run.name,
    runNumber: run.number,
    runAttempt: run.attempt,
    createdAt: run.createdAt,
    updatedAt: run.updatedAt,
    url: `${repository.htmlUrl}/actions/runs/${run.id}`,
    file: { path: `${WORKFLOWS}/${run.workflow}` },
    workflow: {
      ...identity('Workflow', 'W', repository.idOf('workflow', run.workflow)),
      name: run.name,
      resourcePath: `/${repository.fullName}/actions/workflows/${run.workflow}`,
      url: `${repository.htmlUrl}/actions/workflows/${run.workflow}`,
    },
  };
}
