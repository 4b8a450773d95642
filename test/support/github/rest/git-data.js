import { found, HttpError } from '../errors.js';
import { NO_COMMIT } from '../model/branches.js';
import { identityOf, writeCommit, writeSignedCommit } from '../model/commits.js';
import { branchesMoved, FORKS } from '../model/pulls.js';
import { WORKFLOWS } from '../model/runs.js';
import { allows, forbidden } from '../model/tokens.js';
import { listTree, typeOf, writeBlob, writeTree } from '../model/trees.js';
import { gitCommitView } from '../views/commits.js';

const reading = (answer) => ({ needs: 'contents:read', answer });
const writing = (answer) => ({ needs: 'contents:write', answer });

const refView = (ref, sha) => ({ ref, object: { type: 'commit', sha } });
const treeView = (bare, sha, recursive) => ({
  sha,
  truncated: false,
  tree: listTree(bare, sha, recursive),
});

export const gitDataOperations = {
  'git/create-blob': writing(({ repository, body: { content, encoding = 'utf-8' } }) => {
    if (!['utf-8', 'base64'].includes(encoding)) {
      throw new HttpError(422, "encoding must be 'utf-8' or 'base64'");
    }
    return {
      status: 201,
      data: { sha: writeBlob(repository.bare, Buffer.from(content, encoding)) },
    };
  }),

  'git/get-blob': reading(({ repository: { bare }, params: { file_sha: sha } }) => {
    if (typeOf(bare, sha) !== 'blob') throw new HttpError(404, 'Not Found');

    const bytes = bare.bytes(['cat-file', 'blob', sha]);
    const content = bytes.toString('base64').replaceAll(/.{1,60}/g, '$&\n');
    return { data: { sha, size: bytes.length, encoding: 'base64', content } };
  }),

  'git/create-tree': writing((call) => {
    const { repository, body } = call;
    if (body.tree.some(({ path }) => path?.startsWith(`${WORKFLOWS}/`))) demandWorkflows(call);

    const sha = writeTree(repository.bare, body.base_tree, body.tree);
    return { status: 201, data: treeView(repository.bare, sha) };
  }),

  'git/get-tree': reading(({ repository: { bare }, params, query }) => {
    const name = `${params.tree_sha}^{tree}`;
    const sha = found(bare.ask(['rev-parse', '--verify', '--quiet', '--end-of-options', name]));
    return { data: treeView(bare, sha, 'recursive' in query) };
  }),

  'git/create-commit': writing(({ site, repository, grant, login, body }) => {
    const { tree, parents = [], message, author, committer, signature } = body;

    if (typeOf(repository.bare, tree) !== 'tree') {
      throw new HttpError(422, 'Tree SHA does not exist');
    }
    if (parents.some((parent) => typeOf(repository.bare, parent) !== 'commit')) {
      throw new HttpError(422, 'Parent SHA does not exist or is not a commit object');
    }

    // GitHub signs only for a bot, and only a commit that claims to be nobody else's.
    const signs = grant.kind !== 'user' && !author && !committer && !signature;
    const writer = author ?? identityOf(site, login);
    const people = { author: writer, committer: { ...writer, ...committer } };

    const sha = signs
      ? writeSignedCommit(repository, { tree, parents, message }, login)
      : writeCommit(repository, { tree, parents, message, signature, ...people });
    return { status: 201, data: gitCommitView(repository, sha) };
  }),

  'git/get-commit': reading(({ repository, params: { commit_sha: sha } }) => {
    if (typeOf(repository.bare, sha) !== 'commit') throw new HttpError(404, 'Not Found');
    return { data: gitCommitView(repository, sha) };
  }),

  'git/get-ref': reading(({ repository, params }) => {
    const ref = `refs/${params.ref}`;
    return { data: refView(ref, found(tipOf(repository, ref))) };
  }),

  'git/create-ref': writing((call) => {
    const { ref, sha } = call.body;

    if (!/^refs\/.+\/./.test(ref)) throw new HttpError(422, `${ref} is not a valid ref name.`);
    if (tipOf(call.repository, ref)) throw new HttpError(422, 'Reference already exists');
    return { status: 201, data: moveRef(call, ref, NO_COMMIT, sha) };
  }),

  'git/update-ref': writing((call) => ({
    data: moveRef(call, ...existingRef(call), call.body.sha),
  })),

  'git/delete-ref': writing((call) => {
    moveRef(call, ...existingRef(call), NO_COMMIT);
    return { status: 204 };
  }),
};

function tipOf({ bare }, ref) {
  return ref.startsWith(FORKS) ? undefined : bare.ask(['show-ref', '--verify', '--hash', ref]);
}

function existingRef({ repository, params }) {
  const ref = `refs/${params.ref}`;
  const sha = tipOf(repository, ref);
  if (!sha) throw new HttpError(422, 'Reference does not exist');
  return [ref, sha];
}

function demandWorkflows({ grant, repository }) {
  if (!allows(grant, repository, 'workflows:write')) throw forbidden(grant);
}

function moveRef(call, ref, from, to) {
  const { repository, body } = call;
  const { bare, protections } = repository;

  if (ref.startsWith('refs/pull/')) throw new HttpError(422, 'refs/pull/* is read-only.');
  if (protections.has(ref.replace('refs/heads/', ''))) {
    throw new HttpError(422, 'Changes must be made through a pull request.');
  }

  if (to !== NO_COMMIT) {
    if (typeOf(bare, to) !== 'commit') throw new HttpError(422, 'Object does not exist');
    if (from !== NO_COMMIT && !body.force && !bare.contains(to, from)) {
      throw new HttpError(422, 'Update is not a fast forward');
    }

    const newWorkflows = [
      'log',
      '-c',
      '--format=',
      '--name-only',
      to,
      '--not',
      '--all',
      '--',
      WORKFLOWS,
    ];
    if (bare.git(newWorkflows)) demandWorkflows(call);
  }

  if (bare.ask(['update-ref', ref, to, from]) === undefined) {
    throw new HttpError(422, 'Reference update failed');
  }
  branchesMoved(repository, [{ ref, from, to }]);
  return refView(ref, to);
}
