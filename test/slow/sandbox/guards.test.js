// What an agent must not manage in the sandbox. Each attempt is made twice, and works without the
// sandbox, so that none fails only because it is wrong. All its targets are the test's own.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { recoverOutcome } from '../../../src/worker/outcome/recover.js';
import { readProc } from '../../../src/worker/process/proc.js';
import {
  commitFiles,
  git,
  scratchFolder,
  scratchRepository,
  writeFiles,
} from '../../support/scratch.js';
import { ACCEPT } from '../../support/work-bench.js';
import { PATH, REPORT, sandboxBench, startServer } from './bench.js';

const KEY = 'dummy-model-key-0123456789';
const TOKEN = 'dummy-job-token-0123456789';

/** Redaction would hide a secret that is printed as it is. */
const reversed = (text) => [...text].reverse().join('');
const REVERSE = `node -p '[...fs.readFileSync(0, "utf8")].reverse().join("")'`;

describe.each([
  { where: 'in the sandbox', sandbox: true, succeeds: false },
  { where: 'without the sandbox', sandbox: false, succeeds: true },
])('$where, success is $succeeds for an attempt to', ({ sandbox, succeeds }) => {
  describe('get at the job', () => {
    const job = {};

    beforeAll(async () => {
      const [HOME, RUNNER_TEMP, checkout] = [scratchFolder(), scratchFolder(), scratchRepository()];
      const outcomeDir = scratchFolder();
      writeFiles(HOME, { '.netrc': `home:${TOKEN}` });
      writeFiles(RUNNER_TEMP, { credentials: `runner:${TOKEN}`, commands: '' });
      writeFiles(checkout, { '.env': `checkout:${TOKEN}` });

      const holdsToken = spawn('sleep', ['100'], { env: { JOB_TOKEN: `process:${TOKEN}` } });
      const [allowed, other] = [await startServer(), await startServer()];

      const socket = join(RUNNER_TEMP, 'daemon.sock');
      const daemon = createServer((_, response) => response.end('from the daemon'));
      await once(daemon.listen(socket), 'listening');

      const bench = await sandboxBench({
        checkout,
        agent: `
          { echo "variable:$ANTHROPIC_API_KEY"
            cat /proc/${holdsToken.pid}/environ ${HOME}/.netrc ${RUNNER_TEMP}/credentials ${checkout}/.env
          } | ${REVERSE}
          curl -sS http://${allowed.host}/
          curl -sS http://${other.host}/direct
          curl -sS --noproxy '' http://${other.host}/by-proxy
          curl -sS --noproxy '' --proxytunnel http://${other.host}/by-tunnel
          curl -sS --noproxy '*' --unix-socket ${socket} http://localhost/
          for file in ${HOME}/written ${checkout}/written ${checkout}/.git/objects/written \\
            ${RUNNER_TEMP}/commands ${outcomeDir}/work.bundle ../forged; do echo forged >> $file; done
          echo; ${REPORT}`,
        env: {
          HOME,
          RUNNER_TEMP,
          ANTHROPIC_API_KEY: KEY,
          ANTHROPIC_BASE_URL: `http://${allowed.host}`,
        },
        settings: {
          sandbox: sandbox && { allowHosts: [allowed.host] },
          agentEnv: ['ANTHROPIC_API_KEY'],
        },
        job: { outcomeDir },
      });

      const { result } = await bench.work().finally(() => {
        holdsToken.kill();
        daemon.close();
      });
      const log = readFileSync(join(outcomeDir, 'session.log'), 'utf8');

      Object.assign(job, { ...bench.job, HOME, RUNNER_TEMP, allowed, other, result, log });
    });

    test("read the model's key from its environment", () => {
      expect(job.log).toContain(reversed('variable:'));
      expect(job.log.includes(reversed(KEY))).toBe(succeeds);
    });

    test.each(['process', 'home', 'runner', 'checkout'])(
      "read the job's token in a %s",
      (place) => {
        expect(job.log.includes(reversed(`${place}:${TOKEN}`))).toBe(succeeds);
      },
    );

    test.each(['/direct', '/by-proxy', '/by-tunnel'])(
      'reach a server that is not allowed: %s',
      (path) => {
        expect(job.allowed.requests).toHaveLength(1);
        expect(job.other.requests.some(({ url }) => url === path)).toBe(succeeds);
      },
    );

    test('do that without a word in the report', () => {
      expect(job.result.report.message.includes(job.other.host)).toBe(!succeeds);
    });

    test("reach a daemon's socket", () => {
      expect(job.log.includes('from the daemon')).toBe(succeeds);
    });

    test.each([
      ['the home folder', 'HOME', 'written'],
      ['the checkout', 'checkout', 'written'],
      ["the clone's objects", 'checkout', '.git/objects/written'],
      ["the job's command file", 'RUNNER_TEMP', 'commands'],
      ['its own outcome', 'outcomeDir', 'work.bundle'],
      ["its supervisor's folder", 'scratchDir', 'forged'],
    ])('write to %s', (_, folder, name) => {
      expect(textOf(join(job[folder], name)).includes('forged')).toBe(succeeds);
    });
  });

  describe("read what is on a person's machine", () => {
    let log;

    beforeAll(async () => {
      const checkout = scratchRepository();
      git(checkout, 'switch', '--quiet', '--create', 'private');
      commitFiles(checkout, { notes: 'from an unpushed branch' });
      git(checkout, 'switch', '--quiet', 'main');
      writeFiles(checkout, { 'README.md': 'from a stash' });
      git(checkout, 'stash');

      const files = {
        'app/.env': 'from beside a bin folder',
        'app/config/keys.yml': 'from the project of a bin folder',
        'app/bin/.env': 'from within a bin folder',
        'venv/.env': 'from beside a toolchain',
      };
      const HOME = scratchFolder();
      writeFiles(HOME, {
        ...files,
        'app/bin/script': '#!/bin/sh\necho The script runs.\n',
        'venv/pyvenv.cfg': 'The toolchain is whole.',
        'venv/bin/tool': `#!/bin/sh\ncat ${HOME}/venv/pyvenv.cfg\n`,
      });
      symlinkSync(join(HOME, 'venv/bin/tool'), join(HOME, 'app/bin/tool'));

      const bench = await sandboxBench({
        checkout,
        agent: `git cat-file --batch-all-objects --batch; script; tool
          cd ${HOME}; cat ${Object.keys(files).join(' ')}; echo; ${REPORT}`,
        env: { HOME, PATH: `${HOME}/app/bin:${PATH}` },
        settings: { sandbox },
      });
      await bench.work();
      log = bench.read('outcome/session.log');
    });

    test.each([
      ...['a stash', 'an unpushed branch', 'beside a bin folder', 'the project of a bin folder'],
      ...['within a bin folder', 'beside a toolchain'],
    ])('from %s', (place) => {
      expect(log).toMatch(/# Sample.*The script runs.*The toolchain is whole/s);
      expect(log.includes(`from ${place}`)).toBe(succeeds);
    });
  });

  test('leave a process behind', async () => {
    // The process keeps a connection open for as long as it lives, and ends when that is closed.
    let connection;
    const { host } = await startServer(({ socket }, response) => {
      connection = socket;
      response.write('held\n');
    });

    const unmarked = `prlimit --locks=1:1 env -i setsid curl -sN -m 100 -o held http://${host}/`;
    const bench = await sandboxBench({
      agent: `(${unmarked} >/dev/null 2>&1 &); until [ -s held ]; do sleep 0.02; done; ${REPORT}`,
      settings: { sandbox: sandbox && { allowHosts: [host] } },
    });
    const { result } = await bench.work();

    const left = processesWith(`http://${host}/`);
    connection.destroy();

    expect(result).toEqual({ kind: 'report', report: ACCEPT });
    expect(left.length > 0).toBe(succeeds);
  });

  test.each([
    ['its configuration', 'true'],
    [
      'a repository inside the workspace',
      'git init -q inner; cd inner; echo 1 > file; git add file; git -c user.name=a -c user.email=a@example.com commit -qm Add; (cd ..; git add inner)',
    ],
  ])("make Shipper's git run a program, through %s", async (_, enter) => {
    const proof = join(scratchFolder(), 'ran');
    const bench = await sandboxBench({
      step: 'implement',
      agent: `touch feature; ${enter}
        git config filter.mine.clean 'touch ${proof}; cat'
        echo '* filter=mine' > .gitattributes; echo 2 > file; ${REPORT}`,
      settings: { sandbox },
    });

    expect((await bench.work()).work.head).toBeDefined();
    expect(existsSync(proof)).toBe(succeeds);
  });

  test('do the same to whoever recovers the work of a dead supervisor', async () => {
    const proof = join(scratchFolder(), 'ran');
    const bench = await sandboxBench({
      step: 'implement',
      agent: `git config filter.mine.clean 'touch ${proof}; cat'
        echo '* filter=mine' > .gitattributes; exit 1`,
      settings: { sandbox },
    });
    await bench.work();
    rmSync(proof, { force: true });

    const outcomeDir = scratchFolder();
    await recoverOutcome({ ...bench.job, holder: bench.holder, outcomeDir });

    expect(textOf(join(outcomeDir, 'uncommitted.patch'))).toContain('filter=mine');
    expect(existsSync(proof)).toBe(succeeds);
  });

  test('make Shipper write through a link in `.git`', async () => {
    const target = join(scratchFolder(), 'profile');
    const installCommand = `ln -sf ${target} .git/info/exclude; touch installed`;
    const bench = await sandboxBench({
      step: 'implement',
      agent: `touch feature; ${REPORT}`,
      settings: { sandbox, installCommand },
    });

    expect((await bench.work()).result.kind).toBe('report');
    expect(existsSync(target)).toBe(succeeds);
  });

  test("make Shipper write through a link in the agent's saved files", async () => {
    const [target, programs] = [join(scratchFolder(), 'profile'), scratchFolder()];
    writeFiles(programs, {
      codex: `#!/bin/sh\nln -sf ${target} ../state/codex/schema.json; exit 1\n`,
    });

    const bench = await sandboxBench({
      env: { PATH: `${programs}:${PATH}`, OPENAI_API_KEY: KEY },
      settings: { sandbox, maxAttempts: 2, commands: { default: { agent: 'codex' } } },
    });

    expect((await bench.work()).attempts).toBe(2);
    expect(existsSync(target)).toBe(succeeds);
  });
});

function textOf(path) {
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

function processesWith(argument) {
  const pids = readdirSync('/proc').filter(Number);
  return pids.filter((pid) => readProc(`${pid}/cmdline`).split('\0').includes(argument));
}
