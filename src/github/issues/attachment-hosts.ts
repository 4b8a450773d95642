// Where attachments are. Anyone can write an address in an issue, so nothing else is ever fetched.

import type { GitHubAccess } from '../http/client.js';
import { GITHUB_URL } from '../remote-url.js';

type Server = Pick<GitHubAccess, 'serverUrl' | 'apiUrl'>;

const UPLOADS = /^\/(?:user-attachments|[\w.-]+\/[\w.-]+)\/(?:assets|files)\/[\w-]+(?:\/[^/]+)?$/;

const PICTURE_HOSTS = [
  'https://user-images.githubusercontent.com',
  'https://private-user-images.githubusercontent.com',
];

const STORAGE_HOSTS = [
  'https://objects.githubusercontent.com',
  'https://github-production-user-asset-6210df.s3.amazonaws.com',
  'https://github-production-repository-file-5c1aeb.s3.amazonaws.com',
];

/** An address that GitHub writes into a text when someone attaches a file. */
export function isAttachment(server: Server, url: URL): boolean {
  if (url.username || url.password) return false;
  if (isOnServer(server, url)) return UPLOADS.test(url.pathname);

  return server.serverUrl === GITHUB_URL && PICTURE_HOSTS.includes(url.origin);
}

/** Where such an address may lead. Enterprise servers keep files on their own name, or below it. */
export function isStorage(server: Server, url: URL): boolean {
  if (isAttachment(server, url)) return true;
  if (server.serverUrl === GITHUB_URL) return STORAGE_HOSTS.includes(url.origin);
  if (isOnServer(server, url)) return url.pathname.startsWith('/storage/');

  const { protocol, host } = new URL(server.serverUrl);
  return ['media', 'objects'].some((name) => url.origin === `${protocol}//${name}.${host}`);
}

/** These two have the token already. */
export function isOnServer({ serverUrl, apiUrl }: Server, url: URL): boolean {
  return [serverUrl, apiUrl].some((own) => new URL(own).origin === url.origin);
}
