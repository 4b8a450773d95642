// Starts a turn of a real CLI on a machine of its own: an empty home and a new workspace.

import { delimiter, resolve } from 'node:path';
import { createAgent } from '../../../src/worker/agents/create-agent.js';
import { openSandbox } from '../../../src/worker/sandbox/sandbox.js';
import { scratchFolder, scratchRepository } from '../../support/scratch.js';
import { turnWith } from '../../worker/agents/turn.js';
import { supervise } from '../../worker/process/supervision.js';

const TOOLS = ['.tools/agents/node_modules/.bin', '.tools/conda/bin'].map((path) => resolve(path));
const PATH = [...TOOLS, process.env.PATH].join(delimiter);

/** Copilot CLI unpacks itself there. */
let cache;
beforeAll(() => void (cache = scratchFolder()));

/** `toolchain` is a folder with the project's own programs. */
export function startTurn(model, agent, options = {}) {
  const {
    env,
    files,
    home = scratchFolder(),
    toolchain,
    modelName,
    choice,
    ...overrides
  } = options;

  const machine = {
    PATH: toolchain ? toolchain + delimiter + PATH : PATH,
    HOME: home,
    XDG_CACHE_HOME: cache,
    // The model's server is no proxy, so nothing that a CLI sends elsewhere leaves this machine.
    HTTPS_PROXY: model.url,
    NO_PROXY: '127.0.0.1,localhost',
    npm_config_offline: 'true',
  };
  const turn = turnWith({
    workspace: scratchRepository(files),
    supervision: supervise({ env: machine, graceMs: 10_000 }),
    ...overrides,
  });
  const host = { env: { PATH, ...model.env, CLAUDE_CODE_MAX_RETRIES: '2', ...env }, checkout: '.' };
  const done = createAgent({ agent, model: modelName, ...choice }, host).takeTurn(turn);

  return { ...turn, done };
}

/** The caller closes the sandbox. */
export async function sandboxFor(env, options) {
  const site = { env: { PATH, ...env }, checkout: '.', privateFolders: [], log() {} };
  const sandbox = await openSandbox(
    { allowHosts: [], extraHosts: [], readPaths: [], ...options },
    { ...site, scratchDir: scratchFolder() },
  );
  return { sandbox, supervision: supervise({ env: { PATH }, graceMs: 10_000, sandbox }) };
}
