// A maintainer's clone in local mode, with the built CLI and planned issues whose agent stays busy.

import { spawn } from 'node:child_process';
import { createIssue } from '../../../src/operations/commands/create-issue.js';
import { openClone } from '../../../src/operations/wiring/open-clone.js';
import { transact } from '../../../src/operations/record/transact.js';
import { startOf } from '../../../src/worker/process/identity.js';
import { git, scratchRepository, until, writeFiles } from '../scratch.js';
import { cliIn, INSTALLATION } from '../shipper.js';
import { busyAgent, living } from './busy-agent.js';

const cleanUps = [];
afterEach(() => cleanUps.splice(0).forEach((cleanUp) => cleanUp()));

export async function desk({ settings, issues = 1, escapes, env } = {}) {
  const agent = busyAgent({ escapes });
  cleanUps.push(() => agent.mark('finish'));

  const folder = scratchRepository({
    'README.md': '# Sample\n',
    '.gitignore': '.shipper/settings.local.json\n',
    '.shipper/settings.json': {
      mirror: false,
      stopGraceSeconds: 0.2,
      ...agent.settings,
      ...settings,
    },
  });
  const shipper = cliIn(folder, env);
  const clone = await openClone({ cwd: folder, env: shipper.env, root: INSTALLATION, warn() {} });

  const record = (id = 1) =>
    JSON.parse(git(folder, 'show', `refs/shipper/issues/${id}:record.json`));
  const amend = (edit, id = 1) => transact(clone, id, (draft) => void edit(draft));

  for (let id = 1; id <= issues; id++) {
    await createIssue(clone, { title: 'Export', body: '' }, 'maintainer');
    await amend((draft) => (draft.stage = 'planned'), id);
  }

  /** Resolves to the holder, once its agent has done its work. */
  async function begin(verb = 'advance', id = 1) {
    const turn = agent.turns().filter(({ issue }) => issue.id === id).length + 1;

    await shipper(verb, id, '--no-wait');
    await until(() => agent.hasMarked(`busy-${id}-${turn}`));
    return record(id).holder;
  }

  async function signalSupervisor(signal) {
    const { pid, started } = record().holder.place;
    process.kill(pid, signal);
    cleanUps.push(() => startOf(pid) === started && process.kill(pid, 'SIGCONT'));

    const seen = () => living().find((each) => each.pid === pid);
    await until(() => (signal === 'SIGSTOP' ? seen().suspended : !seen()));
  }

  const token = async (id = 1) => (await shipper.json('force-stop', id)).confirmation_token;

  return {
    ...{ agent, folder, shipper, clone, record, amend, begin, signalSupervisor, token },
    forceStop: async (id = 1) => shipper.json('force-stop', id, '--token', await token(id)),
    configure: (more) => writeFiles(folder, { '.shipper/settings.local.json': more }),
    events: (id) => record(id).history.map(({ event }) => event),
    refs: () => git(folder, 'for-each-ref'),
    /** Types the command in a message that starts like this. */
    type: (text, start) => shipper(...commandIn(text, start).split(' ').slice(1)),
  };
}

/** The last command in backticks that starts like this. */
export function commandIn(text, start) {
  const spans = [...text.matchAll(/`([^`]+)`/g)].map(([, span]) => span);
  const command = spans.findLast((span) => span.startsWith(start));

  if (!command) throw new Error(`No command starts with "${start}" in: ${text}`);
  return command;
}

/** A process that has nothing to do with Shipper. */
export function bystander() {
  const child = spawn('sleep', ['100'], { detached: true, stdio: 'ignore' });
  cleanUps.push(() => child.kill('SIGKILL'));

  const isUntouched = () => living().some(({ pid, suspended }) => pid === child.pid && !suspended);
  return { pid: child.pid, isUntouched };
}

export const minutesAgo = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();
