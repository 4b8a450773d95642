import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../../src/worker/process/find-program.js';
import { scratchFolder } from '../../support/scratch.js';
import { conclusions, scene } from '../../action/scene.js';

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
