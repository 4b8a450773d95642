import { basename, dirname } from 'node:path/posix';
import { found, HttpError } from '../errors.js';
import { needsPullRequest, rulesetOf } from '../model/rules.js';
import { allows } from '../model/tokens.js';
import { repositoryView, rightsOf, userView } from '../views/accounts.js';
import { paged } from './lists.js';

export const repositoryOperations = {
  'repos/get': {
    needs: 'metadata:read',
    answer({ repository, grant }) {
      const { mergeMethods, deleteBranchOnMerge, squashTitle, squashMessage } = repository.settings;

      // The description says that only those who may write contents see the merge settings.
      const merging = allows(grant, repository, 'contents:write') && {
        allow_merge_commit: mergeMethods.includes('merge'),
        allow_squash_merge: mergeMethods.includes('squash'),
        allow_rebase_merge: mergeMethods.includes('rebase'),
        delete_branch_on_merge: deleteBranchOnMerge,
        squash_merge_commit_title: squashTitle,
        squash_merge_commit_message: squashMessage,
      };

      // An installation has no role, so all of these are false whatever its token may do.
      const role = grant?.kind === 'user' ? (repository.roleOf(grant.login) ?? 'read') : undefined;
      return { data: { ...repositoryView(repository), ...merging, permissions: rightsOf(role) } };
    },
  },

  'repos/get-content': {
    needs: 'contents:read',
    answer({ repository, params, query: { ref = repository.defaultBranch }, headers }) {
      const { bare } = repository;
      const path = params.path.replace(/\/$/, '');

      const commit = bare.tip(ref);
      if (!commit) throw new HttpError(404, `No commit found for the ref ${ref}`);

      const children = bare.list(commit, path);
      if (children) return { data: children.map((entry) => entryView(path, entry)) };

      const bytes = found(bare.read(commit, path));
      if (headers.accept?.includes('.raw')) return { raw: bytes };

      const folder = path.includes('/') ? dirname(path) : '';
      const entry = bare.list(commit, folder).find(({ name }) => name === basename(path));
      const content = bytes.toString('base64').replaceAll(/.{1,60}/g, '$&\n');
      return { data: { ...entryView(folder, entry), encoding: 'base64', content } };
    },
  },

  'repos/list-activities': {
    needs: 'contents:read',
    unsupported: ['direction', 'before', 'after', 'actor', 'time_period', 'activity_type'],
    answer({ repository, query }) {
      const moves = repository.activity
        .map(({ by, ...move }, index) => {
          const actor = by ? userView(repository, by) : null;
          return { ...move, id: index + 1, activity_type: 'push', actor };
        })
        .filter(({ ref }) => ref === (query.ref ?? ref));
      return { data: moves.reverse().slice(0, query.per_page ?? 30) };
    },
  },

  'repos/get-branch': {
    needs: 'contents:read',
    answer({ repository, params: { branch } }) {
      const sha = repository.bare.branch(branch);
      if (!sha) throw new HttpError(404, 'Branch not found');

      const rules = repository.protections.get(branch);
      const protection = {
        enabled: rules?.classic === true,
        required_status_checks: requiredChecks(rules?.classic ? rules.checks : []),
      };
      return { data: { name: branch, commit: { sha }, protected: Boolean(rules), protection } };
    },
  },

  'repos/get-branch-protection': {
    needs: 'administration:read',
    answer({ repository, params }) {
      const rules = repository.protections.get(params.branch);
      if (!rules?.classic) throw new HttpError(404, 'Branch not protected');

      const { checks, strict, reviews, signatures } = rules;
      const data = {
        required_signatures: { enabled: signatures },
        required_conversation_resolution: { enabled: rules.resolveThreads },
        ...((checks.length > 0 || strict) && {
          required_status_checks: { ...requiredChecks(checks), strict },
        }),
        ...(needsPullRequest(rules) && {
          required_pull_request_reviews: {
            required_approving_review_count: reviews,
            dismiss_stale_reviews: rules.dismissStale,
          },
        }),
      };
      return { data };
    },
  },

  'repos/get-branch-rules': {
    needs: 'metadata:read',
    answer(call) {
      const rules = call.repository.protections.get(call.params.branch);
      const source = {
        ruleset_source_type: 'Repository',
        ruleset_source: call.repository.fullName,
      };
      return paged(call, rulesetOf(rules), (rule) => ({ ...rule, ...source, ruleset_id: 1 }));
    },
  },
};

function entryView(folder, { type, sha, size, name }) {
  const path = folder ? `${folder}/${name}` : name;
  return { type: type === 'tree' ? 'dir' : 'file', sha, size, name, path };
}

function requiredChecks(contexts) {
  return { contexts, checks: contexts.map((context) => ({ context, app_id: null })) };
}
