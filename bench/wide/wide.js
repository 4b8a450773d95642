// Each feature through each interface, at the usual size and at ten times that. The time is the
// processor's, with that of every child process, so other work on the machine changes it little.

import { featuresOf } from './features.js';
import { interfacesOf } from './interfaces.js';
import { openRepository } from './repository.js';

const SCALE = 10;

const UNITS = { ms: 'ms', mb: 'MB', requests: 'requests', prompt: 'characters of prompt' };

export async function wide() {
  if (process.platform !== 'linux') return [];

  const [usual, large] = [await costsAt(1), await costsAt(SCALE)];

  return [...usual].map(([what, before]) => {
    const after = large.get(what);
    const kinds = Object.keys(UNITS).filter((kind) => before[kind] > 0);
    const changes = kinds.map((kind) => `${before[kind]} to ${after[kind]} ${UNITS[kind]}`);

    return {
      what: `${what}: ${changes.join(', ')}`,
      value: Math.max(...kinds.map((kind) => after[kind] / before[kind])),
      atMost: SCALE,
      unit: '× the usual, at worst',
    };
  });
}

async function costsAt(scale) {
  const repository = await openRepository(scale);
  const { actions, github } = repository;
  const { cli, mcp, bot, comment, event } = await interfacesOf(repository);
  const costs = new Map();

  async function measure(what, act) {
    const { result, ...cost } = await costOf(repository, act);
    if (cost.ms > 0) costs.set(what, cost);
    return result;
  }

  /** Runs that were dispatched meanwhile are gone with it. */
  async function andUndo(undo, act) {
    await act();

    for (const run of actions.waiting()) run.begun = true;
    undo();
  }

  async function onGitHub({ name, stage, ...feature }) {
    const [how, give, input] = feature.event
      ? ['by its event', event, feature.event]
      : ['by comment', comment, feature.comment];

    const run = await measure(`${name}, ${how}`, () => give(input));
    await measure(`${name}, in the jobs that follow`, () => run.finish().then(actions.drain));

    const reached = actions.record(input[0]).stage;
    if (stage && reached !== stage) throw new Error(`${name} has led to ${reached}.`);
  }

  for (const feature of featuresOf(repository)) {
    const undo = github.save();
    const ways = [
      ['in the CLI', cli, feature.cli],
      ['over MCP', mcp, feature.mcp],
      ['by the hosted bot', bot, feature.comment],
    ];
    for (const [how, give, input] of ways.filter(([, , given]) => given)) {
      await andUndo(undo, () => measure(`${feature.name}, ${how}`, () => give(input)));
    }

    if (feature.isAside) await andUndo(undo, () => onGitHub(feature));
    else if (feature.comment ?? feature.event) await onGitHub(feature);
  }

  await measure('a sweep', () => actions.sweep().finish());
  await actions.close();
  return costs;
}

async function costOf({ github, agent, meter }, act) {
  const [requests, turns] = [github.requests.length, agent.turns().length];

  const usage = await meter.measure(act);
  const prompts = agent.turns().slice(turns);

  return {
    ...usage,
    requests: github.requests.slice(requests).filter(({ kind }) => kind === 'rest').length,
    prompt: Math.max(0, ...prompts.map(({ prompt }) => prompt.length)),
  };
}
