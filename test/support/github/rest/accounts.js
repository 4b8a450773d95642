import { found, HttpError } from '../errors.js';
import { forbidden, issueToken } from '../model/tokens.js';
import { appView, repositoryView, rightsOf, userView } from '../views/accounts.js';
import { paged } from './lists.js';

const HOUR = 3_600_000;

/** The `permission` field knows only the older roles. */
const OLDER_ROLE = { maintain: 'write', triage: 'read' };

function installationView({ installationId, appId, slug, permissions, repository }) {
  const { owner } = repository;
  const account = { ...userView(repository, owner), name: owner, slug: owner };
  return { id: installationId, app_id: appId, app_slug: slug, permissions, account };
}

export const accountOperations = {
  'users/get-authenticated': {
    answer({ grant }) {
      if (grant?.kind !== 'user') throw forbidden(grant);
      return { data: userView(grant.repository, grant.login) };
    },
  },

  'users/get-by-username': {
    answer({ site, params: { username } }) {
      const { login } = found(site.accounts.get(username.toLowerCase()));
      return { data: userView({ site }, login) };
    },
  },

  'repos/get-collaborator-permission-level': {
    needs: 'metadata:read',
    answer({ site, repository, params: { username } }) {
      const account = site.accounts.get(username.toLowerCase());
      const isBot = username.endsWith('[bot]');
      if (!isBot && account?.type !== 'User') throw new HttpError(404, `${username} is not a user`);

      const role = repository.roleOf(username) ?? (isBot ? 'none' : 'read');
      const user = {
        ...userView(repository, username),
        permissions: rightsOf(role),
        role_name: role,
      };
      return { data: { permission: OLDER_ROLE[role] ?? role, role_name: role, user } };
    },
  },

  'repos/list-collaborators': {
    needs: 'metadata:read',
    unsupported: ['affiliation'],
    answer(call) {
      const { site, repository, grant, query } = call;

      // An installation is reported not to be shown the members who keep their membership private.
      const isShown = ({ login }) =>
        grant.kind === 'user' || repository.associationOf(login) !== 'CONTRIBUTOR';
      const people = [...site.accounts.values()]
        .filter((account) => account.type === 'User' && isShown(account))
        .map(({ login }) => ({ login, role: repository.roleOf(login) }))
        .filter(({ role }) => role && rightsOf(role)[query.permission ?? 'pull']);

      return paged(call, people, ({ login, role }) => ({
        ...userView(repository, login),
        permissions: rightsOf(role),
        role_name: role,
      }));
    },
  },

  'apps/get-authenticated': {
    asApp: true,
    answer: ({ app }) => ({
      data: { ...appView(app.repository, app.slug), id: app.appId, permissions: app.permissions },
    }),
  },

  'apps/list-installations': {
    asApp: true,
    answer: (call) => paged(call, [call.app], installationView),
  },

  'apps/get-repo-installation': {
    asApp: true,
    answer: ({ app, repository }) => ({
      data: installationView(found(app.repository === repository ? app : undefined)),
    }),
  },

  'apps/create-installation-access-token': {
    asApp: true,
    answer({ site, app, params, body: { permissions = app.permissions } }) {
      if (params.installation_id !== app.installationId) throw new HttpError(404, 'Not Found');

      const held = ([name, level]) =>
        name === 'metadata' || [level, 'write'].includes(app.permissions[name]);
      if (!Object.entries(permissions).every(held)) {
        throw new HttpError(422, 'The permissions requested are not granted to this installation.');
      }

      const expiresAt = site.now() + HOUR;
      const token = issueToken(app.repository, { login: app.login, permissions, expiresAt });
      const expiry = site.timestamp(expiresAt);
      return {
        status: 201,
        data: { token, expires_at: expiry, permissions, repository_selection: 'all' },
      };
    },
  },

  'apps/list-repos-accessible-to-installation': {
    answer(call) {
      if (!call.grant || call.grant.kind === 'user') throw forbidden(call.grant);
      return paged(call, [call.grant.repository], repositoryView, 'repositories');
    },
  },
};
