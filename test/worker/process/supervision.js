import { randomUUID } from 'node:crypto';
import { logText } from '../../../src/text/session/log-text.js';
import { killTree } from '../../../src/worker/process/tree.js';

const nonces = [];

afterEach(() => Promise.all(nonces.splice(0).map(killTree)));

/** A holder's supervision, with its buttons and its log. Its tree ends with the test. */
export function supervise(overrides = {}) {
  const stop = new AbortController();
  const kill = new AbortController();
  const log = {
    text: '',
    events: [],
    write: (text) => (log.text += text),
    add(event) {
      log.events.push(event);
      log.write(logText(event));
    },
  };

  const supervision = {
    nonce: randomUUID(),
    stop: stop.signal,
    kill: kill.signal,
    graceMs: 100,
    env: { PATH: process.env.PATH },
    log,
    ...overrides,
  };
  nonces.push(supervision.nonce);

  return { ...supervision, askToStop: () => stop.abort(), forceStop: () => kill.abort() };
}
