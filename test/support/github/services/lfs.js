// Git LFS's batch API. The content goes to and from the storage, by signed URLs.

import { createHash } from 'node:crypto';
import { Violation } from '../errors.js';
import { allows, canSee, grantOf, tokenIn } from '../model/tokens.js';
import { signedUrl } from './blobs.js';

const ROUTE = /^\/([^/]+)\/([^/]+)\.git\/info\/lfs\/objects\/batch$/;
const TYPE = 'application/vnd.git-lfs+json';

const uploads = new WeakMap();

/**
 * Git's settings for a repository with LFS. The client cannot resolve `github.localhost`, as git
 * does, so it is told to reach that name through the stand-in's own port.
 */
export function lfsConfig({ gitUrl, apiUrl }) {
  return `[http "${gitUrl}/info/lfs"]\n\tproxy = ${apiUrl}\n`;
}

export function lfsService(site, request) {
  const [, owner, name] = ROUTE.exec(request.url.pathname) ?? [];
  if (!name) return undefined;

  const token = tokenIn(request.headers.authorization);
  const { operation, objects } = JSON.parse(request.bytes);
  const entry = { kind: 'lfs', operation: `lfs/${operation}`, token };

  function answer() {
    const { accept, 'content-type': type } = request.headers;
    if (request.method !== 'POST' || ![accept, type].every((each) => each?.startsWith(TYPE))) {
      throw new Violation(`a batch is a POST that sends and accepts ${TYPE}`, 406);
    }

    const repository = site.repository(owner, name);
    const grant = grantOf(site, token);
    const need = operation === 'upload' ? 'contents:write' : 'contents:read';
    const allowed = repository && allows(grant, repository, need);

    if (!grant && (token || !allowed)) return reply(401, { message: 'Requires authentication' });
    if (!repository || !canSee(grant, repository)) return reply(404, { message: 'Not Found' });
    if (!allowed) return reply(403, { message: 'Resource not accessible by integration' });

    if (!uploads.has(repository)) uploads.set(repository, new Map());
    const act = operation === 'upload' ? upload : download;

    return reply(200, {
      transfer: 'basic',
      objects: objects.map((object) => ({
        ...object,
        ...act(site, uploads.get(repository), object),
      })),
    });
  }

  return { entry, answer };
}

function upload(site, stored, object) {
  if (contentOf(stored, object)) return {};

  const blob = { blocks: new Map() };
  stored.set(object.oid, blob);
  return { authenticated: true, actions: { upload: { href: signedUrl(site, object.oid, blob) } } };
}

function download(site, stored, object) {
  const bytes = contentOf(stored, object);
  if (!bytes) return { error: { code: 404, message: 'Object does not exist on the server' } };

  const href = signedUrl(site, object.oid, { bytes, type: 'application/octet-stream' });
  return { authenticated: true, actions: { download: { href } } };
}

/** An upload counts only if it is what its name and size say. */
function contentOf(stored, { oid, size }) {
  const bytes = stored.get(oid)?.bytes;
  const matches =
    bytes?.length === size && createHash('sha256').update(bytes).digest('hex') === oid;
  return matches ? bytes : undefined;
}

function reply(status, data) {
  const challenge = status === 401 && { 'lfs-authenticate': 'Basic realm="GitHub"' };
  return { status, headers: { 'content-type': TYPE, ...challenge }, body: JSON.stringify(data) };
}
