// Gives Shipper a GitHub App of the repository's own. Its private key goes from GitHub's reply
// straight into a secret, and is never shown or saved.

import { setTimeout as sleep } from 'node:timers/promises';
import githubAppJwt from 'universal-github-app-jwt';
import { messageOf, Refusal } from '../../core/refusal.js';
import { connect, OFTEN_ABSENT } from '../../github/http/client.js';
import { unlessGone } from '../../github/http/failure.js';
import { hasOwnToken } from '../doctor/actions.js';
import { shippedJobs } from '../doctor/jobs.js';
import { APP_ID, APP_KEY } from '../fixes.js';
import { withInterrupt } from '../interrupt.js';
import { registerApp, type App } from './manifest-flow.js';
import { deleteVariable, setVariable, storeSecret, tryStoring } from './secrets.js';
import type { Installation } from './step.js';

/**
 * Holds `<client id> <address>` of an App that is not installed yet, so that a later `init` can go on.
 * With its id in `APP_ID` too early, every run of the workflow would fail.
 */
const PENDING = 'SHIPPER_APP_PENDING';

const LONGEST_NAME = 34;
const POLL_MS = 1000;

/** GitHub allows an hour for the whole flow. */
const PATIENCE_MS = 50 * 60_000;

const EXPLANATION =
  'With a GitHub App of its own, CI starts by itself on what Shipper pushes, and a merge starts ' +
  "your deployments. So CI runs the agent's code, with CI's secrets, before anyone has approved " +
  "it. Without an App, CI waits for a person's approval on each pull request.\n" +
  "The App may write this repository's contents, issues, pull requests and Actions runs. Its key " +
  'goes straight into a secret.';

/** The App is optional, so nothing is left to do without it. */
export async function setUpApp(installation: Installation): Promise<undefined> {
  const { person } = installation;
  if ((await hasOwnToken(installation)) !== false) return;

  const pending = (await installation.variables())?.get(PENDING);
  if (pending && (await resume(installation, pending))) return;
  if (!(await person.agrees(EXPLANATION, 'Create a GitHub App?'))) return;

  await tryStoring(installation).catch((error: unknown) => {
    const cause = `No App was created, because its key could not be stored. ${messageOf(error)}`;
    throw new Refusal('github_error', cause);
  });

  const app = await untilInterrupted((signal) => create(installation, signal));
  if (!app) {
    person.tell('No App was created.');
    return;
  }

  await keepKey(installation, app);
  person.tell(`Now install it on this repository: ${installUrl(installation, app.html_url)}`);

  if (await untilInterrupted((signal) => waitForInstall(installation, app, signal))) {
    await activate(installation, app.client_id);
  } else {
    person.tell('The App is not installed yet. Once it is, run `shipper init` again.');
  }
}

/** Its key cannot be read back, so only the person can say whether it is installed. */
async function resume(installation: Installation, pending: string): Promise<boolean> {
  const [clientId = '', url = ''] = pending.split(' ');
  const explanation = `An earlier \`init\` created an App. Install it on this repository: ${installUrl(installation, url)}`;
  if (!(await installation.person.agrees(explanation, 'Is it installed now?'))) return false;

  await activate(installation, clientId);
  return true;
}

function create(installation: Installation, signal: AbortSignal): Promise<App> {
  const { github, project, repository, person } = installation;
  const organisation = repository.owner.type === 'Organization' ? github.repo.owner : undefined;

  const needed = Object.entries(shippedJobs(project).claim?.permissions ?? {});
  const manifest = {
    name: `shipper-${github.repo.owner}-${github.repo.repo}`.slice(0, LONGEST_NAME),
    url: repository.html_url,
    public: false,
    hook_attributes: { url: repository.html_url, active: false },
    default_permissions: {
      ...Object.fromEntries(needed.map(([name, level]) => [name.replaceAll('-', '_'), level])),
      // To ask a team for a review.
      ...(organisation && { members: 'read' }),
    },
  };

  return registerApp(github.access, {
    manifest,
    organisation,
    signal,
    nextPage: (app) => installUrl(installation, app.html_url),
    show: (url) => person.tell(`Open this in a browser on this machine: ${url}\nCtrl-C skips it.`),
  });
}

/** GitHub gives the key only once, so it stays in memory for as long as the person wants to retry. */
async function keepKey(installation: Installation, app: App): Promise<void> {
  for (;;) {
    try {
      await storeSecret(installation, APP_KEY, app.pem);
      await setVariable(installation, PENDING, `${app.client_id} ${app.html_url}`);
      return;
    } catch (error) {
      const cause = `The App exists, but its key is not stored yet. ${messageOf(error)}`;
      if (await installation.person.agrees(cause, 'Try again?')) continue;

      const fix = `Delete the App at ${app.html_url}, then run \`shipper init\` again.`;
      throw new Refusal('github_error', `The App's key is lost. ${fix}`);
    }
  }
}

async function waitForInstall({ github }: Installation, app: App, signal: AbortSignal) {
  for (;;) {
    const { token } = await githubAppJwt({ id: app.id, privateKey: app.pem });
    const { apps } = connect({ ...github.access, token }).octokit.rest;
    if (await unlessGone(apps.getRepoInstallation({ ...github.repo, ...OFTEN_ABSENT }))) {
      return true;
    }

    await sleep(POLL_MS, undefined, { signal });
  }
}

async function activate(installation: Installation, clientId: string): Promise<void> {
  await setVariable(installation, APP_ID, clientId);
  await deleteVariable(installation, PENDING);
  installation.person.tell('Shipper now works as the App.');
}

/** With only this repository selected. */
function installUrl({ repository }: Installation, appUrl: string): string {
  const query = `suggested_target_id=${repository.owner.id}&repository_ids%5B%5D=${repository.id}`;
  return `${appUrl}/installations/new/permissions?${query}`;
}

/** Undefined if the person presses Ctrl-C, or never comes back. */
function untilInterrupted<Result>(wait: (signal: AbortSignal) => Promise<Result>) {
  return withInterrupt(async (interrupt) => {
    const signal = AbortSignal.any([interrupt, AbortSignal.timeout(PATIENCE_MS)]);

    return wait(signal).catch((error: unknown) => {
      if (error instanceof Refusal || !signal.aborted) throw error;
      return undefined;
    });
  });
}
