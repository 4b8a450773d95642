import { Violation } from '../errors.js';
import { errorReply, jsonReply } from '../replies.js';

const VIEWER = /^(query\w*)?\{viewer\{login\}\}$/;
const EDITED =
  /^query\([^)]*\)\{repository\(owner:\$owner,name:\$repo\)\{issue\(number:\$number\)\{lastEditedAt\}\}\}$/;

/** The two queries that REST has no answer to. */
export function graphql(site, grant, { query = '', variables } = {}) {
  const compact = query.replace(/\s/g, '');
  if (!VIEWER.test(compact) && !EDITED.test(compact)) {
    throw new Violation("the stand-in answers only `viewer` and an issue's `lastEditedAt`");
  }

  if (!grant) return errorReply(401, 'Bad credentials');
  if (VIEWER.test(compact)) return jsonReply(200, { data: { viewer: { login: grant.login } } });

  const { owner, repo, number } = variables;
  const { editedAt = null } = site
    .repository(owner, repo)
    .issues.find((each) => each.number === number);
  return jsonReply(200, { data: { repository: { issue: { lastEditedAt: editedAt } } } });
}
