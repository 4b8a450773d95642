import { createHash } from 'node:crypto';
import { Contract } from '../description/contract.js';
import { found, HttpError, Violation } from '../errors.js';
import { allows, appOf, canSee, forbidden, grantOf, tokenIn } from '../model/tokens.js';
import { jsonReply, textReply } from '../replies.js';
import { accountOperations } from '../rest/accounts.js';
import { administrationOperations } from '../rest/administration.js';
import { checkOperations } from '../rest/checks.js';
import { commentOperations } from '../rest/comments.js';
import { gitDataOperations } from '../rest/git-data.js';
import { issueOperations } from '../rest/issues.js';
import { mergeOperations } from '../rest/merging.js';
import { pullOperations } from '../rest/pulls.js';
import { relationOperations } from '../rest/relations.js';
import { repositoryOperations } from '../rest/repository.js';
import { reviewOperations } from '../rest/reviews.js';
import { runOperations } from '../rest/runs.js';
import { workflowOperations } from '../rest/workflows.js';
import { manifestOperations } from './app-manifests.js';
import { graphql } from './graphql.js';

const HANDLERS = {
  ...accountOperations,
  ...administrationOperations,
  ...checkOperations,
  ...commentOperations,
  ...gitDataOperations,
  ...issueOperations,
  ...manifestOperations,
  ...mergeOperations,
  ...pullOperations,
  ...relationOperations,
  ...repositoryOperations,
  ...reviewOperations,
  ...runOperations,
  ...workflowOperations,
};

const API_VERSION = '2022-11-28';

const contract = new Contract(Object.keys(HANDLERS));

export function restService(site, request) {
  const path = request.url.pathname.replace(/^\/api\/v3(?=\/)/, '');
  const route = contract.match(request.method, path);
  const isGraphql = request.method === 'POST' && /^(\/api)?\/graphql$/.test(request.url.pathname);
  const token = tokenIn(request.headers.authorization);

  const entry = {
    kind: 'rest',
    operation: isGraphql ? 'graphql' : (route?.operation.id ?? 'unknown'),
    token,
    login: site.tokens.get(token)?.login,
    body: parseBody(request.bytes),
    apiVersion: request.headers['x-github-api-version'],
  };

  function answer() {
    if (isGraphql) return graphql(site, entry);
    if (!route) throw new Violation('GitHub has no such route, or the stand-in lacks it', 404);

    checkVersion(entry.apiVersion, request.headers['user-agent']);

    const input = contract.checkRequest(route.operation, { ...entry, params: route.params });
    const call = { ...input, site, token, url: request.url, headers: request.headers };
    return metered(entry, call, () => respond(route.operation, call));
  }

  return { entry, answer };
}

/** Without one GitHub uses a default, which it may change. A test's own client may rely on that. */
function checkVersion(version, client = '') {
  if (version === API_VERSION || (!version && !client.startsWith('shipper-client'))) return;
  throw new Violation(`X-GitHub-Api-Version must be ${API_VERSION}`, 400);
}

/** Text that is not JSON stays text, which no schema accepts. */
function parseBody(bytes) {
  if (bytes.length === 0) return undefined;
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return bytes.toString();
  }
}

function metered(entry, { site, token, headers }, work) {
  const grant = grantOf(site, token);
  if (!grant) return work();

  const budget = site.budget(grant);
  const writes = entry.method !== 'GET';
  const refusal = site.enforceLimits && budget.refusal(writes);
  if (refusal) return refusal;

  const reply = work();
  if (!writes && reply.status === 200) {
    const etag = `W/"${createHash('sha256').update(reply.body).digest('hex')}"`;
    if (headers['if-none-match'] === etag) {
      return { status: 304, headers: { etag, ...budget.headers() } };
    }
    reply.headers.etag = etag;
  }

  entry.counted = true;
  budget.spend(writes);
  return { ...reply, headers: { ...reply.headers, ...budget.headers() } };
}

function respond(operation, call) {
  const { status = 200, data, raw, headers } = outcome(HANDLERS[operation.id], call);
  if (raw) {
    return textReply(200, raw, { 'content-type': 'application/vnd.github.raw; charset=utf-8' });
  }

  // The description gives some errors a narrower form than GitHub sends, so they are not trimmed.
  const shaped = contract.checkReply(operation, status, data);
  return jsonReply(status, status >= 400 ? data : shaped, headers);
}

function outcome(handler, call) {
  const ignored = handler.unsupported?.find((name) => name in call.query);
  if (ignored) throw new Violation(`the stand-in cannot filter by ${ignored}`);

  try {
    return handler.answer(authorize(handler, call));
  } catch (error) {
    if (error instanceof HttpError) return error;
    throw error;
  }
}

function authorize(handler, call) {
  const { site, token, params } = call;
  const repository = params.repo && found(site.repository(params.owner, params.repo));
  if (handler.asApp) return { ...call, repository, app: appOf(site, token) };

  const grant = grantOf(site, token);
  if (token && !grant) throw new HttpError(401, 'Bad credentials');
  if (repository && !canSee(grant, repository)) throw new HttpError(404, 'Not Found');

  const authorized = { ...call, repository, grant, login: grant?.login };
  const needs = typeof handler.needs === 'function' ? handler.needs(authorized) : handler.needs;

  if (![needs ?? []].flat().every((need) => allows(grant, repository, need))) {
    throw forbidden(grant);
  }
  return authorized;
}
