// The Action's jobs, against the GitHub stand-in.

import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { startActions } from '../test/support/actions/index.js';
import { scriptedAgent } from '../test/support/agent.js';
import { until } from '../test/support/scratch.js';
import { SHIPPER } from '../test/support/shipper.js';
import { ENVIRONMENT, medians, nodeStart, TIMES_NODE } from './timing.js';

const WAIT_SECONDS = 5;

async function issueOnActions(turn, settings) {
  const agent = scriptedAgent(turn);
  const actions = await startActions({ settings: { ...agent.settings, ...settings } });
  actions.github.openIssue({ title: 'Export the list' });

  return { agent, actions, github: actions.github };
}

const countedSince = (github, start) =>
  github.requests.slice(start).filter(({ kind, counted }) => kind === 'rest' && counted).length;

export async function claimStart() {
  const { actions, github } = await issueOnActions();

  async function timeToFirstRequest() {
    let arrivedAt;
    const isOwn = ({ token }) => token === job.token && job.spawnedAt !== undefined;
    github.fault({ on: isOwn, before: () => (arrivedAt = performance.now()) });

    const job = actions.comment(1, '/shipper status').start('claim');
    await job.ended;
    return arrivedAt - job.spawnedAt;
  }

  const { node, claim } = await medians({ node: nodeStart, claim: timeToFirstRequest });
  await actions.close();

  const what = 'The claim job, from start to first request';
  return [{ what, value: claim / node, atMost: 7, unit: TIMES_NODE }];
}

export async function questionRound() {
  const { actions, github } = await issueOnActions((_, { ask }) => ask());
  await actions.comment(1, '/shipper groom').finish();

  const [requests, pushes] = [github.requests.length, github.pushes().length];
  await actions.comment(1, '1. B\n2. A').finish();
  if (actions.record(1).rounds.length !== 2) throw new Error('The next question was not asked.');

  const what = 'One question round: reply, claim, work, settle, next question';
  const rows = [
    { what, value: countedSince(github, requests), atMost: 14, unit: 'REST requests' },
    { what, value: github.pushes().length - pushes, atMost: 3, unit: 'pushes' },
  ];

  await actions.close();
  return rows;
}

export async function waiting() {
  const turn = async (input, { usual, waitFor }) => {
    await waitFor('watched');
    return input.step === 'groom' && input.rounds.length > 0
      ? { ...usual(), small: true }
      : usual();
  };
  const { agent, actions, github } = await issueOnActions(turn);
  const openRuns = () => github.runs().filter(({ status }) => status !== 'completed').length;

  const grooming = actions.comment(1, '/shipper ship').finish();
  await until(() => agent.turns().length > 0);
  const whileWatched = await requestsOfWait(github, actions.record(1).run.id);

  agent.mark('watched');
  await grooming;
  const forPerson = openRuns();

  actions.comment(1, '1. B\n2. A');
  await actions.drain();
  if (actions.record(1).stage !== 'pr-reviewed') throw new Error('The issue does not wait for CI.');
  const forCi = openRuns();

  await actions.close();
  return [
    {
      what: `While an MCP client waits and a worker watches for a stop, for ${WAIT_SECONDS} s`,
      value: whileWatched,
      atMost: 0,
      unit: 'REST requests',
    },
    { what: 'While an issue waits for a person', value: forPerson, atMost: 0, unit: 'runs' },
    { what: 'While an issue waits for CI', value: forCi, atMost: 0, unit: 'runs' },
  ];
}

async function requestsOfWait(github, runId) {
  const env = { ...ENVIRONMENT, ...github.env(github.token({ login: 'maintainer' })) };
  const bridge = {
    command: process.execPath,
    args: [SHIPPER, 'mcp'],
    cwd: await github.clone(),
    env,
  };

  const client = new Client({ name: 'bench', version: '0' });
  await client.connect(new StdioClientTransport(bridge));

  const start = github.requests.length;
  const call = { name: 'dsh_wait', arguments: { run_id: runId, timeout_seconds: WAIT_SECONDS } };
  const { structuredContent } = await client.callTool(call);

  await client.close();
  if (structuredContent.status !== 'running') throw new Error('The client did not wait.');
  return countedSince(github, start);
}
