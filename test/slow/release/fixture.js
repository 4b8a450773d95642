// Opens what a release left, as its user would have it on the day of an upgrade.

import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startActions } from '../../support/actions/index.js';
import { startGitHub } from '../../support/github/index.js';
import { OPTED_OUT } from '../../support/opt-out.js';
import { git, scratchRepository, writeFiles } from '../../support/scratch.js';
import { cliIn } from '../../support/shipper.js';
import { restoreGitHub } from './github-state.js';
import { laptopWith } from './laptop.js';

const SETTINGS = '.shipper/settings.json';

export const FORMAT_1 = fileURLToPath(new URL('../../fixtures/format-1', import.meta.url));
export const FORMAT_2 = fileURLToPath(new URL('../../fixtures/format-2', import.meta.url));
export const FORMAT_3 = fileURLToPath(new URL('../../fixtures/format-3', import.meta.url));

/** The text of each file, by its path in the folder. */
export function readFiles(folder) {
  const paths = readdirSync(folder, { recursive: true });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());

  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

export function openLocal(fixture, agent) {
  const folder = scratchRepository();
  restoreRefs(folder, fixture);
  git(folder, 'reset', '--quiet', '--hard');
  cpSync(join(fixture, 'outcomes'), join(folder, '.git/shipper/outcomes'), { recursive: true });
  writeFiles(folder, { '.shipper/settings.local.json': OPTED_OUT });

  const shipper = cliIn(folder, laptopWith(agent).env);
  return { repository: folder, shipper, printed: printedBy(fixture) };
}

/** The caller closes `actions`, and then `github`. */
export async function openMirrored(fixture, agent) {
  let time;
  const github = await startGitHub({ now: () => (time ? Date.parse(time) : Date.now()) });
  restoreRefs(github.bare, fixture);
  await restoreGitHub(github, fixture, (at) => (time = at));

  // As the changelog says to do, for a repository that is to keep the defaults that it had.
  const settings = JSON.parse(github.readFile(SETTINGS));
  if (settings.sandbox === undefined) {
    github.commit({ files: { [SETTINGS]: JSON.stringify({ ...OPTED_OUT, ...settings }) } });
  }

  const { env } = laptopWith(agent);
  const actions = await startActions({ github, env });

  const token = github.token({ login: 'maintainer' });
  const clone = await github.clone({ token });
  const shipper = cliIn(clone, { ...env, ...github.env(token) });

  return { repository: github.bare, shipper, printed: printedBy(fixture), clone, github, actions };
}

function restoreRefs(repository, fixture) {
  const bundle = join(fixture, 'repository.bundle');
  git(repository, 'fetch', '--quiet', '--update-head-ok', bundle, '+refs/*:refs/*');
}

/** What the release printed for `status`, `show` and `decisions`, with `--json`. */
function printedBy(fixture) {
  return JSON.parse(readFileSync(join(fixture, 'printed.json'), 'utf8'));
}
