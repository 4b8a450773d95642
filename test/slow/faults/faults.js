// A job's outside effects, and what can go wrong with each.

const killed = (job) => () => job.signal('SIGKILL');

/** Each gives the fields of a stand-in's fault, for the job that is to meet it. */
export const FAULTS = {
  // The status keeps the request from being carried out, and ends a git that outlived the job.
  'a kill just before': (job) => ({ before: killed(job), answer: 503 }),
  'a kill just after': (job) => ({ after: killed(job) }),
  'a 500': () => ({ answer: 500 }),
  'a 403 with retry-after': () => ({ answer: 403, retryAfter: 1 }),
  'a 429 with retry-after': () => ({ answer: 429, retryAfter: 1 }),
  'a hang': () => ({ answer: 'hang' }),
  'a lost reply': () => ({ answer: 'lost' }),
};

const OF_REQUESTS = ['a 500', 'a 403 with retry-after', 'a 429 with retry-after', 'a hang'];
const OF_WRITES = ['a kill just before', 'a kill just after', 'a lost reply'];

/** An effect is the nth request of its operation, which holds even where requests overlap. */
export function effectsIn(requests) {
  // Every git command opens with this request, which is no effect of its own.
  const effects = requests.filter(({ operation }) => operation !== 'git/advertise');

  return effects.map((request, index) => {
    const { operation } = request;
    const earlier = effects.slice(0, index).filter((each) => each.operation === operation);
    return { operation, skip: earlier.length, faults: faultsOf(request) };
  });
}

/** Time limits on artifact calls and git reads are too long for each to be waited out: see `hangs`. */
function faultsOf(request) {
  const isRequest = request.kind === 'rest' || request.operation === 'git/push';
  return [...(isRequest ? OF_REQUESTS : ['a 500']), ...(writes(request) ? OF_WRITES : [])];
}

function writes({ kind, method, operation, body }) {
  if (kind === 'git') return operation === 'git/push';
  if (kind === 'artifact') return /Create|upload|Finalize/.test(operation);
  return operation === 'graphql' ? /^\s*mutation/.test(body.query) : method !== 'GET';
}
