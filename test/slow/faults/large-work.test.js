import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LIMITS } from '../../../src/core/limits.js';
import { OUTCOME_FILES } from '../../../src/core/runs/outcome.js';
import { writePatch } from '../../../src/worker/outcome/patch.js';
import { readOutcome } from '../../../src/worker/outcome/read.js';
import { Workspace } from '../../../src/worker/workspace/workspace.js';
import { localPipeline } from '../../support/pipeline.js';
import { testInSome } from '../../support/sample.js';
import { commitFiles, scratchFolder, scratchRepository } from '../../support/scratch.js';
import { ASK, workBench } from '../../support/work-bench.js';

/** Each file is one that GitHub would take, and random, so that it cannot be packed smaller. */
const generatingTurn = (_, { accept, write, sh, data }) => {
  write('export.js', 'export const worthKeeping = true;\n');
  sh(`head -c ${data.bytes} /dev/urandom | split -b 8m - generated-`);
  return accept();
};

testInSome(
  'work past the limit is refused, and its source is kept as a patch',
  async () => {
    const { shipper, record } = await localPipeline({
      at: 'planned',
      steps: { implement: generatingTurn },
      data: { bytes: LIMITS.bundleBytes + 1 },
    });

    const { exitCode, stdout, stderr } = await shipper('advance', 1);

    expect(exitCode).toBe(1);
    expect(stdout + stderr).toMatch(
      /larger than 200 MB[^]*\.gitignore[^]*largest new file is `generated-/,
    );
    expect(record()).toMatchObject({ stage: 'planned', run: { status: 'failed' } });
    expect(record().holder).toBeUndefined();

    const patch = join(dirname(record().run.log), OUTCOME_FILES.patch);
    expect(readFileSync(patch, 'utf8')).toContain('+export const worthKeeping');
  },
  600_000,
);

testInSome(
  'a patch that is longer than any string is written, and cut',
  async () => {
    const folder = scratchRepository();
    execSync(`yes ${'a'.repeat(1000)} | head -c 90000000 | tee 1 2 3 4 5 > 6`, { cwd: folder });
    commitFiles(folder, {});

    const patch = join(scratchFolder(), 'patch');
    await writePatch(new Workspace(folder, process.env), ['HEAD^', 'HEAD'], patch, []);

    expect(readFileSync(patch).subarray(-100).toString()).toContain('The patch is cut here');
  },
  600_000,
);

testInSome(
  'a conversation that outgrows the limit only as an archive costs no outcome',
  async () => {
    const shell = `head -c ${LIMITS.conversationBytes} /dev/urandom > "$STATE/noise"`;
    const bench = await workBench({ script: [{ shell, report: ASK }] });

    await bench.work();

    expect((await readOutcome(bench.job.outcomeDir)).kind).toBe('outcome');
    expect(bench.read('outcome/session.log')).toContain('larger than the limit of 200 MB');
  },
  600_000,
);
