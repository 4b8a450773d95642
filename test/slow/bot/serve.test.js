// `shipper bot`, as a process that gets signed webhooks over HTTP.

import { createHmac, randomUUID } from 'node:crypto';
import { execa } from 'execa';
import { credentialsIn } from '../../../src/bot/credentials.js';
import { repositoryFiles, startActions } from '../../support/actions/index.js';
import { mergedIssue } from '../../support/merged-issue.js';
import { scratchFolder, until } from '../../support/scratch.js';
import { cleanEnvironment, cliIn, SHIPPER } from '../../support/shipper.js';
import { withSecondInstallation } from './second-installation.js';

const SECRET = 'a secret for signing webhooks';
const WRITE = ['actions', 'contents', 'issues', 'pull_requests'].map((name) => [name, 'write']);
const permissions = { ...Object.fromEntries(WRITE), checks: 'read', variables: 'read' };

let actions, github, second, app, api, bot, url;
let output = '';

beforeAll(async () => {
  actions = await startActions();
  ({ github } = actions);
  second = github.addRepository({
    repository: 'acme/gadgets',
    defaultBranch: 'trunk',
    files: {
      ...repositoryFiles({ workflow: 'agents.yml' }),
      '.github/workflows/agents.yml': repositoryFiles()['.github/workflows/shipper.yml'],
    },
  });
  app = github.installApp({ slug: 'shipper', permissions });
  api = await withSecondInstallation(github.apiUrl, second, permissions);

  const env = cleanEnvironment({
    GITHUB_API_URL: api.url,
    GITHUB_SERVER_URL: github.serverUrl,
    APP_ID: String(app.appId),
    PRIVATE_KEY: app.privateKey,
    WEBHOOK_SECRET: SECRET,
  });
  const options = { cwd: scratchFolder(), env, extendEnv: false, reject: false, all: true };

  bot = execa(process.execPath, [SHIPPER, 'bot', '--port', '0'], {
    ...options,
    forceKillAfterDelay: false,
  });
  bot.all.on('data', (chunk) => (output += chunk));
  url = await until(() => /Listening on (\S+)/.exec(output)?.[1]);
});

afterAll(async () => {
  bot.kill('SIGKILL');
  api.close();
  await actions.close();
});

async function deliver(event, payload, secret = SECRET) {
  const body = JSON.stringify(payload);
  const headers = {
    'content-type': 'application/json',
    'x-github-event': event,
    'x-github-delivery': randomUUID(),
    'x-hub-signature-256': `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`,
  };
  return (await fetch(url, { method: 'POST', headers, body })).status;
}

/** Delivers it, and gives the line that the bot prints when it is done. */
async function handled(event, payload) {
  const from = output.length;

  expect(await deliver(event, payload)).toBe(200);
  return until(() => /^acme\/.*/m.exec(output.slice(from))?.[0]);
}

function commentOnNewIssue(repository, body) {
  const { number } = repository.openIssue({ title: 'Add an export' });
  return [number, repository.payloads.issueComment(repository.comment(number, body))];
}

