import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../../src/worker/process/find-program.js';
import { scratchFolder } from '../../support/scratch.js';
import { conclusions, scene } from '../../action/scene.js';
import { testInSome } from '../../support/sample.js';

test('a missing API key is named in the thread, and leaves no lock', async () => {
  // A runner with no agent on it, whatever this machine has.
  const PATH = scratchFolder();
  symlinkSync(findProgram('git', process.env.PATH), join(PATH, 'git'));
  const { actions, posted } = await scene({ settings: { commands: {} }, env: { PATH } });

  const run = await actions.comment(1, '/shipper groom').finish();

  expect(conclusions(run)).toEqual(['success', 'failure', 'success']);
  expect(posted('@maintainer').join()).toContain('Set the secret `ANTHROPIC_API_KEY`');
  expect(actions.record(1).holder).toBeUndefined();
});

test('a full artifact quota is found before any agent starts', async () => {
  const { actions, github, agent, posted } = await scene({ turn: (_, { accept }) => accept() });
  github.settings.artifactQuotaFull = true;

  const run = await actions.comment(1, '/shipper groom').finish();

  expect(conclusions(run)).toEqual(['success', 'skipped', 'skipped']);
  expect(posted('@maintainer').join()).toContain('storage quota for Actions is full');
  expect(actions.record(1).run).toMatchObject({ status: 'failed', cause: 'github_refused' });
  expect(agent.turns()).toEqual([]);
});

describe('a quota that fills during a step', () => {
  async function shipUntilFull(bytes) {
    const world = await scene({
      settings: { stepsPerJob: 0 },
      files: { size: String(bytes) },
      turn: ({ step }, { accept, sh }) => {
        if (step === 'implement') sh('head -c "$(cat size)" /dev/urandom >export.bin');
        return accept({ small: true });
      },
    });
    const { actions, github } = world;
    const fill = () => void (github.settings.artifactQuotaFull = true);
    github.fault({ on: 'artifact/FinalizeArtifact', skip: 1, after: fill });

    actions.comment(1, '/shipper ship');
    await actions.drain();
    return world;
  }

  test('costs no finished work, and is named', async () => {
    const { github, agent, posted } = await shipUntilFull(100_000);

    expect(agent.turns().map(({ step }) => step)).toEqual(['groom', 'implement']);
    expect(github.readFile('export.bin', github.pulls()[0].head)).toBeDefined();
    expect(posted('@maintainer').join()).toContain('storage quota for Actions is full');
  });

  testInSome('is named if the work is too large for the log', async () => {
    const { posted } = await shipUntilFull(3_000_000);

    expect(posted('@maintainer').join()).toMatch(/too large to keep.*storage/s);
  });
});

testInSome('an outage while signing costs no step, and is named', async () => {
  const { actions, github, agent, posted } = await scene({
    settings: { stepsPerJob: 0, commits: { sign: true } },
    env: { SHIPPER_REQUEST_TIMEOUT_SECONDS: '5' },
    turn: ({ step }, { accept, write }) => {
      if (step === 'implement') write('export.txt', 'exported\n');
      return accept({ small: true });
    },
  });
  const run = actions.comment(1, '/shipper ship');
  await run.job('claim');

  const outage = github.fault({ on: 'git/create-commit', answer: 502, times: 9 });
  await run.finish();
  expect(posted().join()).toMatch(/could not be signed yet.*status 502/s);

  // Three more of them come now, and the second round gets through.
  await actions.sweep().finish();
  await actions.drain();

  expect(outage.hits).toBe(9);
  expect(github.pulls()).toHaveLength(1);
  expect(agent.turns().map(({ step }) => step)).toEqual(['groom', 'implement', 'pr-review']);
});

test('a crash is reported even if an upload fails, and its output commands nothing', async () => {
  const { actions, github, posted } = await scene({
    settings: { maxAttempts: 1 },
    turn: () => {
      console.error('Out of cheese\n::add-mask::Shipper\r ::notice::x ##[group]y @everyone');
      process.exit(3);
    },
  });
  github.fault({ on: 'artifact/CreateArtifact', skip: 1, answer: 400 });

  const run = await actions.comment(1, '/shipper groom').finish();
  const { log, summary, token } = run.jobs.work;

  expect(conclusions(run)).toEqual(['success', 'failure', 'success']);
  expect(posted('@maintainer').join()).toContain('Out of cheese');
  expect(actions.record(1).holder).toBeUndefined();
  expect(summary).toContain('Out of cheese');

  // A message of these kinds is escaped, and whatever is in it is only shown.
  const lines = log.split(/[\r\n]/).filter((line) => !/^::(debug|warning|error)::/.test(line));
  const obeyed = lines.filter((line) => /^\s*::|##\[/.test(line));

  expect(log).toContain('| ::add-mask::Shipper');
  expect(obeyed.filter((line) => !/^::add-mask::\S{30,}$/.test(line))).toEqual([
    '::group::groom: turn 1',
    '::endgroup::',
  ]);
  expect(log).toMatch(/::group::groom: turn 1\n\| Out of cheese\n/);
  for (const secret of [token, btoa(`x-access-token:${token}`)]) {
    expect(obeyed).toContain(`::add-mask::${secret}`);
  }
});
