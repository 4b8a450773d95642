import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { execa } from 'execa';
import { scratchFolder, writeFiles } from '../support/scratch.js';

const MODULE = `
export const parrot = {
  cli: {
    name: 'Parrot',
    program: 'parrot',
    npmPackage: 'parrot-cli',
    version: '1.2.3',
    credentials: ['PARROT_KEY'],
    secrets: ['PARROT_KEY'],
    login: 'parrot login',
    variables: ['PARROT_*'],
    sessionVariables: ['PARROT_SESSION'],
  },
  async takeTurn(turn, { command, env, run }) {
    const { tail } = await run({ command, args: [], env });
    return { end: { kind: 'finished', report: tail }, usage: { inputTokens: 0, outputTokens: 0 } };
  },
};`;

const USER = `
import { resolveSettings, agentFor } from './src/settings/schema.js';
import { clisOf } from './src/setup/agents.js';
import { checkAgents } from './src/setup/doctor/machine.js';
import { createAgent } from './src/worker/agents/create-agent.js';

const settings = resolveSettings({ commands: { default: { agent: 'parrot' } } });
const env = { PATH: process.cwd(), PARROT_KEY: 'key', PARROT_SESSION: 'old', OPENAI_API_KEY: 'other' };
const { signal } = new AbortController();
const log = { write() {}, add() {} };
const supervision = { nonce: crypto.randomUUID(), stop: signal, kill: signal, graceMs: 0, env: {}, log };

const agent = createAgent(agentFor(settings, 'groom'), { env });
const { end } = await agent.takeTurn({ workspace: process.cwd(), supervision });

const doctor = checkAgents({ settings, env: { PATH: '/nowhere' } });
console.log(JSON.stringify({ end, doctor, secrets: clisOf(settings).map(({ secret }) => secret) }));`;

test('one module and one line in the registry add an agent', async () => {
  const copy = scratchFolder();
  cpSync('src', join(copy, 'src'), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  writeFiles(copy, {
    'package.json': '{ "type": "module" }',
    'src/agents/parrot.ts': MODULE,
    'user.js': USER,
    parrot: '#!/bin/sh\necho "$PARROT_KEY,$PARROT_SESSION,$OPENAI_API_KEY"\n',
  });

  const registry = join(copy, 'src/agents/registry.ts');
  const listed = readFileSync(registry, 'utf8').replace('AGENTS = {', '$& parrot,');
  writeFileSync(registry, `import { parrot } from './parrot.js';\n${listed}`);

  const { stdout } = await execa(process.execPath, ['--import', 'tsx', 'user.js'], { cwd: copy });
  const { end, doctor, secrets } = JSON.parse(stdout);

  expect(end).toEqual({ kind: 'finished', report: 'key,,' });
  expect(JSON.stringify(doctor)).toContain('npm install --global parrot-cli@1.2.3');
  expect(secrets).toEqual(['PARROT_KEY']);
});
