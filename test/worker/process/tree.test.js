import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startOf, thisProcess } from '../../../src/worker/process/identity.js';
import { markingVariables } from '../../../src/worker/process/mark.js';
import { runSupervised } from '../../../src/worker/process/run.js';
import { processTable } from '../../../src/worker/process/table.js';
import { findTree, killTree, ProcessTree } from '../../../src/worker/process/tree.js';
import { scratchFolder, until } from '../../support/scratch.js';
import { supervise } from './supervision.js';

const SUPERVISOR = [process.execPath, '--import', 'tsx', 'test/worker/process/supervisor.js'];

/** Prints its pid once it has become what its launcher makes of it. */
const SLEEPER = `sh -c 'echo pid $$; exec sleep 300'`;
const ESCAPEE = `(setsid env -i ${SLEEPER} &)`;

const onLinux = process.platform === 'linux' ? describe : describe.skip;
const children = [];

afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')));

function startBare([command, ...args], options) {
  const child = spawn(command, args, options);
  const log = { text: '' };
  child.stdout.on('data', (text) => (log.text += text));
  children.push(child);
  return { child, log };
}

function startTree(script, options) {
  const supervision = supervise();
  const program = { command: 'sh', args: ['-c', script], cwd: process.cwd(), ...options };
  return { ...supervision, done: runSupervised(program, supervision) };
}

function pidsOf({ log }, count = 1) {
  return until(() => {
    const pids = [...log.text.matchAll(/pid (\d+)\n/g)].map(([, pid]) => Number(pid));
    return pids.length >= count && pids;
  });
}

const living = (pids) => pids.filter((pid) => startOf(pid));

onLinux('with the resource-limit mark', () => {
  const HARD_TO_KILL = [
    `trap '' TERM; ${SLEEPER} &`,
    `(${SLEEPER} &);`,
    `setsid ${SLEEPER} &`,
    `env -i ${SLEEPER} &`,
    `${ESCAPEE};`,
    'echo pid $$; wait',
  ].join(' ');

  test.each([
    ['a stop', (tree) => tree.askToStop()],
    ['a force stop', (tree) => tree.forceStop()],
    ['the nonce alone', (tree) => killTree(tree.nonce)],
  ])('%s ends every kind of child, and nothing else', async (_, end) => {
    const { child: unrelated } = startBare(['sleep', '300']);
    const other = startTree(HARD_TO_KILL);
    const tree = startTree(HARD_TO_KILL);
    const [pids, otherPids] = [await pidsOf(tree, 6), await pidsOf(other, 6)];
    expect(findTree(tree.nonce).sort()).toEqual(pids.sort());

    await end(tree);
    await tree.done;

    expect(living(pids)).toEqual([]);
    expect(living([unrelated.pid, ...otherPids])).toHaveLength(7);
  });

  test('a timeout ends every kind of child', async () => {
    const tree = startTree(HARD_TO_KILL, { timeoutMs: 500 });

    expect((await tree.done).end).toBe('timeout');
    expect(living(await pidsOf(tree, 0))).toEqual([]);
  });

  test('a tree that keeps forking is ended', async () => {
    const tree = startTree(`for i in $(seq 300); do ${ESCAPEE}; done; sleep 300`);
    await pidsOf(tree, 20);

    expect(await killTree(tree.nonce)).toEqual({
      survivors: [],
      method: 'resource-limit mark, environment marker and descent, through /proc',
    });
    await tree.done;
    expect(living(await pidsOf(tree))).toEqual([]);
  });

  test('a process that keeps moving to a new pid is ended', async () => {
    const file = join(scratchFolder(), 'hops');
    const hop = `hop() { echo $1 >> ${file}; if [ $1 -lt 5000 ]; then hop $(($1 + 1)) & fi; }`;
    const tree = startTree(`bash -c '${hop}; hop 1'; echo pid $$; sleep 300`);
    await pidsOf(tree);

    tree.forceStop();
    await tree.done;
    const hops = readFileSync(file, 'utf8');
    await startTree('sleep 0.1').done;

    expect(readFileSync(file, 'utf8')).toBe(hops);
  });

  test('an agent whose supervisor was killed can still be ended', async () => {
    const { nonce } = supervise();
    const supervisor = startBare([...SUPERVISOR, nonce, `${ESCAPEE}; exec ${SLEEPER}`]);
    const pids = await pidsOf(supervisor, 2);
    expect(findTree(nonce)).not.toContain(supervisor.child.pid);

    supervisor.child.kill('SIGKILL');
    await once(supervisor.child, 'exit');
    expect(living(pids)).toEqual(pids);

    expect((await killTree(nonce)).survivors).toEqual([]);
    expect(living(pids)).toEqual([]);
  });

  test('a Shipper inside a tree has a tree of its own, which is also part of the outer one', async () => {
    const { nonce } = supervise();
    const script = `${ESCAPEE}; exec ${SLEEPER}`;
    const outer = startTree(`${SUPERVISOR.join(' ')} ${nonce} "$SCRIPT"`, {
      env: { SCRIPT: script },
    });
    const pids = await pidsOf(outer, 2);

    expect(findTree(nonce).sort()).toEqual(pids.sort());
    expect(findTree(outer.nonce)).toEqual(expect.arrayContaining(pids));
  });
});

describe.each([
  ['/proc', 'linux'],
  ['ps', 'darwin'],
])('without the resource-limit mark, through %s', (_, platform) => {
  test('the marker, descent and the process group find the tree', async () => {
    const tree = new ProcessTree(supervise().nonce, processTable(platform));
    const env = { PATH: process.env.PATH, ...markingVariables(tree.mark) };
    const script = `set -m; env -i ${SLEEPER} & (${SLEEPER} &); set +m; (env -i ${SLEEPER} &); wait`;
    const { child: unrelated } = startBare(['sleep', '300']);
    const pids = await pidsOf(startBare(['bash', '-c', script], { env, detached: true }), 3);

    expect((await tree.kill()).survivors).toEqual([]);
    expect(living([...pids, unrelated.pid])).toEqual([unrelated.pid]);
  });

  test('a pid that now belongs to another process is left alone', async () => {
    const { child } = startBare(['sleep', '300'], { detached: true });
    const table = processTable(platform);
    const tree = new ProcessTree('earlier', { ...table, get: () => ({ started: 'long ago' }) });
    tree.adopt(child.pid);

    expect(tree.signal('SIGKILL')).toEqual([]);
    expect(startOf(child.pid)).toBeDefined();
  });

  test('a zombie counts as gone', async () => {
    const parent = startBare(['sh', '-c', `sleep 0.1 & echo pid $!; exec sleep 300`]);
    const [pid] = await pidsOf(parent);
    await until(() => !processTable(platform).get(pid));

    expect(process.kill(pid, 0)).toBe(true);
  });
});

test('this process has a lasting identity', () => {
  expect(thisProcess()).toMatchObject({
    pid: process.pid,
    started: startOf(process.pid),
  });
  expect(startOf(1)).not.toBe(startOf(process.pid));
});

test('Windows is refused, with a way out', () => {
  expect(() => processTable('win32')).toThrow(
    expect.objectContaining({ code: 'unsupported', message: expect.stringContaining('WSL') }),
  );
});
