// Standing orders and the daily budget, through the workflows that `init` writes.

import { render } from '../../../src/setup/templates.js';
import { WorkingTree } from '../../../src/setup/working-tree.js';
import { conclusions, scene } from '../../action/scene.js';
import { INSTALLATION } from '../../support/shipper.js';

const auto = { triage: true, review: true };

function withOrders() {
  const choices = { workflow: 'shipper.yml', sandbox: false, auto };
  const entries = ['shipper.yml', 'shipper-wake.yml'].map((name) => [
    `.github/workflows/${name}`,
    render(new WorkingTree(INSTALLATION), name, choices),
  ]);
  return { 'README.md': '# Sample\n', ...Object.fromEntries(entries) };
}

function tellsWhatItHas({ mcpServers = {} }, { accept, fs }) {
  const { DEPLOY_TOKEN, ANTHROPIC_API_KEY } = process.env;
  const has = [
    DEPLOY_TOKEN && 'the token',
    Object.keys(mcpServers).length > 0 && 'the server',
    fs.existsSync('installed') && 'the install',
    ANTHROPIC_API_KEY && 'a model',
  ];
  return accept({ message: `I have ${has.filter(Boolean).join(', ')}.` });
}

test("an outsider's issue is groomed with no secret, server or install, and a maintainer's with them", async () => {
  const { actions, github, agent, posted } = await scene({
    turn: tellsWhatItHas,
    files: withOrders(),
    env: { DEPLOY_TOKEN: 'a-token-for-deployments' },
    secrets: { ANTHROPIC_API_KEY: 'a-key-for-the-model' },
  });
  const mcpServers = { docs: { command: 'true' } };
  const settings = {
    ...{ auto, sandbox: true, installCommand: 'touch installed' },
    agentEnv: ['DEPLOY_TOKEN', 'ANTHROPIC_API_KEY'],
    commands: { default: { ...agent.settings.commands.default, mcpServers } },
  };
  github.commit({ files: { '.shipper/settings.json': JSON.stringify(settings) } });

  for (const by of ['outsider', 'maintainer']) {
    const { number } = github.openIssue({ title: 'It crashes', by });
    const payload = github.payloads.issues(number, { action: 'opened', by });
    const run = await actions.trigger('issues', payload).finish();

    expect(conclusions(run)).toEqual(['success', 'success', 'success']);
  }

  expect(posted('I have a model.', 2)).toHaveLength(1);
  expect(posted('I have the token, the server, the install, a model.', 3)).toHaveLength(1);
  expect(actions.record(2).order).toMatchObject({ outsider: 'outsider', by: 'maintainer' });
  expect(actions.waiting()).toEqual([]);
});

test("a fork's pull request is reviewed once it is no draft, and so is what is pushed to it", async () => {
  const settings = { auto, sandbox: true };
  const { actions, github } = await scene({ settings, files: withOrders() });
  const { number } = github.openForkPull({ files: { 'a.txt': 'a\n' }, draft: true });

  async function happens(action) {
    const payload = github.payloads.pullRequest(number, { action, by: 'outsider' });
    await actions
      .trigger('pull_request_target', payload, { workflow: 'shipper-wake.yml' })
      .finish();
    await actions.drain();

    return actions.record(number)?.commits.findLast(({ reviewed }) => reviewed)?.revision;
  }

  expect(await happens('opened')).toBeUndefined();

  github.markReady(number, { by: 'outsider' });
  expect(await happens('ready_for_review')).toBe(github.pull(number).headSha);

  const head = github.pushToPull(number, { files: { 'a.txt': 'b\n' }, by: 'outsider' });
  expect(await happens('synchronize')).toBe(head);
  expect(github.pull(number).headSha).toBe(head);
});

test('a job of several steps ends when the daily budget is spent, and starts no other', async () => {
  function costsADollar(_, { accept }) {
    console.log(JSON.stringify({ usage: { usd: 1, inputTokens: 10, outputTokens: 1 } }));
    return accept();
  }
  const { actions, agent, posted } = await scene({
    turn: costsADollar,
    settings: { stepsPerJob: 0, caps: { dailySpendUsd: 2 } },
  });

  actions.comment(1, '/shipper ship');
  expect(await actions.drain()).toHaveLength(1);
  expect(agent.turns().map(({ step }) => step)).toEqual(['groom', 'design']);
  expect(posted('**Waiting for the daily budget.**')).toHaveLength(1);
});
