import { spawn } from 'node:child_process';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { GIT_ENV } from '../model/bare.js';
import { branchesMoved, FORKS } from '../model/pulls.js';
import { allows, canSee, grantOf, tokenIn } from '../model/tokens.js';
import { textReply } from '../replies.js';
import { requestedUpdates, withReasons } from './packets.js';

const ROUTE = /^\/([^/]+)\/([^/]+?)(?:\.git)?(\/info\/refs|\/git-upload-pack|\/git-receive-pack)$/;

const CONFIG = [
  `core.hooksPath=${fileURLToPath(new URL('../hooks', import.meta.url))}`,
  'http.receivepack=true',
  `transfer.hideRefs=${FORKS}`,
  'receive.autogc=false',
  'receive.fsckObjects=true',
  'uploadpack.allowFilter=true',
  'uploadpack.allowAnySHA1InWant=true',
];

/** How the server opens each read. It names no ref, and so it is the same for every repository. */
let capabilities;

export function gitService(site, request) {
  const [, owner, name, action] = ROUTE.exec(request.url.pathname) ?? [];
  if (!action) return undefined;

  const token = tokenIn(request.headers.authorization);
  const pushing = `${action}${request.url.search}`.endsWith('git-receive-pack');
  const entry = { kind: 'git', ...describe(action, request.bytes), token };
  entry.login = site.tokens.get(token)?.login;

  async function answer() {
    const repository = site.repository(owner, name);
    const grant = grantOf(site, token);

    const refusal = refusalOf(request, { repository, token, grant, pushing });
    if (refusal) return refusal;

    if (!pushing && action === '/info/refs' && request.headers['git-protocol'] === 'version=2') {
      if (capabilities?.status !== 200) capabilities = await backend(repository, action, request);
      return capabilities;
    }

    const rules = pushing && pushRules(repository, grant);
    const reply = await backend(repository, action, request, rules);
    if (!entry.updates) return reply;

    const { body, accepted } = withReasons(reply.body);
    for (const update of entry.updates) update.accepted = accepted.includes(update.ref);

    const moved = entry.updates.filter((update) => update.accepted);
    if (moved.length > 0) branchesMoved(repository, moved, entry.login);
    return { ...reply, body };
  }

  return { entry, answer };
}

function describe(action, bytes) {
  if (action === '/info/refs') return { operation: 'git/advertise' };

  if (action === '/git-upload-pack') {
    return { operation: bytes.includes('command=ls-refs') ? 'git/ls-refs' : 'git/fetch' };
  }

  // Before a large push, git tries its credentials with an empty one.
  const updates = requestedUpdates(bytes);
  return updates.length > 0 ? { operation: 'git/push', updates } : { operation: 'git/probe' };
}

function refusalOf(request, { repository, token, grant, pushing }) {
  if (request.headersDistinct.authorization?.length > 1) {
    return textReply(400, 'Duplicate header: "Authorization"\n');
  }

  const need = pushing ? 'contents:write' : 'contents:read';
  const allowed = repository && allows(grant, repository, need);

  if (!grant && (token || !allowed)) {
    const challenge = { 'www-authenticate': 'Basic realm="GitHub"' };
    return textReply(401, 'Invalid username or token.\n', challenge);
  }
  if (!repository || !canSee(grant, repository)) return textReply(404, 'Repository not found.\n');
  if (allowed) return undefined;

  return repository.settings.private
    ? textReply(403, 'Write access to repository not granted.\n')
    : textReply(403, `Permission to ${repository.fullName}.git denied to ${grant.login}.\n`);
}

/** What hooks/update needs to know. */
function pushRules(repository, grant) {
  const refs = (classic) =>
    [...repository.protections]
      .filter(([, rules]) => rules.classic === classic)
      .map(([branch]) => `refs/heads/${branch}`)
      .join(' ');

  const [holder, right] =
    grant.kind === 'user'
      ? ['a Personal Access Token', '`workflow` scope']
      : ['a GitHub App', '`workflows` permission'];

  return {
    PROTECTED_REFS: refs(true),
    RULED_REFS: refs(false),
    WITHOUT_WORKFLOWS: allows(grant, repository, 'workflows:write') ? '' : holder,
    WORKFLOWS_RIGHT: right,
    SECRET_PATTERN: repository.settings.pushProtection ?? '',
  };
}

async function backend(repository, action, request, rules) {
  const env = {
    ...GIT_ENV,
    ...rules,
    GIT_PROJECT_ROOT: repository.bare.folder,
    GIT_HTTP_EXPORT_ALL: '1',
    GIT_PROTOCOL: request.headers['git-protocol'] ?? '',
    PATH_INFO: action,
    QUERY_STRING: request.url.search.slice(1),
    REQUEST_METHOD: request.method,
    CONTENT_TYPE: request.headers['content-type'] ?? '',
    CONTENT_LENGTH: `${request.bytes.length}`,
  };

  const args = [...CONFIG.flatMap((setting) => ['-c', setting]), 'http-backend'];
  const child = spawn('git', args, { env, stdio: ['pipe', 'pipe', 'ignore'] });

  // Git may answer, and end, before it has read all of a request that it refuses.
  child.stdin.on('error', () => {}).end(request.bytes);
  const output = await buffer(child.stdout);

  const end = output.indexOf('\r\n\r\n');
  const lines = output.subarray(0, end).toString().split('\r\n');
  const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));

  return { status: parseInt(Status), headers, body: output.subarray(end + 4) };
}
