// The Twirp service that @actions/artifact calls from inside a job.
import { createHash } from 'node:crypto';
import { Violation } from '../errors.js';
import { tokenIn } from '../model/tokens.js';
import { jsonReply } from '../replies.js';
import { downloadUrl, signedUrl } from './blobs.js';

const PREFIX = '/twirp/github.actions.results.api.v1.ArtifactService/';
const RETENTION = 90 * 24 * 3_600_000;

const failure = (status, code, msg) => jsonReply(status, { code, msg });
const MISSING = failure(404, 'not_found', 'artifact not found');

export function runtimeToken(repository, runId) {
  const { site } = repository;
  const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

  const claims = { scp: `Actions.Results:${runId}:${site.nextId()}` };
  const token = [encode({ typ: 'JWT', alg: 'none' }), encode(claims), 'unsigned'].join('.');

  site.runtimeTokens.set(token, { repository, runId, drafts: new Map() });
  return token;
}

export function artifactService(site, request) {
  if (!request.url.pathname.startsWith(PREFIX)) return undefined;

  const method = request.url.pathname.slice(PREFIX.length);
  const body = JSON.parse(request.bytes.toString());

  function answer() {
    if (!METHODS[method]) throw new Violation('the artifact service has no such call', 404);

    const job = site.runtimeTokens.get(tokenIn(request.headers.authorization));
    if (!job) return failure(401, 'unauthenticated', 'invalid token');

    if (body.workflow_run_backend_id !== `${job.runId}`) {
      return failure(403, 'permission_denied', 'the token is for another run');
    }

    const ofRun = job.repository.artifacts.filter(
      (artifact) => artifact.runId === job.runId && !artifact.isExpired(),
    );
    const named = ofRun.find(({ name }) => name === body.name);
    return METHODS[method]({ ...job, site, body, ofRun, named });
  }

  return { entry: { kind: 'artifact', operation: `artifact/${method}`, body }, answer };
}

const METHODS = {
  CreateArtifact({ site, repository, body, named, drafts }) {
    if (repository.settings.artifactQuotaFull) {
      return failure(403, 'permission_denied', 'insufficient usage to create artifact');
    }
    if (named) {
      const message = 'an artifact with this name already exists on the workflow run';
      return failure(409, 'already_exists', message);
    }

    const draft = { blocks: new Map(), type: body.mime_type ?? 'application/zip' };
    // The job reckoned the expiry by the real clock, or by the stand-in's if that is in the past.
    const askedAt = Math.min(Date.now(), site.now());
    draft.lifetime = body.expires_at ? Date.parse(body.expires_at) - askedAt : RETENTION;
    drafts.set(body.name, draft);
    return jsonReply(200, { ok: true, signed_upload_url: signedUrl(site, body.name, draft) });
  },

  FinalizeArtifact({ site, repository, runId, body, named, drafts }) {
    const { bytes, type, lifetime } = drafts.get(body.name) ?? {};
    if (!bytes) return MISSING;
    if (named) return jsonReply(200, { ok: true, artifact_id: `${named.id}` });

    const digest = `sha256:${createHash('sha256').update(bytes).digest('hex')}`;
    if (Number(body.size ?? 0) !== bytes.length || (body.hash && body.hash !== digest)) {
      throw new Violation('the size or digest is not that of the upload');
    }

    const artifact = {
      id: site.nextId(),
      runId,
      jobId: body.workflow_job_run_backend_id,
      name: body.name,
      bytes,
      type,
      digest,
      createdAt: site.timestamp(),
      expiresAt: site.now() + lifetime,
      isExpired: () => artifact.expiresAt <= site.now(),
    };
    repository.artifacts.push(artifact);
    return jsonReply(200, { ok: true, artifact_id: `${artifact.id}` });
  },

  ListArtifacts({ body, ofRun }) {
    const artifacts = ofRun
      .filter(({ name }) => (body.name_filter ?? name) === name)
      .filter(({ id }) => Number(body.id_filter ?? id) === id)
      .map((artifact) => ({
        workflow_run_backend_id: `${artifact.runId}`,
        workflow_job_run_backend_id: artifact.jobId,
        database_id: `${artifact.id}`,
        name: artifact.name,
        size: `${artifact.bytes.length}`,
        digest: artifact.digest,
        created_at: artifact.createdAt,
      }));

    return jsonReply(200, { artifacts });
  },

  GetSignedArtifactURL({ site, named }) {
    return named ? jsonReply(200, { signed_url: downloadUrl(site, named) }) : MISSING;
  },

  DeleteArtifact({ repository, named }) {
    if (!named) return MISSING;

    repository.artifacts = repository.artifacts.filter((artifact) => artifact !== named);
    return jsonReply(200, { ok: true, artifact_id: `${named.id}` });
  },
};
