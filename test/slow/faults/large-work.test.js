import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LIMITS } from '../../../src/core/limits.js';
import { OUTCOME_FILES } from '../../../src/core/outcome.js';
import { localPipeline } from '../../support/pipeline.js';

/** Each file is one that GitHub would take, and random, so that it cannot be packed smaller. */
const generatingTurn = (_, { accept, write, sh, data }) => {
  write('export.js', 'export const worthKeeping = true;\n');
  sh(`head -c ${data.bytes} /dev/urandom | split -b 8m - generated-`);
  return accept();
};

test('work past the limit is refused, and its source is kept as a patch', async () => {
  const { shipper, record } = await localPipeline({
    at: 'planned',
    steps: { implement: generatingTurn },
    data: { bytes: LIMITS.bundleBytes + 1 },
  });

  const { exitCode, stdout, stderr } = await shipper('advance', 1);

  expect(exitCode).toBe(1);
  expect(stdout + stderr).toMatch(/larger than 200 MB[^]*\.gitignore/);
  expect(record()).toMatchObject({ stage: 'planned', run: { status: 'failed' } });
  expect(record().holder).toBeUndefined();

  const patch = join(dirname(record().run.log), OUTCOME_FILES.patch);
  expect(readFileSync(patch, 'utf8')).toContain('+export const worthKeeping');
}, 600_000);
