import { grantOf } from '../model/tokens.js';
import { errorReply, jsonReply, pointLimitReply } from '../replies.js';

/** Most tests ask nothing else, and so never load the schema. */
const VIEWER = /^\s*(query\s*\w*\s*)?\{\s*viewer\s*\{\s*login\s*\}\s*\}\s*$/;

export async function graphql(site, entry) {
  const { token, body } = entry;
  const grant = grantOf(site, token);
  if (!grant) return errorReply(401, token ? 'Bad credentials' : 'Requires authentication');

  const lacking = grant.repository.settings.lacks.find((field) => body.query.includes(`${field}(`));
  if (lacking) {
    const message = `Field '${lacking}' doesn't exist on type 'Issue'`;
    return jsonReply(200, { errors: [{ message, extensions: { code: 'undefinedField' } }] });
  }

  const engine = VIEWER.test(body?.query) ? viewerOnly : await import('../graphql/run.js');
  const { errors, document, cost, nodeCount, writes } =
    typeof body?.query === 'string'
      ? engine.examine(body)
      : { errors: [{ message: 'A query attribute must be specified and must be a string.' }] };

  const budget = site.budget(grant, 'graphql');
  if (errors) {
    site.violations.push(...errors.map(({ message }) => `GraphQL: ${message}`));
    return jsonReply(200, { errors }, budget.headers());
  }

  // Mutations share the secondary limit on writes with REST.
  const rest = site.budget(grant);
  if (site.enforceLimits && budget.isSpent()) return pointLimitReply(budget.headers());
  const refusal = site.enforceLimits && writes && rest.writeRefusal();
  if (refusal) return refusal;

  entry.cost = cost;
  budget.spend(false, cost);
  if (writes) rest.spend(true, 0);

  const { limit, used, remaining, resetAt } = budget.state();
  const rateLimit = { cost, nodeCount, limit, used, remaining, resetAt: site.timestamp(resetAt) };
  const result = await engine.run({ site, grant, rateLimit }, document, body);
  return jsonReply(200, result, budget.headers());
}

const viewerOnly = {
  examine: () => ({ cost: 1 }),
  run: ({ grant }) => ({ data: { viewer: { login: grant.login } } }),
};
