import { HttpError } from '../errors.js';
import { checksOf, statusesOf, suitesOf } from '../model/checks.js';
import { repositoryView } from '../views/accounts.js';
import { checkView, suiteView } from '../views/actions.js';
import { fits, paged } from './lists.js';

function commitIn({ repository, params }) {
  const sha = repository.bare.tip(params.ref);
  if (!sha) throw new HttpError(422, `No commit found for SHA: ${params.ref}`);
  return sha;
}

/** A commit with no status at all is `pending`. */
function combined(statuses) {
  const states = statuses.map(({ state }) => state);
  if (states.includes('failure') || states.includes('error')) return 'failure';
  return states.length === 0 || states.includes('pending') ? 'pending' : 'success';
}

export const checkOperations = {
  'checks/list-for-ref': {
    needs: 'checks:read',
    unsupported: ['app_id'],
    answer(call) {
      const { repository, query } = call;
      const checks = checksOf(repository, commitIn(call)).filter(
        (check) => fits(query.check_name, check.name) && fits(query.status, check.status),
      );
      return paged(call, checks.reverse(), (check) => checkView(repository, check), 'check_runs');
    },
  },

  'checks/list-suites-for-ref': {
    needs: 'checks:read',
    unsupported: ['app_id', 'check_name'],
    answer(call) {
      const suites = suitesOf(call.repository, commitIn(call));
      return paged(call, suites, (suite) => suiteView(call.repository, suite), 'check_suites');
    },
  },

  'repos/get-combined-status-for-ref': {
    needs: 'statuses:read',
    answer(call) {
      const sha = commitIn(call);
      const statuses = statusesOf(call.repository, sha);

      const view = (status) => ({ ...status, created_at: status.at, updated_at: status.at });
      const { data, headers } = paged(call, statuses, view, 'statuses');

      const repository = repositoryView(call.repository);
      return { data: { ...data, sha, state: combined(statuses), repository }, headers };
    },
  },
};
