import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { startOf } from '../src/worker/process/identity.js';
import { QUESTIONS } from '../test/support/agent.js';
import {
  git,
  scratchFolder,
  scratchRepository,
  until,
  writeFiles,
} from '../test/support/scratch.js';
import { cliIn } from '../test/support/shipper.js';
import { medians, nodeStart, TIMES_NODE, timeShipper } from './timing.js';

/** The agent is a shell script, so that no second runtime's start is in the time. */
async function issueWithAgent(script) {
  const folder = scratchFolder();
  writeFiles(folder, {
    agent: `#!/bin/sh\ncd "${folder}"\n${script}\n`,
    'ask.json': JSON.stringify({ outcome: 'ask', message: '', batches: [[QUESTIONS[0]]] }),
  });

  const commands = { default: { agent: 'command', run: [join(folder, 'agent')] } };
  const settings = { sandbox: false, mirror: false, commands, caps: { questionRounds: 0 } };
  const cwd = scratchRepository({ '.shipper/settings.json': settings });

  const shipper = cliIn(cwd);
  await shipper('new', 'Export the list');
  return { cwd, folder, shipper };
}

/** S#1 waits for an answer, and asks again after each one. */
export async function askingIssue() {
  const { cwd, folder, shipper } = await issueWithAgent('date +%s%N > started; cat ask.json');
  await shipper('groom', 1);

  async function timeAnswer() {
    const [{ number }] = (await shipper.json('status', 1)).questions;
    await until(() => !hasSupervisor(cwd));

    const start = Date.now();
    await timeShipper(cwd, ['answer', 1, `${number}. B`]);
    const started = Number(readFileSync(join(folder, 'started'), 'utf8')) / 1e6;

    await until(() => !hasSupervisor(cwd));
    if (started < start) throw new Error('The agent was not resumed.');
    return started - start;
  }

  return { cwd, timeAnswer };
}

/** One that is still following through would take a core from what is measured next. */
function hasSupervisor(cwd) {
  const { workers } = JSON.parse(git(cwd, 'show', 'refs/shipper/issues/1:record.json'));
  const { pid, started } = workers.at(-1).place;

  return startOf(pid) === started;
}

export async function statusOfOne() {
  const { cwd } = await askingIssue();
  const { node, status } = await medians({
    node: nodeStart,
    status: () => timeShipper(cwd, ['status', 1]),
  });

  return [
    {
      what: '`shipper status <issue>`, local',
      value: status / node,
      atMost: 6.5,
      unit: TIMES_NODE,
    },
  ];
}

export async function answerToAgent() {
  const { timeAnswer } = await askingIssue();
  const { node, answer } = await medians({ node: nodeStart, answer: timeAnswer });

  const what = 'From a local answer to the resumed agent process';
  return [{ what, value: answer / node, atMost: 22, unit: TIMES_NODE }];
}

export async function forceStop() {
  const tree = 'trap "" TERM; for n in $(seq 49); do setsid sleep 120 & done; touch grown; wait';
  const { cwd, folder, shipper } = await issueWithAgent(tree);

  async function stop() {
    rmSync(join(folder, 'grown'), { force: true });
    await shipper('groom', 1, '--no-wait');
    await until(() => existsSync(join(folder, 'grown')));

    const { confirmation_token: token } = await shipper.json('force-stop', 1);
    const elapsed = await timeShipper(cwd, ['force-stop', 1, '--token', token]);

    await until(() => !hasSupervisor(cwd));
    return elapsed;
  }

  const { node, stopped } = await medians({ node: nodeStart, stopped: stop }, 7);
  const what = 'A confirmed force stop of a local tree of 50 processes';
  return [{ what, value: stopped / node, atMost: 25, unit: TIMES_NODE }];
}
