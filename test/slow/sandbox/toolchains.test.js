// With only what `init` writes, a change ships through the sandbox with each real toolchain.

import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { scriptedAgent } from '../../support/agent.js';
import { someOf } from '../../support/sample.js';
import { commitFiles, git, scratchRepository, writeFiles } from '../../support/scratch.js';
import { cliIn } from '../../support/shipper.js';
import { PATH, startServer } from './bench.js';
import { startInternet } from './internet.js';
import { PROJECTS, YARN_PACKAGES } from './projects.js';

const TOOLS = ['.tools/installers/node_modules/.bin', '.tools/toolchains/bin'].map((path) =>
  resolve(path),
);

/** The test's home is empty, and rustup keeps its toolchains in the real one. */
const RUSTUP_HOME = process.env.RUSTUP_HOME ?? join(homedir(), '.rustup');

function turn({ step }, { accept, sh, write, data }) {
  if (step === 'implement') {
    sh('curl -s http://files.test/agent; curl -s http://other.test/agent');
    for (const [path, text] of Object.entries(data)) write(path, text);
  }
  return accept({ small: true });
}

async function setUp(name) {
  function respond({ url }, response) {
    const body = project.served[url];

    if (body?.redirect) response.writeHead(302, { location: body.redirect }).end();
    else if (!body) response.writeHead(404).end();
    else {
      response.setHeader('content-type', url.endsWith('/') ? 'text/html' : 'text/plain').end(body);
    }
  }

  const [registry, internet] = [await startServer(respond), await startInternet(respond)];
  const project = PROJECTS[name](`http://${registry.host}`);
  const folder = scratchRepository(project.files);

  const shipper = cliIn(folder, {
    ...internet.env,
    PATH: [...TOOLS, PATH].join(delimiter),
    ...(existsSync(RUSTUP_HOME) && { RUSTUP_HOME }),
  });
  return { project, internet, folder, shipper };
}

test.each(someOf(Object.keys(PROJECTS), 1))(
  '%s',
  async (name) => {
    const { project, internet, folder, shipper } = await setUp(name);

    expect((await shipper.json('init', '--local')).toolchains).toEqual([name]);
    commitFiles(folder, {});
    const { commands } = scriptedAgent(turn, project.change).settings;
    writeFiles(folder, { '.shipper/settings.local.json': { commands } });

    await shipper('new', 'Use the dependency');
    const implemented = await shipper.json('ship', 1, '--until', 'implemented');
    expect(readFileSync(implemented.run.log, 'utf8')).toMatch(
      /refused a connection to other\.test/,
    );
    expect(implemented.stage).toBe('implemented');

    await shipper('ship', 1);
    expect(await shipper.json('merge', 1)).toMatchObject({ stage: 'merged' });

    for (const [path, text] of Object.entries(project.change)) {
      expect(git(folder, 'show', `main:${path}`)).toBe(text.trim());
    }
    expect(internet.requests.filter((url) => url.endsWith('/agent'))).toEqual(['files.test/agent']);
    expect(internet.tunnels.size).toBeGreaterThan(name === 'yarn' ? YARN_PACKAGES : 1);
  },
  300_000,
);
