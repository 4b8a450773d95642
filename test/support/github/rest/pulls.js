import { editIssue, setState } from '../model/issues.js';
import { readMergeability } from '../model/merge-box.js';
import {
  changeBase,
  changedFiles,
  commitsOf,
  findPull,
  follow,
  isPull,
  openPull,
} from '../model/pulls.js';
import { commitView } from '../views/commits.js';
import { pullView } from '../views/pulls.js';
import { fits, inState, paged, sorted } from './lists.js';

const FILES_LISTED = 3000;

export const pullIn = ({ repository, params }) => findPull(repository, params.pull_number);

export const pullOperations = {
  'pulls/create': {
    needs: ['pull_requests:write', 'contents:read'],
    answer({ repository, body: { head, base, title = '', body, draft }, login }) {
      const branch = head.replace(`${repository.owner}:`, '');
      const pull = openPull(repository, { head: branch, base, title, body, draft }, login);
      return { status: 201, data: pullView(repository, pull) };
    },
  },

  'pulls/list': {
    needs: 'pull_requests:read',
    answer(call) {
      const { repository, query } = call;
      const { sort = 'created', direction = sort === 'created' ? 'desc' : 'asc' } = query;

      // GitHub silently drops a `head` filter that does not name the owner.
      const head = query.head?.includes(':') ? query.head : undefined;

      const pulls = inState(repository.issues.filter(isPull), query.state)
        .filter((pull) => fits(head, `${pull.fork ?? repository.owner}:${pull.head}`))
        .filter((pull) => fits(query.base, pull.base));

      const view = (pull) => pullView(repository, follow(repository, pull));
      return paged(call, sorted(pulls, sort, direction), view);
    },
  },

  'pulls/get': {
    needs: 'pull_requests:read',
    answer(call) {
      const pull = pullIn(call);
      const data = pullView(call.repository, pull);
      const { mergeable, state } = readMergeability(call.repository, pull);
      return { data: { ...data, mergeable, mergeable_state: state } };
    },
  },

  'pulls/update': {
    needs: 'pull_requests:write',
    answer(call) {
      const { repository, body, login } = call;
      const pull = editIssue(repository, pullIn(call), body, login);

      if (body.state) setState(repository, pull, body.state, login);
      if (body.base) changeBase(repository, pull, body.base, login);
      return { data: pullView(repository, follow(repository, pull)) };
    },
  },

  'pulls/list-files': {
    needs: 'pull_requests:read',
    answer(call) {
      const files = changedFiles(call.repository, pullIn(call)).slice(0, FILES_LISTED);
      return paged(call, files, (file) => file);
    },
  },

  'pulls/list-commits': {
    needs: 'pull_requests:read',
    answer(call) {
      const commits = commitsOf(call.repository, pullIn(call));
      return paged(call, commits, (sha) => commitView(call.repository, sha));
    },
  },
};
