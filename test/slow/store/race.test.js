import { scriptedAgent } from '../../support/agent.js';
import { startGitHub } from '../../support/github/index.js';
import { git, writeFiles } from '../../support/scratch.js';
import { cliIn } from '../../support/shipper.js';

const RACERS = 30;

test('thirty processes race to claim one issue over HTTP, and exactly one wins', async () => {
  const agent = scriptedAgent();
  const github = await startGitHub({ files: { '.shipper/settings.json': agent.settings } });
  const env = github.env(github.token({ login: 'maintainer' }));
  github.openIssue({ title: 'Export' });

  // The request goes to Actions, where nothing takes it.
  const requester = cliIn(await github.clone(), env);
  expect((await requester.json('groom', 1)).status).toBe('queued');

  const racers = [];
  while (racers.length < RACERS) {
    const clone = await github.clone();
    writeFiles(clone, { '.shipper/settings.local.json': { runner: 'local' } });
    racers.push(cliIn(clone, { ...env, SHIPPER_REQUEST_TIMEOUT_SECONDS: '240' }));
  }

  // No push is let through until all have read the record and decided that the lock is theirs.
  const pushes = [];
  const arrive = () =>
    new Promise((go) => {
      if (pushes.push(go) === RACERS) for (const each of pushes) each();
    });
  github.fault({ on: 'git/push', times: RACERS, before: arrive });

  const results = await Promise.all(racers.map((shipper) => shipper('supervise', 1)));
  const { history } = JSON.parse(git(github.bare, 'show', 'refs/shipper/issues/1:record.json'));
  await github.close();

  expect(results.map(({ exitCode }) => exitCode)).toEqual(Array(RACERS).fill(0));
  expect(history.map(({ event }) => event)).toEqual(['requested', 'claimed', 'asked']);
  expect(agent.turns()).toHaveLength(1);
}, 300_000);
