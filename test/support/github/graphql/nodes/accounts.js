import { appView } from '../../views/accounts.js';
import { nodeId } from '../../views/ids.js';
import { denial } from '../errors.js';

export const identity = (typename, kind, id) => ({
  __typename: typename,
  id: nodeId(kind, id),
  databaseId: id,
  fullDatabaseId: `${id}`,
});

/** A bot's login has no `[bot]` in GraphQL, so only `__typename` tells it from a person's. */
export function actorNode({ site }, name) {
  // The comments of a deleted account have no author.
  if (!name || name === 'ghost') return null;

  const { id, login, type } = site.account(name);
  const shown = login.replace(/\[bot\]$/, '');
  const resourcePath = type === 'Bot' ? `/apps/${shown}` : `/${shown}`;

  return {
    ...identity(type, type[0], id),
    login: shown,
    name: null,
    resourcePath,
    url: site.serverUrl + resourcePath,
  };
}

/** For the fields of type `User`, which show a bot under its REST name. */
export function userNode(scope, login) {
  const actor = actorNode(scope, login);
  return actor && { ...actor, __typename: 'User', login };
}

export function reviewerNode(scope, { login, team }) {
  if (login) return actorNode(scope, login);

  const { repository } = scope;
  const names = { name: team, slug: team, combinedSlug: `${repository.owner}/${team}` };
  const node = { ...identity('Team', 'T', repository.idOf('team', team)), ...names };
  return denial(scope, 'members:read') ?? node;
}

export function appNode({ repository }, slug) {
  const { id, name } = appView(repository, slug);
  return { ...identity('App', 'A', id), slug, name };
}
