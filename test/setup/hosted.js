// A repository on the GitHub stand-in that `init` has set up.

import { execa } from 'execa';
import { Git } from '../../src/git/git.js';
import { gitStore } from '../../src/store/git-store.js';
import { startGitHub } from '../support/github/index.js';
import { commitFiles } from '../support/scratch.js';
import { initIn, ROOT } from './installation.js';

export const github = await startGitHub();
afterAll(() => github.close());

let repositories = 0;

export async function hosted({ files = { 'go.mod': 'module a' }, settings, ...options } = {}) {
  const repository = github.addRepository({
    repository: `acme/widgets-${++repositories}`,
    people: { maintainer: 'admin', developer: 'write' },
    settings: { secrets: ['ANTHROPIC_API_KEY'], ...settings },
    files,
  });

  const cwd = await repository.clone();
  const envOf = (login) => ({
    PATH: process.env.PATH,
    ...repository.env(repository.token({ login })),
  });

  async function publish() {
    commitFiles(cwd, {});
    await execa('git', ['push', '--quiet'], { cwd });
  }

  await initIn(cwd, { env: envOf('maintainer'), sandbox: false, ...options });
  await publish();

  const surroundings = { cwd, env: envOf('maintainer'), root: ROOT };
  return { repository, cwd, surroundings, envOf, publish, store: storeIn(cwd, 'origin') };
}

export function storeIn(folder, remote) {
  return gitStore({ git: new Git(folder), remote }, { pollMs: 0 });
}
