import { cpSync, existsSync, lstatSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readFiles } from '../../test/slow/release/fixture.js';
import { saveGitHub } from '../../test/slow/release/github-state.js';
import { laptopWith } from '../../test/slow/release/laptop.js';
import { startActions } from '../../test/support/actions/index.js';
import { startGitHub } from '../../test/support/github/index.js';
import { commitFiles, git, scratchRepository, writeFiles } from '../../test/support/scratch.js';
import { shiftedClock } from '../../test/support/shifted-clock.js';
import { cliIn } from '../../test/support/shipper.js';
import { releaseAgent } from './agent.js';
import { LOCAL } from './local.js';
import { MIRRORED } from './mirrored.js';

const SETTINGS = '.shipper/settings.json';

/** Jobs run as many steps as by default. With no dashboard, the pull request is #2. */
const MIRRORED_SETTINGS = { stepsPerJob: undefined, dashboard: false };

/** Long past, so that a fixture is old whenever it is opened and no test changes with the date. */
const clock = shiftedClock(Date.parse('2025-01-06T09:00:00Z') - Date.now());

/** Writes only the fixtures that are missing, so that none is ever replaced. */
export async function writeFixtures(root) {
  async function unlessPresent(name, write) {
    const isPresent = existsSync(join(root, name));
    if (!isPresent) await write(join(root, name));
    console.log(`${isPresent ? 'Kept' : 'Wrote'} ${name}`);
  }

  await unlessPresent('init', writeInit);

  for (const [name, situation] of Object.entries(LOCAL)) {
    await unlessPresent(`local/${name}`, (target) => writeLocal(target, situation));
  }
  for (const [name, situation] of Object.entries(MIRRORED)) {
    const files = readFiles(join(root, 'init'));
    await unlessPresent(`mirrored/${name}`, (target) => writeMirrored(target, situation, files));
  }
}

/** An upgrade replaces the copy of the Action, so that is left out. */
async function writeInit(target) {
  const folder = scratchRepository();
  git(folder, 'remote', 'add', 'origin', 'https://github.localhost/acme/widgets.git');
  await succeeding(cliIn(folder, { GITHUB_API_URL: 'http://127.0.0.1' }))('init');

  rmSync(join(folder, '.github/actions'), { recursive: true });
  for (const part of ['.github', '.shipper']) {
    cpSync(join(folder, part), join(target, part), { recursive: true });
  }
}

async function writeLocal(target, { plan, happen }) {
  const { agent, laptop, env } = machineFor(plan);
  const folder = scratchRepository();
  const shipper = succeeding(cliIn(folder, env));

  await shipper('init', '--local');
  commitFiles(folder, { [SETTINGS]: laptop.settingsFrom(readFileSync(join(folder, SETTINGS))) });
  await shipper('new', 'Add an export', '--body', 'People want their data.');
  await happen({ shipper, folder, agent });

  await saveRepository(target, folder, shipper);

  // A link leads to a workspace outside the clone, which is not needed once there is an outcome.
  cpSync(join(folder, '.git/shipper/outcomes'), join(target, 'outcomes'), {
    recursive: true,
    filter: (path) => !lstatSync(path).isSymbolicLink(),
  });
}

async function writeMirrored(target, { plan, settings, happen }, files) {
  const { agent, laptop, env } = machineFor(plan);
  const github = await startGitHub({
    files: {
      'README.md': '# Sample\n',
      ...files,
      [SETTINGS]: { ...laptop.settingsFrom(files[SETTINGS]), ...MIRRORED_SETTINGS, ...settings },
    },
    now: clock.now,
  });
  const actions = await startActions({ github, env });

  // This leaves the lowest ids to the stand-in that the fixture is restored to.
  for (let person = 0; person < 1000; person++) github.addPerson(`unused-${person}`);

  github.openIssue({ title: 'Add an export', body: 'People want their data.' });
  await happen({ actions, github, agent });

  const token = github.token({ login: 'maintainer' });
  const shipper = cliIn(await github.clone({ token }), { ...env, ...github.env(token) });
  await saveRepository(target, github.bare, succeeding(shipper));
  await saveGitHub(github, target);
  await github.close();
}

function machineFor(plan) {
  const agent = releaseAgent(plan);
  const laptop = laptopWith(agent);
  const env = {
    ...laptop.env,
    ...clock.env,
    NODE_OPTIONS: `${laptop.env.NODE_OPTIONS} ${clock.env.NODE_OPTIONS}`,
  };
  return { agent, laptop, env };
}

async function saveRepository(target, repository, shipper) {
  writeFiles(target, {
    'record.json': git(repository, 'show', 'refs/shipper/issues/1:record.json'),
    'printed.json': {
      status: await shipper('status', 1),
      show: await shipper('show', 1),
      decisions: await shipper('decisions'),
    },
  });
  git(repository, 'bundle', 'create', join(target, 'repository.bundle'), '--glob=refs/*');
}

/** The CLI's JSON. A refusal would leave another situation than the one that is named. */
function succeeding(shipper) {
  return async (...args) => {
    const result = await shipper.json(...args);
    if (result.error) throw new Error(`shipper ${args.join(' ')}: ${result.error.message}`);
    return result;
  };
}
