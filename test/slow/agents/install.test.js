// Installing an agent's CLI with the real npm, from a registry on loopback.

import { readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { execa } from 'execa';
import { AGENTS } from '../../../src/agents/registry.js';
import { createAgent } from '../../../src/worker/agents/create-agent.js';
import { scratchFolder, writeFiles } from '../../support/scratch.js';
import { turnWith } from '../../worker/agents/turn.js';
import { supervise } from '../../worker/process/supervision.js';
import { startServer } from '../sandbox/bench.js';

const { npmPackage: name, version, installScript } = AGENTS.claude.cli;
const RESULT = { type: 'result', subtype: 'success', is_error: false, structured_output: { a: 1 } };

/** As the real one: a stub, which its script replaces. */
const MANIFEST = {
  name,
  version,
  bin: { claude: 'claude.exe' },
  engines: { node: '>=99' },
  scripts: { postinstall: `node ${installScript}` },
};
const PROGRAM = `#!/bin/sh\necho '${JSON.stringify(RESULT)}'\n`;

async function startRegistry() {
  const folder = scratchFolder();
  writeFiles(folder, {
    'package/package.json': MANIFEST,
    'package/claude.exe': '#!/bin/sh\necho A stub >&2\n',
    [`package/${installScript}`]: `require('fs').writeFileSync('claude.exe', ${JSON.stringify(PROGRAM)});`,
  });
  await execa('tar', ['-czf', 'cli.tgz', 'package'], { cwd: folder });

  return startServer(({ url, headers }, response) => {
    const dist = { tarball: `http://${headers.host}/cli.tgz` };
    const listing = JSON.stringify({ name, versions: { [version]: { ...MANIFEST, dist } } });
    response.end(url.endsWith('.tgz') ? readFileSync(join(folder, 'cli.tgz')) : listing);
  });
}

test('the CLI works though npm runs no install scripts and insists on its Node', async () => {
  const { host } = await startRegistry();
  const env = {
    PATH: '/absent',
    ANTHROPIC_API_KEY: 'a-key',
    NPM_CONFIG_REGISTRY: `http://${host}`,
    NPM_CONFIG_IGNORE_SCRIPTS: 'true',
    NPM_CONFIG_ENGINE_STRICT: 'true',
    NPM_CONFIG_UPDATE_NOTIFIER: 'false',
  };
  const PATH = dirname(process.execPath) + delimiter + process.env.PATH;
  const supervision = supervise({ env: { PATH, HOME: scratchFolder() } });

  const agent = createAgent({ agent: 'claude' }, { env, installDir: scratchFolder() });
  const { end } = await agent.takeTurn(turnWith({ supervision }));

  expect(end).toEqual({ kind: 'finished', report: { a: 1 } });
});
