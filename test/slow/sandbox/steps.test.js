// Ordinary work, which must go in the sandbox as it does without one.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import * as tar from 'tar';
import { findTree } from '../../../src/worker/process/tree.js';
import { MODEL_KEY, startModel } from '../../support/model/model.js';
import { git, scratchFolder, scratchRepository, until, writeFiles } from '../../support/scratch.js';
import { ACCEPT, NOW, PLACE } from '../../support/work-bench.js';
import { REPORT, sandboxBench, startServer } from './bench.js';

test('installs from an allowed registry, and runs the hooks, the agent and the checks', async () => {
  const source = scratchFolder();
  writeFiles(source, {
    'package/package.json': { name: 'twice', version: '1.0.0' },
    'package/index.js': 'module.exports = (number) => 2 * number;',
  });
  await tar.create({ file: join(source, 'twice.tgz'), cwd: source, gzip: true }, ['package']);

  const archive = readFileSync(join(source, 'twice.tgz'));
  const registry = await startServer((_, response) => response.end(archive));
  const dependencies = { twice: '1.0.0' };
  const locked = {
    version: '1.0.0',
    resolved: `http://${registry.host}/twice/-/twice-1.0.0.tgz`,
    integrity: `sha512-${createHash('sha512').update(archive).digest('base64')}`,
  };

  const checkout = scratchRepository({
    '.npmrc': `registry=http://${registry.host}\naudit=false\nfund=false\nupdate-notifier=false\n`,
    'package.json': { name: 'app', dependencies, scripts: { test: 'node feature.js' } },
    'package-lock.json': {
      lockfileVersion: 3,
      packages: { '': { name: 'app', dependencies }, 'node_modules/twice': locked },
    },
    '.shipper/hooks/pre-implement': '#!/bin/sh\necho 21 > ~/number\n',
  });

  const bench = await sandboxBench({
    step: 'implement',
    checkout,
    agent: `echo "require('assert').equal(require('twice')($(cat ~/number)), 42)" > feature.js
      git add feature.js && git commit -qm 'Add the feature' && echo more > notes && ${REPORT}`,
    settings: {
      sandbox: { allowHosts: [registry.host] },
      installCommand: 'npm ci',
      checks: ['npm test'],
    },
  });
  const { result, verification, work } = await bench.work();

  expect(result).toEqual({ kind: 'report', report: ACCEPT });
  expect(verification.checks).toMatchObject([{ command: 'npm test', result: 'passed' }]);
  expect(registry.requests).toHaveLength(1);
  expect(await bench.admit()).toEqual({ admitted: true });
  expect(git(checkout, 'diff', '--name-only', 'main', work.head)).toBe('feature.js\nnotes');
});

describe.each([
  ['claude', 'ANTHROPIC_API_KEY', { 'x-api-key': MODEL_KEY }],
  ['claude', 'CLAUDE_CODE_OAUTH_TOKEN', { authorization: `Bearer ${MODEL_KEY}` }],
  ['codex', 'OPENAI_API_KEY', { authorization: `Bearer ${MODEL_KEY}` }],
])('the real %s with %s', (agent, variable, headers) => {
  test('works on a placeholder, and resumes in another sandbox', async () => {
    const look = 'env | grep -E "KEY|TOKEN" > seen; echo begun > feature';
    const model = await startModel([{ bash: look }, { report: ACCEPT }, { report: ACCEPT }]);
    const { ANTHROPIC_BASE_URL, OPENAI_BASE_URL } = model.env;
    const options = {
      step: 'implement',
      env: { ANTHROPIC_BASE_URL, OPENAI_BASE_URL, [variable]: MODEL_KEY },
      settings: { commands: { default: { agent } } },
    };

    try {
      const first = await sandboxBench(options);
      const { result, work, nonce, conversation } = await first.work();

      // The report would also name any host that the CLI tried to reach.
      expect(result).toEqual({ kind: 'report', report: ACCEPT });
      expect(await first.admit()).toEqual({ admitted: true });
      expect(git(first.checkout, 'show', `${work.head}:feature`)).toBe('begun');
      expect(git(first.checkout, 'show', `${work.head}:seen`)).not.toContain(MODEL_KEY);
      expect(model.requests[0].headers).toMatchObject(headers);

      const second = await sandboxBench({
        ...options,
        step: 'groom',
        record: { session: { saved: { nonce, place: PLACE, digest: conversation } } },
        job: { fetchOutcome: async () => first.job.outcomeDir },
      });

      expect((await second.work()).result).toEqual({ kind: 'report', report: ACCEPT });
      expect(model.requests.at(-1).text).toContain('echo begun');
    } finally {
      await model.close();
    }
  });
});

