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

interface Reply {
  headers: object;
  data: { errors?: unknown };
}

export function throwQueryErrors(reply: Reply): void {
  const error = errorsSchema.parse(reply.data.errors ?? []).find((each) => !leavesNull(each));
  delete reply.data.errors;
  if (!error) return;

  const { message } = error;
  const headers = { ...reply.headers, 'x-accepted-github-permissions': permissionsFor(error) };
  const response = { status: statusOf(error), headers, data: { message } };
  throw Object.assign(new Error(message), { response });
}

/** Something in the repository does not exist, or its plan has no rulesets. The rest is good. */
function leavesNull({ type, path }: QueryError): boolean {
  if (type === 'NOT_FOUND') return path.length === 2 || path.at(-1) === 'file';
  return type === 'FORBIDDEN' && path.at(-1) === 'rules';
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
