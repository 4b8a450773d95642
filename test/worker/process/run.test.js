import { join } from 'node:path';
import { startOf } from '../../../src/worker/process/identity.js';
import { MAX_LINE_CHARACTERS } from '../../../src/core/ports/program.js';
import { runSupervised } from '../../../src/worker/process/run.js';
import { scratchFolder, until, writeFiles } from '../../support/scratch.js';
import { supervise } from './supervision.js';

const cwd = scratchFolder();

function shell(script, options = {}, supervision = supervise()) {
  return runSupervised({ command: 'sh', args: ['-c', script], cwd, ...options }, supervision);
}

describe('a program that ends by itself', () => {
  test('gives its status, its lines and a log of both streams', async () => {
    const supervision = supervise();
    const lines = [];
    const onLine = (line) => lines.push(line);
    const ran = await shell(
      `printf 'one\\r\\n\\ntwo'; echo oops >&2; exit 3`,
      { onLine },
      supervision,
    );

    expect(ran).toMatchObject({
      end: 'exited',
      exitCode: 3,
      tail: expect.stringContaining('oops'),
    });
    expect(lines).toEqual(['one', '', 'two']);
    expect(supervision.log.text.split(/\s+/).sort()).toEqual(['', 'one', 'oops', 'two']);
  });

  test('gives the signal that ended it', async () => {
    expect(await shell('kill -KILL $$')).toMatchObject({ end: 'exited', signal: 'SIGKILL' });
  });

  test('sees only the environment that it is given', async () => {
    const { tail } = await shell('echo "$OWN,$HOME"', { env: { OWN: 'given' } });

    expect(tail).toBe('given,');
  });

  test('is not waited for while its child holds stdout, and the child is killed', async () => {
    const ran = await shell('sleep 300 & echo $!');

    expect(ran).toMatchObject({ end: 'exited', exitCode: 0 });
    expect(startOf(Number(ran.tail))).toBeUndefined();
  });

  test('has an overlong line cut off, and a short tail', async () => {
    const lengths = [];
    const onLine = (line) => lengths.push(line.length);
    const { tail } = await shell('head -c 5000000 /dev/zero; echo; echo end', { onLine });

    expect(lengths).toEqual([MAX_LINE_CHARACTERS, 3]);
    expect(tail.length).toBeLessThanOrEqual(4000);
    expect(tail).toMatch(/end$/);
  });

  test('keeps a line whole in the log while the other stream speaks', async () => {
    const supervision = supervise();
    await shell('printf first-; echo other >&2; sleep 0.05; echo half', {}, supervision);

    expect(supervision.log.text).toContain('first-half');
  });
});

describe('input', () => {
  test.each(['cat | wc -c', 'cat /dev/stdin | wc -c'])(
    'reaches `%s` whole, and then ends',
    async (script) => {
      const ran = await shell(script, { input: 'é'.repeat(2_000_000) });

      expect(ran).toMatchObject({ tail: '4000000', inputRefused: false });
    },
  );

  test('is empty when there is none', async () => {
    expect(await shell('cat')).toMatchObject({ exitCode: 0, inputRefused: false });
  });

  test.each([1, 1_000_000])('of %d bytes is known to be unread', async (size) => {
    expect((await shell('exec 0<&-', { input: 'x'.repeat(size) })).inputRefused).toBe(true);
  });
});

describe('a program that cannot start', () => {
  writeFiles(cwd, { 'plain.txt': 'words', 'orphan.sh': '#!/no/such/interpreter\n' });

  test.each([
    ['no-such-program', cwd, /^spawn no-such-program ENOENT$/],
    ['./plain.txt', cwd, /^spawn \.\/plain.txt EACCES$/],
    ['./orphan.sh', cwd, /orphan.sh.*(No such file|ENOENT)/],
    ['sh', join(cwd, 'missing'), /missing/],
    ['nul\0', cwd, /null bytes/],
  ])('%j says why', async (command, folder, reason) => {
    const ran = await runSupervised({ command, args: [], cwd: folder }, supervise());

    expect(ran).toMatchObject({ end: 'unstartable', tail: expect.stringMatching(reason) });
  });
});

describe('ending a program', () => {
  async function running(script, overrides) {
    const supervision = supervise(overrides);
    const done = shell(script, {}, supervision);
    await until(() => supervision.log.text.includes('ready'));
    return { ...supervision, done };
  }

  const TIDY = `trap 'echo tidied; exit 0' TERM; echo ready; sleep 300 & wait`;
  const STUBBORN = `trap '' TERM; echo ready; sleep 300`;
  const HOUR = 3_600_000;

  test('a timeout ends it', async () => {
    expect(await shell('sleep 300', { timeoutMs: 50 })).toMatchObject({
      end: 'timeout',
      signal: 'SIGTERM',
    });
  });

  test('a stop lets it tidy up, and does not wait out the grace period', async () => {
    const { askToStop, done } = await running(TIDY, { graceMs: HOUR });
    askToStop();

    expect(await done).toMatchObject({ end: 'stopped', tail: expect.stringContaining('tidied') });
  });

  test('a stop kills it after the grace period', async () => {
    const { askToStop, done } = await running(STUBBORN);
    askToStop();

    expect(await done).toMatchObject({ end: 'stopped', signal: 'SIGKILL' });
  });

  test('a kill gives no warning', async () => {
    const { forceStop, done } = await running(TIDY, { graceMs: HOUR });
    forceStop();

    expect(await done).toMatchObject({ end: 'stopped', signal: 'SIGKILL', tail: 'ready' });
  });

  test('a kill cuts the grace period short', async () => {
    const script = `trap 'echo heard' TERM; echo ready; while :; do sleep 1; done`;
    const { askToStop, forceStop, done, log } = await running(script, { graceMs: HOUR });
    askToStop();
    await until(() => log.text.includes('heard'));
    forceStop();

    expect(await done).toMatchObject({ end: 'stopped', signal: 'SIGKILL' });
  });

  test.each(['askToStop', 'forceStop'])('after %s nothing starts', async (button) => {
    const supervision = supervise();
    supervision[button]();

    expect((await shell('echo started', {}, supervision)).end).toBe('stopped');
    expect(supervision.log.text).toBe('');
  });
});