test('deliveries that come together share one new token', async () => {
  const [, payload] = commentOnNewIssue(github, 'Try `/shipper help`');

  await Promise.all(Array.from({ length: 10 }, () => deliver('issue_comment', payload)));
  await until(() => output.match(/^acme\//gm)?.length === 10);

  const minted = ({ operation }) => operation === 'apps/create-installation-access-token';
  expect(github.requests.filter(minted)).toHaveLength(1);
});

test('a comment gets one reply, though the workflow and a redelivery hear it too', async () => {
  const [number, payload] = commentOnNewIssue(github, '/shipper help');

  const [claim, first] = await Promise.all([
    actions.trigger('issue_comment', payload).job('claim'),
    handled('issue_comment', payload),
  ]);
  const again = await handled('issue_comment', payload);

  expect(claim.conclusion).toBe('success');
  expect([first, again]).toEqual(Array(2).fill(`acme/widgets: caught up with S#${number}.`));
  expect(github.comments(number).map(({ body }) => body)).toEqual([
    '/shipper help',
    expect.stringContaining('@maintainer'),
  ]);
});

test("each repository has its own records and its default branch's settings", async () => {
  const [number, payload] = commentOnNewIssue(second, '/shipper groom');

  expect(await handled('issue_comment', payload)).toBe('acme/gadgets: caught up with S#1.');

  expect(second.runs()).toMatchObject([{ workflow: 'agents.yml', headBranch: 'trunk' }]);
  expect(second.comments(number).at(-1)).toMatchObject({
    author: app.login,
    body: expect.stringContaining('Queued'),
  });
  expect(actions.record(number)?.run).toBeUndefined();
});

test('a standing order takes a new issue and a new pull request, as in the workflow', async () => {
  const settings = JSON.stringify({ workflow: 'agents.yml', auto: { triage: true, review: true } });
  second.commit({ branch: 'trunk', files: { '.shipper/settings.json': settings } });

  const issue = second.openIssue({ title: 'It crashes', by: 'outsider' }).number;
  const pull = second.openForkPull({ files: { 'a.txt': 'a' } }).number;
  await handled('issues', second.payloads.issues(issue, { action: 'opened' }));
  await handled('pull_request', second.payloads.pullRequest(pull, { action: 'opened' }));

  const recordOf = (id) => JSON.parse(second.readFile('record.json', `refs/shipper/issues/${id}`));
  expect([issue, pull].map(recordOf)).toMatchObject([
    { run: { step: 'groom' }, order: { outsider: 'outsider' } },
    { run: { step: 'pr-review' }, order: { outsider: 'outsider' } },
  ]);
});

test('labels, closing, CI and reviews wake the issue that they concern', async () => {
  const { number } = github.openIssue({ title: 'Add an import' });
  const woken = `acme/widgets: caught up with S#${number}.`;
  const { payloads } = github;

  github.addLabel(number, 'shipper:ship');
  await handled('issues', payloads.issues(number, { action: 'labeled', label: 'shipper:ship' }));
  expect(actions.record(number).run.status).toBe('queued');

  github.closeIssue(number);
  await handled('issues', payloads.issues(number, { action: 'closed' }));
  expect(actions.record(number).stage).toBe('closed');

  const head = `shipper/${number}-add-an-import`;
  github.commit({ branch: head, files: { 'a.txt': 'a' } });
  github.setCheck(head, 'build');
  const pull = github.openPull({ head, title: 'Import' }).number;
  const ci = github.createRun({ workflow: 'shipper-wake.yml', ref: head, conclusion: 'success' });
  const { repository, installation } = payloads.checkSuite(head);
  const line = { path: 'a.txt', line: 1 };

  for (const [event, payload] of Object.entries({
    workflow_run: payloads.workflowRun(ci),
    check_suite: payloads.checkSuite(head),
    status: { repository, installation, state: 'success', branches: [{ name: head }] },
    pull_request: payloads.pullRequest(pull, { action: 'closed' }),
    pull_request_review: payloads.pullRequestReview(
      github.review(pull, { event: 'COMMENT', body: 'Why?' }),
    ),
    pull_request_review_comment: payloads.pullRequestReviewComment(
      github.replyInThread(pull, github.startThread(pull, { ...line, body: 'Why?' }).id, 'Well?'),
    ),
  })) {
    expect(await handled(event, payload)).toBe(woken);
  }
});

test('a merge that turns the base red gets a warning', async () => {
  const { id, ciEnds, warnings } = mergedIssue(github);

  expect(await handled('workflow_run', ciEnds('failure'))).toContain(`S#${id}`);
  expect(warnings()).toHaveLength(1);
});

test('a bad signature, an unrelated event and a paused repository change nothing', async () => {
  const [number, command] = commentOnNewIssue(github, '/shipper groom');
  const plain = github.payloads.issueComment(github.comment(number, 'Me too.'));
  const dispatch = github.payloads.workflowDispatch(github.createRun({ inputs: { issue: '1' } }));
  const before = github.requests.length;

  expect(await deliver('issue_comment', command, 'another secret')).toBe(400);
  expect(await deliver('issue_comment', plain)).toBe(200);
  expect(await deliver('issues', github.payloads.issues(number, { action: 'closed' }))).toBe(200);
  expect(await deliver('workflow_dispatch', dispatch)).toBe(200);

  github.settings.variables.SHIPPER_PAUSED = 'true';
  expect(await handled('issue_comment', command)).toContain('SHIPPER_PAUSED');
  delete github.settings.variables.SHIPPER_PAUSED;

  expect(github.requests.slice(before).map(({ operation }) => operation)).toEqual([
    'actions/list-repo-variables',
  ]);
});

test('a paused repository still takes a brake, and starts nothing', async () => {
  const [number] = commentOnNewIssue(github, '/shipper groom');
  const brake = github.payloads.issueComment(github.comment(number, '/shipper pause'));
  const runs = github.runs().length;

  github.settings.variables.SHIPPER_PAUSED = 'true';
  expect(await handled('issue_comment', brake)).toContain(`caught up with S#${number}`);
  delete github.settings.variables.SHIPPER_PAUSED;

  expect(github.issue(number).labels).toContain('shipper:paused');
  expect(github.runs()).toHaveLength(runs);
});

test('it answers before slow work is done, and finishes that work when told to end', async () => {
  const [number, payload] = commentOnNewIssue(github, '/shipper help');
  let release;
  const held = new Promise((resolve) => (release = resolve));
  github.fault({ on: ({ body }) => body?.query?.startsWith('query Issue'), before: () => held });

  expect(await deliver('issue_comment', payload)).toBe(200);
  bot.kill('SIGTERM');
  await until(async () => !(await fetch(url).catch(() => undefined)));
  release();

  expect((await bot).exitCode).toBe(0);
  expect(github.comments(number)).toHaveLength(2);
});

test('it refuses to start without its credentials, and names what is missing', async () => {
  const shipper = cliIn(scratchFolder(), { APP_ID: '1', PRIVATE_KEY: app.privateKey });

  const { stderr, exitCode } = await shipper('bot', '--port', '0');

  expect(stderr).toContain('Set WEBHOOK_SECRET');
  expect(exitCode).toBe(1);
  expect(() => credentialsIn({})).toThrow(/APP_ID, PRIVATE_KEY .*, WEBHOOK_SECRET/);
});

test('it refuses to start with a server that is no URL, and names the variable', async () => {
  const credentials = { APP_ID: '1', PRIVATE_KEY: app.privateKey, WEBHOOK_SECRET: SECRET };
  const shipper = cliIn(scratchFolder(), { ...credentials, GITHUB_SERVER_URL: 'git.example' });

  const { stderr, exitCode } = await shipper('bot', '--port', '0');

  expect(stderr).toContain('GITHUB_SERVER_URL must be a URL');
  expect(exitCode).toBe(1);
});

test('a private key may be on one line, escaped or in base64, but must be a key', () => {
  const keyOf = (PRIVATE_KEY) =>
    credentialsIn({ APP_ID: '1', WEBHOOK_SECRET: SECRET, PRIVATE_KEY }).privateKey;

  expect(keyOf(app.privateKey.replaceAll('\n', '\\n'))).toBe(app.privateKey);
  expect(keyOf(btoa(app.privateKey))).toBe(app.privateKey);
  expect(() => keyOf('Iv1.0123456789')).toThrow('.pem file');
});
