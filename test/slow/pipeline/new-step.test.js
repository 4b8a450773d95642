// docs/contributing.md says that a step is one definition and one prompt. This adds one to a copy of
// the source in just that way, builds the copy, and ships an issue with it.

import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { execa } from 'execa';
import { localPipeline } from '../../support/pipeline.js';
import { git, scratchFolder, writeFiles } from '../../support/scratch.js';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const STEPS = 'src/core/pipeline/steps.ts';

const definition = (agent) =>
  `export const audit = defineStep({ name: 'audit', leadsTo: 'audited', agent: '${agent}' });`;

/** Without `after`, it is the first step. */
async function shipperWithAudit({ agent, after }) {
  const copy = scratchFolder();
  for (const part of ['src', 'bin', 'prompts', 'reporters', 'package.json']) {
    cpSync(join(ROOT, part), join(copy, part), { recursive: true });
  }

  const source = readFileSync(join(ROOT, STEPS), 'utf8');
  const [line, list] = /export const ORDERED_STEPS = \[(.*?)\];/s.exec(source);
  const order = list.match(/\w+/g);
  order.splice(order.indexOf(after) + 1, 0, 'audit');

  writeFiles(copy, {
    'prompts/audit.md': '# Audit the change\n',
    [STEPS]: source.replace(line, `${definition(agent)}\nexport const ORDERED_STEPS = [${order}];`),
  });

  await build({
    entryPoints: { index: join(copy, 'src/main.ts') },
    outdir: join(copy, 'dist'),
    nodePaths: [join(ROOT, 'node_modules')],
    mainFields: ['module', 'main'],
    external: ['probot', '@actions/artifact'],
    ...{ bundle: true, splitting: true, format: 'esm', platform: 'node', logLevel: 'error' },
    banner: {
      js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);",
    },
  });
  return join(copy, 'bin/shipper.js');
}

async function pipelineWith(step, steps, at = 'planned') {
  const bench = await localPipeline({ at, steps });
  const program = await shipperWithAudit(step);

  const options = { cwd: bench.folder, env: bench.shipper.env, extendEnv: false, reject: false };
  const run = async (...args) =>
    JSON.parse((await execa(process.execPath, [program, ...args, '--json'], options)).stdout);

  return { ...bench, run };
}

test('a step before the pull request can send the work back, and then lets it merge', async () => {
  const { run, steps, prompt, shipper } = await pipelineWith(
    { agent: 'reads', after: 'implement' },
    {
      audit: (input, { accept, turn }) =>
        turn === 1 ? { outcome: 'reject', message: 'It logs the password.' } : accept(),
    },
  );

  expect(await run('ship', '1')).toMatchObject({ stage: 'ready' });
  expect(await run('merge', '1')).toMatchObject({ stage: 'merged' });

  expect(steps()).toEqual(['implement', 'audit', 'implement', 'audit', 'pr-review']);
  expect(prompt('audit')).toMatch(/^# Audit the change/);
  expect(prompt('implement')).toContain('It logs the password.');

  // The build without the step says what it lacks.
  expect((await shipper('status', 1)).stderr).toContain('names the step "audit"');
});

test('what a step commits after the review is reviewed before it merges', async () => {
  const { run, steps, folder } = await pipelineWith(
    { agent: 'writes', after: 'prReview' },
    {
      audit(input, { accept, write }) {
        write('AUDIT.md', 'Nothing found.\n');
        return accept();
      },
    },
  );

  expect(await run('ship', '1')).toMatchObject({ stage: 'ready' });
  expect(await run('merge', '1')).toMatchObject({ stage: 'merged' });

  expect(steps()).toEqual(['implement', 'pr-review', 'audit', 'pr-review', 'audit']);
  expect(git(folder, 'show', 'main:AUDIT.md')).toBe('Nothing found.');
});

test('with a step before it, a groom that rejects still stops the work', async () => {
  const { run, steps, record } = await pipelineWith(
    { agent: 'reads' },
    { groom: () => ({ outcome: 'reject', message: 'It is out of scope.' }) },
    'new',
  );

  await run('ship', '1');

  expect(steps()).toEqual(['audit', 'groom']);
  expect(record().run).toMatchObject({ step: 'groom', status: 'awaiting_answer' });
});