test('counts what a script spends with the key, and stops it at the cap', async () => {
  const reply = JSON.stringify({ usage: { input_tokens: 2_000_000, output_tokens: 0 } });
  const model = await startServer((_, response) => response.end(reply));

  const bench = await sandboxBench({
    step: 'implement',
    agent: `echo begun > feature; while :; do
      curl -s -d {} -H "x-api-key: $ANTHROPIC_API_KEY" $ANTHROPIC_BASE_URL/v1/messages; done`,
    env: { ANTHROPIC_API_KEY: MODEL_KEY, ANTHROPIC_BASE_URL: `http://${model.host}` },
    settings: { agentEnv: ['ANTHROPIC_API_KEY'], caps: { tokens: 17_000_000 } },
  });
  const { result, usage, work } = await bench.work();

  expect(result).toMatchObject({
    kind: 'failed',
    message: expect.stringContaining('`caps.tokens`'),
  });
  expect(usage).toEqual({ inputTokens: 18_000_000, outputTokens: 0 });
  expect(model.requests).toHaveLength(9);
  expect(work.uncommitted.untracked).toEqual(['feature']);
});

test("only the install has Node's own requests use the proxy, which would lead them past a mock", async () => {
  const show = (who) => `echo "${who} has [$NODE_USE_ENV_PROXY]"`;
  const bench = await sandboxBench({
    agent: `${show('The agent')}; ${REPORT}`,
    settings: { installCommand: show('The install') },
  });
  await bench.work();

  expect(bench.read('outcome/session.log')).toMatch(/The install has \[1\].*The agent has \[\]/s);
});

test('says that a login cannot be used, before the agent starts', async () => {
  const bench = await sandboxBench({ settings: { commands: { default: { agent: 'claude' } } } });

  expect((await bench.work()).result).toMatchObject({
    cause: 'authentication',
    message: expect.stringMatching(/cannot use your own login. Set `ANTHROPIC_API_KEY`/),
  });
});

test('names a refused host in a failure, with the setting that allows it', async () => {
  const server = await startServer();
  const installCommand = `curl -fsS --noproxy '' http://${server.host}/`;
  const bench = await sandboxBench({ step: 'implement', settings: { installCommand } });

  const { result } = await bench.work();

  expect(result.cause).toBe('install_failed');
  expect(result.message).toContain(`refused connections to \`${server.host}\`. To allow a host`);
  expect(result.message).toContain('add it to `sandbox.extraHosts`');
});

test('gives a stopped agent its grace, and saves what it wrote in that time', async () => {
  const bench = await sandboxBench({
    step: 'implement',
    agent: `trap 'sleep 0.3; echo saved > last; exit' TERM; touch ready; sleep 100 & wait`,
  });
  const working = bench.work();

  await until(() => existsSync(join(bench.job.scratchDir, 'workspace/ready')));
  expect(findTree(bench.holder.nonce).length).toBeGreaterThan(3);
  await bench.change(({ holder, version }) => ({
    holder: { ...holder, stop: { by: 'maintainer', at: NOW, force: false, version } },
  }));
  const { result, work, receipt } = await working;

  expect(result).toEqual({ kind: 'stopped' });
  expect(work.uncommitted.untracked).toEqual(['last', 'ready']);
  expect(receipt.survivors).toEqual([]);
});

test('ends an agent that ignores its time limit', async () => {
  const bench = await sandboxBench({
    agent: 'trap "" TERM; setsid sleep 100 & sleep 100',
    settings: { agentTimeoutMinutes: 0.01, stopGraceSeconds: 0.1 },
  });

  expect((await bench.work()).result.kind).toBe('timeout');
  expect(findTree(bench.holder.nonce)).toEqual([]);
});

test.each([
  ['is missing', { run: ['no-such-agent'] }, 'agent_unstartable', 'no-such-agent ENOENT'],
  ['reads no input', { run: ['true'] }, 'agent_input_closed', 'without reading its input'],
  ['crashes', { run: ['sh', '-c', 'exit 3'] }, 'agent_crashed', 'exited with status 3'],
])('says so when the agent %s', async (_, command, cause, words) => {
  const bench = await sandboxBench({ settings: { commands: { default: command } } });

  expect((await bench.work()).result).toMatchObject({
    cause,
    message: expect.stringContaining(words),
  });
});

test('shows toolchains in the home folder and `readPaths`, also behind links', async () => {
  const [real, links] = [scratchFolder(), scratchFolder()];
  const HOME = join(links, 'home');
  symlinkSync(real, HOME);
  writeFiles(real, {
    '.cargo/bin/tool': '#!/bin/sh\ncat "$(dirname "$0")/../lib/data"\n',
    '.cargo/lib/data': 'from the toolchain\n',
    '.cargo/credentials.toml': 'a dummy token\n',
    'samples/one': 'from readPaths\n',
  });

  const bench = await sandboxBench({
    agent: `tool; cat ${HOME}/samples/one ${HOME}/.cargo/credentials.toml; ${REPORT}`,
    settings: { sandbox: { readPaths: ['~/samples'] } },
  });
  Object.assign(bench.job.env, { HOME, PATH: `${HOME}/.cargo/bin:${bench.job.env.PATH}` });
  bench.job.scratchDir = join(HOME, 'state', 'x'.repeat(120));

  expect((await bench.work()).result.kind).toBe('report');
  expect(bench.read('outcome/session.log')).toMatch(/from the toolchain.*from readPaths/s);
  expect(bench.read('outcome/session.log')).not.toContain('a dummy token');
});
