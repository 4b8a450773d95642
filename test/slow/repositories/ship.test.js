// Ships one change through every shape of repository, for a user with an awkward git, from each
// kind of clone and on Actions. What is merged must be exactly what the agent did.

import { delimiter } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { newRecord } from '../../../src/core/record/record.js';
import { repositoryFiles, startActions } from '../../support/actions/index.js';
import { scriptedAgent } from '../../support/agent.js';
import { startGitHub } from '../../support/github/index.js';
import { lfsConfig } from '../../support/github/services/lfs.js';
import { plantRecords } from '../../support/plant-record.js';
import { someOf } from '../../support/sample.js';
import { scratchFolder, until, writeFiles } from '../../support/scratch.js';
import { cleanEnvironment, cliIn } from '../../support/shipper.js';
import { awkwardUser } from './awkward-user.js';
import { scriptOf, SHAPES } from './shapes.js';

const TOOLS = fileURLToPath(new URL('../../../.tools/conda/bin', import.meta.url));
const PATH = [process.env.PATH, TOOLS].join(delimiter);
const NOW = '2026-01-05T10:00:00.000Z';
const WORKFLOW = '.github/workflows/ci.yml';
const TIMEOUT_MS = 400_000;

const AGENTS_DIFF = Object.values(SHAPES).flatMap(({ diff = [] }) => diff);

async function turn({ step }, { accept, sh, data, mark, waitFor }) {
  sh(data.check);
  if (step !== 'implement') return accept();

  sh(data.change);
  mark('changed');
  await waitFor('go');
  return accept();
}

const servers = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));

/** The stand-in with a repository of every shape, and a developer whose git is ordinary. */
async function hostedRepository() {
  const agent = scriptedAgent(turn, { check: scriptOf('check'), change: scriptOf('change') });
  const settings = {
    ...agent.settings,
    requireCi: false,
    checks: [scriptOf('check')],
  };

  const github = await startGitHub({
    files: repositoryFiles(settings, { [WORKFLOW]: 'on: fork\n' }),
  });
  servers.push(github);
  github.openIssue({ title: 'Add an export' });
  github.addRepository({ repository: 'acme/library', files: { 'README.md': 'library\n' } });
  github
    .addRepository({ repository: 'acme/inner', files: { 'README.md': 'inner\n' } })
    .commit({ files: { 'later.txt': 'later\n' } });

  const token = github.token({ login: 'maintainer' });
  const access = `${lfsConfig(github)}
    [credential]
      helper = "!f() { echo username=x; echo password=${token}; }; f"
    [user]
      name = maintainer
      email = maintainer@example.com
    [url "${github.serverUrl}/"]
      insteadOf = gh:
    [filter "lfs"]
      process = git-lfs filter-process
      clean = git-lfs clean -- %f
      required = true
  `;

  const env = cleanEnvironment({ PATH });
  writeFiles(env.HOME, { '.gitconfig': `${access}[lfs]\nlocksverify = false\n` });
  const sh = async (script, cwd = scratchFolder()) =>
    (await execa('sh', ['-ec', script], { cwd, env, extendEnv: false })).stdout;

  await sh(`git clone -q gh:${github.owner}/library.git .; git submodule add -q ../inner.git inner
    git commit -qm Inner; git push -q`);
  await sh(`git clone -q ${github.gitUrl} .\n${scriptOf('build')}
    git add --all; git commit -qm Shapes; git push -q --tags origin main main:refs/heads/shipper`);

  return { github, agent, token, access, sh };
}

function plan(repository, more) {
  const subject = { id: 1, title: 'Add an export', body: '', enrolledAt: NOW };
  const record = { ...newRecord(subject, NOW), version: 1, stage: 'planned', ...more };
  plantRecords(repository, [[1, JSON.stringify(record)]]);
}

async function expectAgentsDiff({ sh, github }, from, before) {
  const clone = scratchFolder();
  await sh(`git clone -q ${from} .; git remote set-url origin ${github.gitUrl}`, clone);

  const diff = await sh(
    `git -c core.quotePath=false diff --name-status --no-renames ${before} HEAD`,
    clone,
  );
  expect(diff.replaceAll('\t', ' ').split('\n').sort()).toEqual(AGENTS_DIFF.toSorted());
  await sh(scriptOf('merged'), clone);
}

test(
  'on Actions, while a workflow changes on the base',
  async () => {
    const hosted = await hostedRepository();
    const { github, agent, token } = hosted;
    plan(github.bare, { github: 1 });

    const env = { PATH, SHIPPER_SUBMODULE_TOKEN: token, ...awkwardUser(lfsConfig(github)) };
    const actions = await startActions({ github, env });
    servers.unshift(actions);

    const implementing = actions.comment(1, '/shipper ship').finish();
    await until(() => agent.hasMarked('changed') || actions.record(1).run?.cause, TIMEOUT_MS);
    const before = github.commit({
      files: { [WORKFLOW]: 'on: workflow_dispatch\n' },
    });
    agent.mark('go');
    await implementing;

    // The branch `shipper` rules out the usual name.
    expect(github.readFile(WORKFLOW, 'shipper-1-add-an-export')).toBe('on: workflow_dispatch\n');
    await actions.drain();
    await actions.comment(1, '/shipper merge').finish();
    await actions.drain();

    expect(actions.record(1).stage).toBe('merged');
    expect(actions.record(1).commits.at(-1).verification.checks).toMatchObject([
      { result: 'passed' },
    ]);
    await expectAgentsDiff(hosted, github.gitUrl, before);
  },
  TIMEOUT_MS,
);

const CLONES = [
  ['a clone without old files', '--filter=blob:none', true],
  ['a shallow, sparse clone without trees', '--depth=1 --sparse --no-tags --filter=tree:0', true],
  ['a shallow clone with its submodules, in local mode', '--depth=1 --recurse-submodules', false],
];

test.each(someOf(CLONES, 1))(
  'from %s',
  async (_, options, mirror) => {
    const hosted = await hostedRepository();
    const { github, agent, token, access, sh } = hosted;
    const folder = scratchFolder();
    agent.mark('go');

    await sh(
      `git clone -q ${options} gh:${github.fullName}.git .; git tag mine
      if git config core.sparseCheckout; then git sparse-checkout add .shipper; fi`,
      folder,
    );
    writeFiles(folder, { '.shipper/settings.local.json': { mirror, runner: 'local' } });

    const before = mirror ? github.commit({ files: { 'colleague.txt': 'new\n' } }) : github.tip();
    plan(mirror ? github.bare : folder, mirror && { github: 1 });

    const shipper = cliIn(folder, { PATH, ...github.env(token), ...awkwardUser(access) });
    await shipper('ship', 1);
    const { stdout, stderr } = await shipper('merge', 1);

    expect(stdout + stderr).toContain('Merged.');
    expect(await sh('git tag --list mine', folder)).toBe('mine');
    await expectAgentsDiff(hosted, mirror ? github.gitUrl : folder, before);
  },
  TIMEOUT_MS,
);
