// An agent that does some work and then stays busy until it is told to finish.

import { execFileSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scriptedAgent } from '../agent.js';
import { scratchFolder } from '../scratch.js';

/** Ways to outlast a kill. `$NAP` sleeps for a time that is bounded, and that names its issue. */
export const ESCAPES = {
  'ignores SIGTERM': `trap '' TERM; $NAP`,
  'double-forks': '( ($NAP &) & )',
  'calls setsid': 'setsid $NAP &',
  'clears its environment': '(setsid env -i $NAP &)',
  'leaves a child holding stdout': '$NAP &',
  'keeps forking': 'for i in $(seq 200); do (setsid env -i $NAP &); sleep 0.02; done',
};

async function turn(input, { accept, childProcess, data, fs, mark, sh, turn, waitFor, write }) {
  if (input.step === 'groom') return accept({ small: true });
  if (input.step !== 'implement') return accept();

  const { id } = input.issue;
  fs.writeFileSync(`${data.notes}-${id}-${turn}`, sh('git ls-files --cached --others'));

  write(`committed-${turn}.txt`, 'committed\n');
  sh(`git add committed-${turn}.txt && git commit --quiet --message 'Turn ${turn}'`);

  write('staged.txt', 'staged\n');
  sh('git add staged.txt');
  write('README.md', 'unstaged\n');
  write('untracked.txt', 'untracked\n');

  if (data.escapes.length > 0) process.on('SIGTERM', () => mark('heard-sigterm'));
  for (const script of data.escapes) {
    const env = { ...process.env, NAP: `sleep ${data.nap}${id}` };
    childProcess.spawn('sh', ['-c', script], { env, stdio: 'inherit' }).unref();
  }

  mark(`busy-${id}-${turn}`);
  await waitFor('finish');
  return accept();
}

export function busyAgent({ escapes = [] } = {}) {
  const notes = join(scratchFolder(), 'saw');
  const nap = `100.${randomInt(1e9, 1e10)}`;
  const agent = scriptedAgent(turn, { notes, escapes, nap });
  const program = agent.settings.commands.default.run[1];

  return {
    ...agent,
    /** The files that were in the first issue's workspace when this turn began. */
    saw: (turn) => readFileSync(`${notes}-1-${turn}`, 'utf8').trim().split('\n'),
    /** The living processes of an issue's agents, found without the product's help. */
    processes(id = 1) {
      const own = agent.turns().filter(({ issue }) => issue.id === id);
      const isAgent = ({ pid, command }) =>
        command.includes(program) && own.some((each) => each.pid === pid);

      return living().filter((each) => isAgent(each) || each.command === `sleep ${nap}${id}`);
    },
  };
}

export function living() {
  const table = execFileSync('ps', ['axww', '-o', 'pid=,ppid=,stat=,command='], {
    encoding: 'utf8',
  });

  const rows = [...table.matchAll(/^ *(\d+) +(\d+) +([^Z ]\S*) +(.*)$/gm)];

  return rows.map(([, pid, parent, state, command]) => {
    return { pid: Number(pid), parent: Number(parent), suspended: state.startsWith('T'), command };
  });
}
