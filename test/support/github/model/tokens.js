import { generateKeyPairSync, randomBytes, verify } from 'node:crypto';
import { HttpError } from '../errors.js';

export const ACTIONS_BOT = 'github-actions[bot]';

const LEVELS = ['none', 'read', 'write'];
const BEYOND_ACTIONS = ['workflows', 'variables', 'secrets', 'administration', 'members'];

const USUAL_PERMISSIONS = {
  contents: 'write',
  issues: 'write',
  pull_requests: 'write',
  actions: 'write',
  checks: 'read',
  statuses: 'read',
};

export function issueToken(repository, options = {}) {
  const { login = ACTIONS_BOT, permissions, expiresAt, worksFrom } = options;
  const { site } = repository;
  const isPerson = site.account(login).type === 'User';
  const kind = isPerson ? 'user' : login === ACTIONS_BOT ? 'actions' : 'app';
  const granted = permissions ? respell(permissions) : isPerson ? 'all' : USUAL_PERMISSIONS;

  const impossible = kind === 'actions' && BEYOND_ACTIONS.find((name) => granted[name]);
  if (impossible) throw new Error(`GITHUB_TOKEN cannot have the ${impossible} permission.`);

  const token = `${isPerson ? 'ghp' : 'ghs'}_${randomBytes(18).toString('hex')}`;
  site.tokens.set(token, { kind, login, repository, permissions: granted, expiresAt, worksFrom });
  return token;
}

/** What the token stands for, unless it is unknown, has expired or does not work yet. */
export function grantOf(site, token) {
  const grant = site.tokens.get(token);
  return grant?.expiresAt <= site.now() || grant?.worksFrom > site.now() ? undefined : grant;
}

export function tokenIn(authorization = '') {
  const [scheme, value] = authorization.split(' ');
  if (scheme.toLowerCase() !== 'basic') return value;

  const [user, password] = Buffer.from(value, 'base64').toString().split(':');
  return password || user;
}

export function canSee(grant, repository) {
  if (!repository.settings.private) return true;
  if (grant?.kind === 'user') return repository.roleOf(grant.login) !== undefined;
  return grant?.repository === repository;
}

/** `need` is a permission and a level, such as `issues:write`. */
export function allows(grant, repository, need) {
  const [name, level] = need.split(':');
  const open = level === 'read' && !BEYOND_ACTIONS.includes(name) && !repository.settings.private;

  if (open || name === 'metadata') return canSee(grant, repository);
  if (!grant) return false;

  const held = grant.permissions === 'all' ? 'write' : grant.permissions[name];
  if (LEVELS.indexOf(held) < LEVELS.indexOf(level)) return false;
  if (grant.kind !== 'user') return grant.repository === repository;

  if (name === 'administration') return repository.roleOf(grant.login) === 'admin';
  if (level === 'read' && !BEYOND_ACTIONS.includes(name)) return canSee(grant, repository);
  return repository.canWrite(grant.login);
}

export function forbidden(grant) {
  if (!grant) return new HttpError(401, 'Requires authentication');
  const holder = grant.kind === 'user' ? 'personal access token' : 'integration';
  return new HttpError(403, `Resource not accessible by ${holder}`);
}

export function installApp(repository, options) {
  const app = createApp(repository.site, options);
  app.repository = repository;

  const { slug, login, appId, installationId, permissions, privateKey } = app;
  return { slug, login, appId, installationId, permissions, privateKey };
}

/** It is installed once it has a `repository`. */
export function createApp(site, { slug = 'shipper', permissions = USUAL_PERMISSIONS } = {}) {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });

  const app = {
    slug,
    login: `${slug}[bot]`,
    appId: site.apps.length + 1,
    installationId: site.nextId(),
    permissions: respell(permissions),
    privateKey: privateKey.export({ type: 'pkcs1', format: 'pem' }),
    publicKey,
  };
  site.apps.push(app);
  return app;
}

/** The App that signed this JWT. Clients sign by the real clock, so that one judges its age. */
export function appOf(site, jwt = '') {
  const [header, claims, signature = ''] = jwt.split('.');
  const signed = Buffer.from(`${header}.${claims}`);
  const app = site.apps.find(({ publicKey }) =>
    verify('sha256', signed, publicKey, Buffer.from(signature, 'base64url')),
  );

  const { iss, exp } = app ? JSON.parse(Buffer.from(claims, 'base64url').toString()) : {};
  if (!app || Number(iss) !== app.appId || exp * 1000 < Date.now()) {
    throw new HttpError(401, 'A JSON web token could not be decoded');
  }
  return app;
}

/** Workflows write `pull-requests` where the API writes `pull_requests`. */
function respell(permissions) {
  const entries = Object.entries(permissions);
  return Object.fromEntries(entries.map(([name, level]) => [name.replaceAll('-', '_'), level]));
}
