// However a worker is ended, nothing of it survives and nothing else is touched.

import { delimiter, resolve } from 'node:path';
import { startModel } from '../../support/model/model.js';
import { someOf } from '../../support/sample.js';
import { git, until } from '../../support/scratch.js';
import { ESCAPES, living } from '../../support/stopping/busy-agent.js';
import { bystander, desk } from '../../support/stopping/desk.js';

/** Each has the limit that its worker starts with, and what a maintainer then does. */
const ENDS = [
  ['a timeout', 0.3, 'timed_out', ({ shipper }) => shipper('advance', 1)],
  ['a stop', 0, 'stopped', ({ shipper }) => shipper('stop', 1)],
  ['a force stop', 0, 'stopped', ({ forceStop }) => forceStop()],
];

describe.each(ENDS)('%s', (_, agentTimeoutMinutes, status, end) => {
  test("ends every kind of child, and leaves another issue's worker alone", async () => {
    const escapes = Object.values(ESCAPES);
    const bench = await desk({ issues: 2, escapes, settings: { maxAttempts: 1 } });
    const { agent, begin, configure, record, shipper } = bench;
    const unrelated = bystander();

    const other = await begin('advance', 2);
    await until(() => agent.processes(2).length > escapes.length);
    const others = agent
      .processes(2)
      .map(({ pid }) => expect.objectContaining({ pid, suspended: false }));

    configure({ agentTimeoutMinutes });
    await begin();
    await until(() => agent.processes().length > escapes.length);
    await end(bench);

    expect(record().run.status).toBe(status);
    expect(agent.processes()).toEqual([]);
    expect(unrelated.isUntouched()).toBe(true);
    expect(agent.processes(2)).toEqual(expect.arrayContaining(others));
    expect(record(2).holder).toEqual(other);

    agent.mark('finish');
    await until(() => !record(2).holder);
    expect((await shipper.json('status', 2)).stage).toBe('implemented');
    expect(agent.processes(2)).toEqual([]);
  });
});

describe.each(someOf(ENDS, 1))('%s', (_, agentTimeoutMinutes, status, end) => {
  test('ends Claude Code in the middle of a long command, and keeps its file', async () => {
    const nap = `sleep 100.${process.pid}`;
    const model = await startModel([{ bash: `echo begun > draft; (setsid ${nap} &); ${nap}` }]);
    const naps = () => living().filter(({ command }) => command === nap);

    try {
      const PATH = resolve('.tools/agents/node_modules/.bin') + delimiter + process.env.PATH;
      const commands = { default: { agent: 'claude' } };
      const settings = { commands, maxAttempts: 1, agentTimeoutMinutes: agentTimeoutMinutes * 2 };
      const bench = await desk({ settings, env: { PATH, ...model.env } });

      await bench.shipper('advance', 1, '--no-wait');
      await until(() => naps().length === 2);
      const supervisor = bench.record().holder.place.pid;
      const children = living().filter(({ parent }) => parent === supervisor);
      const claude = children.find(({ command }) => command.includes('claude'));

      await end(bench);
      const { run } = bench.record();

      expect(run.status).toBe(status);
      expect(naps()).toEqual([]);
      expect(living().map(({ pid }) => pid)).not.toContain(claude.pid);
      expect(git(bench.folder, 'show', `${run.kept.ref}:draft`)).toBe('begun');
    } finally {
      await model.close();
    }
  });
});
