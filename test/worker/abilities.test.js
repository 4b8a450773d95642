// What a step installs, and what its settings give the agent.

import { existsSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { permissionsOf } from '../../src/core/pipeline/permissions.js';
import { readOutcome } from '../../src/worker/outcome/read.js';
import { recoverOutcome } from '../../src/worker/outcome/recover.js';
import { showBaseFiles } from '../../src/worker/workspace/base-files.js';
import { Workspace } from '../../src/worker/workspace/workspace.js';
import {
  commitFiles,
  git,
  scratchFolder,
  scratchRepository,
  writeFiles,
} from '../support/scratch.js';
import { ACCEPT, workBench } from '../support/work-bench.js';

const FORK = { fork: { commit: 'a'.repeat(40) } };

test.each([
  [{ sandbox: false }, undefined, false],
  [{ sandbox: true }, undefined, true],
  [{ sandbox: false, fullAbilities: true }, undefined, true],
  [{ sandbox: true, fullAbilities: false }, undefined, false],
  [{ sandbox: true, fullAbilities: true }, FORK, false],
  [{ sandbox: false, fullAbilities: true }, { fromBot: true }, false],
])('with %j, on the contribution %j, full abilities are %s', (settings, contribution, expected) => {
  expect(permissionsOf({ id: 1, contribution }, settings).fullAbilities).toBe(expected);
});

describe('a step that only reads', () => {
  test('finds the dependencies installed, and keeps nothing', async () => {
    const bench = await workBench({
      script: [{ shell: 'test -e installed; touch scratch', report: ACCEPT }],
      settings: { installCommand: 'touch installed' },
    });

    const { result, work } = await bench.work();
    expect(result).toEqual({ kind: 'report', report: ACCEPT });
    expect(work).toBeUndefined();
  });

  test('goes on if the install fails, and its agent is told why', async () => {
    const bench = await workBench({ settings: { installCommand: 'echo no $((6 * 7)); exit 1' } });

    expect((await bench.work()).result.kind).toBe('report');
    expect(bench.heard()[0].prompt).toMatch(/Dependencies may be missing[^]*no 42/);
  });
});

describe("a step's settings", () => {
  const mcpServers = {
    docs: { url: 'https://example.com/${PLACE:-mcp}', headers: { key: '${KEY}' } },
  };

  async function benchWith(agentEnv) {
    const bench = await workBench({ settings: { agentEnv } });
    const { commands } = bench.job.settings;
    const [node, puppet, stage] = commands.default.run;

    commands.default = { run: [node, puppet], args: [stage], effort: 'high' };
    commands.groom = { mcpServers };
    bench.job.env.KEY = 'short';
    return bench;
  }

  test("reach a command agent, with the default's and with variables filled in", async () => {
    const bench = await benchWith(['KEY']);
    await bench.work();

    expect(bench.heard()[0]).toMatchObject({
      effort: 'high',
      mcpServers: { docs: { url: 'https://example.com/mcp', headers: { key: 'short' } } },
    });
  });

  test('cannot name a variable that the agent does not get', async () => {
    const { result } = await (await benchWith([])).work();

    expect(result.cause).toBe('invalid_settings');
    expect(result.message).toMatch(/`docs` needs the variable `KEY`.*`agentEnv`/);
  });
});

describe('on a branch that has changed CLAUDE.md', () => {
  /** `script` stands in for Claude Code. */
  function benchWith(script) {
    const checkout = scratchRepository({ 'CLAUDE.md': 'base\n', '.mcp.json': '{ broken' });
    git(checkout, 'switch', '--quiet', '--create', 'shipper/1');
    const revision = commitFiles(checkout, { 'CLAUDE.md': 'branch\n' });

    const bin = scratchFolder();
    const result = {
      type: 'result',
      subtype: 'success',
      is_error: false,
      structured_output: ACCEPT,
    };
    writeFiles(bin, { claude: `#!/bin/sh\n${script}\necho '${JSON.stringify(result)}'\n` });

    return workBench({
      step: 'implement',
      checkout,
      record: { revision },
      settings: { commands: {}, fullAbilities: true },
      job: { env: { PATH: bin + delimiter + process.env.PATH, HOME: bin } },
    });
  }

  test('an edit that conflicts with the branch goes back to the agent', async () => {
    const bench = await benchWith(`
      if grep -q 'Conflict markers are left in CLAUDE.md'
      then echo both > .shipper-branch/CLAUDE.md.branch
      else echo edited > CLAUDE.md; fi`);
    const { work } = await bench.work();

    expect(await bench.admit()).toEqual({ admitted: true });
    expect(git(bench.checkout, 'show', `${work.head}:CLAUDE.md`)).toBe('both');
  });

  test("the base's broken .mcp.json does not keep Claude Code from starting", async () => {
    const bench = await benchWith('case "$*" in *.mcp.json*) exit 1; esac');

    expect((await bench.work()).result.kind).toBe('report');
    expect(bench.read('outcome/session.log')).toContain('.mcp.json is not valid JSON');
  });

  test("a supervisor that dies in a turn does not leave the base's version as work", async () => {
    const { job, holder, work } = await benchWith('true');
    await work();
    const workspace = new Workspace(join(job.scratchDir, 'workspace'), process.env, holder);

    await showBaseFiles(workspace, holder.base.revision, { fromBase: ['CLAUDE.md'], leftOut: [] });
    rmSync(join(job.outcomeDir, 'outcome.json'));
    await recoverOutcome({ ...job, holder });

    expect((await readOutcome(job.outcomeDir)).outcome.work.snapshot).toBeUndefined();
    expect(readFileSync(join(workspace.path, 'CLAUDE.md'), 'utf8')).toBe('branch\n');
    expect(existsSync(join(workspace.path, '.shipper-branch'))).toBe(false);
  });
});
