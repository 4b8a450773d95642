// Registering an App from a manifest, and installing it. On GitHub a person confirms each of these
// on a page. Here the request itself stands for that.

import { randomBytes } from 'node:crypto';
import { found, Violation } from '../errors.js';
import { createApp } from '../model/tokens.js';
import { textReply } from '../replies.js';
import { userView } from '../views/accounts.js';

const REGISTER = /^(?:\/organizations\/([^/]+))?\/settings\/apps\/new$/;
const INSTALL = /^\/apps\/([^/]+)\/installations\/new\/permissions$/;

const FIELDS = `name url hook_attributes redirect_url callback_urls setup_url description public
  default_events default_permissions request_oauth_on_install setup_on_update`.split(/\s+/);
const PERMISSIONS = `actions administration checks contents issues members metadata pull_requests
  secrets statuses workflows`.split(/\s+/);

const LONGEST_NAME = 34;
const HOUR = 3_600_000;

export function appPageService(site, request) {
  const { method, url } = request;
  const page = (operation, answer) => ({ entry: { kind: 'web', operation }, answer });

  if (method === 'POST' && REGISTER.test(url.pathname)) {
    return page('web/register-app', () => register(site, request));
  }
  return INSTALL.test(url.pathname) ? page('web/install-app', () => install(site, url)) : undefined;
}

function register(site, { url, bytes }) {
  const manifest = JSON.parse(new URLSearchParams(bytes.toString()).get('manifest'));
  const fault = faultIn(manifest);
  if (fault) throw new Violation(`the manifest ${fault}`);

  const slug = manifest.name.toLowerCase().replace(/[^\w-]+/g, '-');
  if (site.apps.some((app) => app.slug === slug)) return textReply(422, 'Name is already taken');

  const code = randomBytes(20).toString('hex');
  Object.assign(createApp(site, { slug, permissions: manifest.default_permissions }), {
    owner: REGISTER.exec(url.pathname)[1] ?? 'maintainer',
    clientId: `Iv23${randomBytes(8).toString('hex')}`,
    manifest,
    code,
    codeExpiresAt: site.now() + HOUR,
  });

  const back = new URL(manifest.redirect_url);
  back.search = new URLSearchParams({ code, ...Object.fromEntries(url.searchParams) });
  return textReply(302, '', { location: back.href });
}

function faultIn(manifest) {
  const { name, url, hook_attributes: hook, default_permissions: permissions = {} } = manifest;
  const isKnown = ([key, level]) => PERMISSIONS.includes(key) && ['read', 'write'].includes(level);

  if (Object.keys(manifest).some((key) => !FIELDS.includes(key))) return 'has an unknown field';
  if (!url || (hook && !hook.url)) return 'lacks a `url`';
  if (name.length > LONGEST_NAME) return 'has too long a name';
  return Object.entries(permissions).every(isKnown) ? undefined : 'has an unknown permission';
}

function install(site, { pathname, searchParams }) {
  const app = site.apps.find(({ slug }) => slug === INSTALL.exec(pathname)[1]);
  const id = Number(searchParams.get('repository_ids[]'));
  const repository = [...site.repositories.values()].find((each) => each.id === id);

  // An App that is not public can be installed only by its owner.
  if (!app || app.owner !== repository?.owner) return textReply(404, 'Not Found');

  app.repository = repository;
  return textReply(200, 'Installed');
}

export const manifestOperations = {
  'apps/create-from-manifest': {
    answer({ site, params: { code } }) {
      const app = found(
        site.apps.find((each) => each.code === code && each.codeExpiresAt > site.now()),
      );
      app.codeExpiresAt = -Infinity;

      const data = {
        id: app.appId,
        slug: app.slug,
        name: app.manifest.name,
        owner: userView({ site }, app.owner),
        html_url: `${site.serverUrl}/apps/${app.slug}`,
        permissions: app.permissions,
        client_id: app.clientId,
        client_secret: randomBytes(20).toString('hex'),
        webhook_secret: null,
        pem: app.privateKey,
      };
      return { status: 201, data };
    },
  },
};
