import { findBubblewrap } from '../../../src/worker/sandbox/bubblewrap.js';
import { scratchFolder, writeFiles } from '../../support/scratch.js';
import { workBench } from '../../support/work-bench.js';

const REFUSING = '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2; exit 1\n';

const onLinux = process.platform === 'linux' ? describe : describe.skip;

onLinux('a sandbox that cannot start', () => {
  test.each([
    [{}, /no `bwrap` on the PATH.\nInstall bubblewrap/],
    [{ bwrap: REFUSING }, /uid map: Permission denied\n.*apparmor_restrict_unprivileged_userns=0/],
  ])('fails the step with its fix, and runs nothing (%#)', async (programs, message) => {
    const PATH = scratchFolder();
    writeFiles(PATH, programs);
    const bench = await workBench({ settings: { sandbox: true }, job: { env: { PATH } } });

    const { result } = await bench.work();

    expect(result).toMatchObject({ kind: 'failed', cause: 'sandbox_unavailable' });
    expect(result.message).toMatch(message);
    expect(bench.heard()).toEqual([]);
  });
});

test('says that the sandbox needs Linux', () => {
  expect(() => findBubblewrap({}, 'darwin')).toThrow(/needs Linux.*"sandbox": false/s);
});
