import { startActions } from '../support/actions/index.js';
import { scriptedAgent } from '../support/agent.js';

const started = [];
afterEach(() => Promise.all(started.splice(0).map((actions) => actions.close())));

/** A repository that uses Shipper, with issue 1 open and an agent that takes `turn`. */
export async function scene({ turn, settings = {}, ...options } = {}) {
  const agent = scriptedAgent(turn);
  const actions = await startActions({
    settings: typeof settings === 'string' ? settings : { ...agent.settings, ...settings },
    ...options,
  });
  started.push(actions);

  const { github } = actions;
  github.openIssue({ title: 'Add an export', body: 'People want their data.' });

  /** What Shipper has posted there, with this in it. */
  const posted = (text = '', number = 1) =>
    github
      .comments(number)
      .map(({ body }) => body)
      .filter((body) => body.startsWith('<!-- shipper:') && body.includes(text));

  return { actions, github, agent, posted };
}

/** An agent that stays at work until the test ends, and ignores a polite request to end. */
export async function stubbornTurn(_, { mark, waitFor }) {
  process.on('SIGTERM', () => undefined);
  mark('started');
  await waitFor('never');
}

export function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

export function conclusions({ jobs }) {
  return Object.values(jobs).map(({ conclusion }) => conclusion);
}
