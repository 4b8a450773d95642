import { isPull } from '../model/pulls.js';
import { threadsOf } from '../model/threads.js';
import { canSee } from '../model/tokens.js';
import { nodeId } from '../views/ids.js';
import { demand, resolved } from './errors.js';
import { actorNode } from './nodes/accounts.js';
import { commitNode } from './nodes/commits.js';
import { commentNode } from './nodes/conversation.js';
import { issueNode } from './nodes/issues.js';
import { pullNode } from './nodes/pulls.js';
import { repositoryNode } from './nodes/repository.js';
import { reviewNode, threadNode } from './nodes/reviews.js';
import { closedIssuesWith, readSearch } from './search.js';

/** Who asks, in which repository. Nodes reach those above them through it, and not by import. */
function scopeOf({ site, grant }, repository) {
  const scope = {
    site,
    grant,
    repository,
    repositoryNode: () => repositoryNode(scope),
    commitNode: (sha) => commitNode(scope, sha),
    subjectNode: (issue) => (isPull(issue) ? pullNode : issueNode)(scope, issue),
  };
  return scope;
}

/** What a global id stands for. With `prefix`, it must be of that kind. */
export function lookUp(call, id, prefix = '') {
  const matches = [...call.site.repositories.values()]
    .filter((repository) => canSee(call.grant, repository))
    .flatMap((repository) => addressable(scopeOf(call, repository)))
    .filter((one) => nodeId(one.kind, one.item.id) === id && id.startsWith(prefix));

  const match = resolved(matches[0], `a node with the global id of '${id}'`);
  demand(match.scope, `${isPull(match.subject) ? 'pull_requests' : 'issues'}:read`);
  return match;
}

function addressable(scope) {
  const { issues, comments } = scope.repository;

  return issues.flatMap((subject) => {
    const entries = (kind, items, build) =>
      items.map((item) => ({
        scope,
        subject,
        kind,
        item,
        node: () => build(scope, subject, item),
      }));

    return [
      ...entries(isPull(subject) ? 'PR' : 'I', [subject], () => scope.subjectNode(subject)),
      ...entries(
        'IC',
        comments.filter(({ on }) => on === subject.number),
        commentNode,
      ),
      ...entries('PRR', subject.reviews ?? [], reviewNode),
      ...entries('PRRT', isPull(subject) ? threadsOf(subject) : [], threadNode),
    ];
  });
}

export function queries(call) {
  const { site, grant, rateLimit } = call;

  return {
    rateLimit,
    node: ({ id }) => lookUp(call, id).node(),

    // Here alone, a bot is a User and keeps its `[bot]`.
    viewer: () => ({ ...actorNode(call, grant.login), __typename: 'User', login: grant.login }),

    search(args) {
      const { owner, name, words } = readSearch(args);
      const repository = site.repository(owner, name);
      if (!repository || !canSee(grant, repository)) return [];

      return closedIssuesWith(repository, words).map(scopeOf(call, repository).subjectNode);
    },

    repository({ owner, name }) {
      const repository = site.repository(owner, name);
      resolved(
        repository && canSee(grant, repository),
        `a Repository with the name '${owner}/${name}'`,
      );
      return repositoryNode(scopeOf(call, repository));
    },
  };
}
