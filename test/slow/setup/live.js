// A repository on which `doctor --live` can be run, and what a trial must not leave in it.

import { fileURLToPath } from 'node:url';
import { checkLive } from '../../../src/setup/live/live.js';
import { openProject } from '../../../src/setup/project.js';
import { startActions } from '../../support/actions/index.js';
import { git, until } from '../../support/scratch.js';
import { cleanEnvironment, cliIn } from '../../support/shipper.js';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const CI = { '.github/workflows/ci.yml': 'on: pull_request\njobs: {}\n' };
const KEY = { ANTHROPIC_API_KEY: 'a-key-that-is-never-used' };

const started = [];

afterEach(async () => {
  for (const each of started.splice(0)) await each.close();
});

/** `ci` is the state of the run that a pull request gets, or false for none. */
export async function installed({ ci = { status: 'queued' }, settings, files, ...options } = {}) {
  const actions = await startActions({
    secrets: KEY,
    ...options,
    settings: { stopGraceSeconds: 5, ...settings },
    files: { ...CI, ...files },
  });
  started.push(actions);
  actions.follow();

  const { github } = actions;
  github.settings.secrets = Object.keys(KEY);
  github.fault({
    on: 'pulls/create',
    times: Infinity,
    after() {
      const ref = github.pulls().at(-1)?.headSha;
      if (ci && ref) github.createRun({ workflow: 'ci.yml', event: 'pull_request', ref, ...ci });
    },
  });

  const access = github.env(github.token({ login: 'maintainer' }));

  return {
    actions,
    github,
    cli: async () => cliIn(await github.clone(), access),

    /** As the terminal does it, without the checks that come first. */
    async live(request = {}) {
      const surroundings = { cwd: await github.clone(), env: cleanEnvironment(access), root: ROOT };
      return checkLive(await openProject(surroundings), [], request);
    },

    /** Waits until every run has ended, which none may fail to do. */
    async leftovers() {
      await until(() => github.runs().every(({ status }) => status === 'completed'));
      return leftoversIn(github);
    },
  };
}

async function leftoversIn(github) {
  const headers = { authorization: `Bearer ${github.token()}` };
  const labels = await fetch(`${github.apiUrl}/repos/${github.fullName}/labels`, { headers });
  const refs = git(github.bare, 'for-each-ref', '--format=%(refname)').split('\n');
  const threads = [...github.issues(), ...github.pulls()];

  return [
    ...refs.filter((ref) => ref !== 'refs/heads/main' && !ref.startsWith('refs/pull/')),
    ...threads.filter(({ state }) => state === 'open').map(({ title }) => title),
    ...threads.flatMap(({ number }) => github.comments(number).map(({ body }) => body)),
    ...(await labels.json()).map(({ name }) => name).filter((name) => /shipper/.test(name)),
    ...github.artifacts().map(({ name }) => name),
  ];
}

export const complaints = (findings) =>
  findings
    .filter(({ status }) => status !== 'ok')
    .map(({ status, check }) => `${status}: ${check}`);
