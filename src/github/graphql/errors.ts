// GraphQL reports a failure inside a 200. Given the status that REST has for the same cause, it is
// retried, waited for and explained like any other.

import * as z from 'zod';

const errorsSchema = z.array(
  z.object({
    type: z.string().optional(),
    path: z.array(z.union([z.string(), z.number()])).default([]),
    message: z.string(),
  }),
);

type QueryError = z.infer<typeof errorsSchema>[number];

const STATUSES: Partial<Record<string, number>> = {
  RATE_LIMIT: 429,
  RATE_LIMITED: 429,
  FORBIDDEN: 403,
  INSUFFICIENT_SCOPES: 403,
  NOT_FOUND: 404,
  INTERNAL: 500,
  SERVICE_UNAVAILABLE: 503,
};

/** The places where a reader expects a null. */
const MAY_BE_NULL = [
  // There are no workflows, or the dashboard was deleted.
  { types: ['NOT_FOUND'], at: /\.(file|dashboard)$/ },
  // The plan has no rulesets, or a check is by a private App.
  { types: ['FORBIDDEN'], at: /\.(rules|checkSuite\.app)$/ },
  // It is in a repository that the token cannot see.
  {
    types: ['NOT_FOUND', 'FORBIDDEN'],
    at: /\.(blockedBy|subIssues|closedByPullRequestsReferences|associatedPullRequests)\.nodes\./,
  },
  // The diff is too large to work out.
  { types: ['UNPROCESSABLE', 'SERVICE_UNAVAILABLE', ''], at: /\.pullRequest\.files$/ },
];

interface Reply {
  headers: object;
  data: { errors?: unknown; data?: { repository?: unknown } | null };
}

export function seesRepository(reply: Reply): boolean {
  return Boolean(reply.data.data?.repository);
}

/** Unless `mayLackSubject`, an issue or a pull request that is not found is a 404 too. */
export function throwQueryErrors(reply: Reply, { mayLackSubject }: { mayLackSubject: boolean }) {
  const error = errorsSchema
    .parse(reply.data.errors ?? [])
    .find((each) => !leavesNull(each) && !(mayLackSubject && lacksSubject(each)));
  delete reply.data.errors;
  if (!error) return;

  const { message } = error;
  const headers = { ...reply.headers, 'x-accepted-github-permissions': permissionsFor(error) };
  const response = { status: statusOf(error), headers, data: { message } };
  throw Object.assign(new Error(message), { response });
}

function lacksSubject({ type, path }: QueryError): boolean {
  return type === 'NOT_FOUND' && path.length === 2;
}

/** The rest of the reply is good. A check that cannot be read is not among these: it may be red. */
function leavesNull({ type = '', path }: QueryError): boolean {
  return MAY_BE_NULL.some(({ types, at }) => types.includes(type) && at.test(path.join('.')));
}

function statusOf({ type, message }: QueryError): number {
  // A query that crashed or took too long has no type, like one that is malformed.
  if (type === undefined && /went wrong|timeout|timed out/i.test(message)) return 500;
  return STATUSES[type ?? ''] ?? 422;
}

function permissionsFor({ path }: QueryError): string | undefined {
  if (path.includes('workflowRun')) return 'actions=read';
  if (path.includes('checkSuites')) return 'checks=read';
  return path.includes('statusCheckRollup') ? 'checks=read` and `statuses=read' : undefined;
}
