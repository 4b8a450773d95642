// A run under real act, on this machine and with no network: `startActions({ Run: ActRun })`.
//
// The workflow is the repository's own, less its `cache-mode` line, which act does not know. If the
// repository does not hold the Action, the installation under test is put where the workflow looks.
// A run has `finish()`, `cancel()`, `log`, `exitCode`, and `jobs` with each one's `conclusion`.
// act has one token for a whole run, so only the runs of ./run.js prove each job's permissions.

import { cpSync, existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { git, scratchFolder, writeFiles } from '../scratch.js';
import { cleanEnvironment, INSTALLATION } from '../shipper.js';
import { checkOut } from './checkout.js';

const TOOLS = fileURLToPath(new URL('../../../.tools', import.meta.url));
const ACTION = '.github/actions/shipper';
const ACTION_FILES = [
  'action.yml',
  'package.json',
  'bin/action.js',
  'dist',
  'prompts',
  'reporters',
];

/** act fetches an action even if its step is skipped, so it is given one that cannot be run. */
const SKIPPED_ACTIONS = /(?:actions\/create-github-app-token|mamba-org\/setup-micromamba)@\S+/g;
const UNRUNNABLE = 'name: Unrunnable\nruns: { using: node24, main: absent.js }\n';

export class ActRun {
  jobs = {};
  log = '';
  begun = false;
  #jobLogs = {};

  constructor(options, state, payload) {
    Object.assign(this, { options, state, payload, github: options.github, id: state.id });
  }

  finish() {
    this.begun = true;
    this.finishing ??= this.#run();
    return this.finishing;
  }

  /** Unlike GitHub, act then kills the step at once. */
  cancel() {
    this.cancelled = true;
    this.child?.kill('SIGINT');
  }

  async abort() {
    this.cancel();
    await this.finishing;
  }

  async #run() {
    const cwd = await this.#checkOut();
    const [agents, programs] = [join(TOOLS, 'agents/node_modules/.bin'), join(TOOLS, 'conda/bin')];
    const PATH = [agents, process.env.PATH, programs].join(delimiter);
    const env = cleanEnvironment({ PATH });
    this.home = env.HOME;

    if (!this.cancelled) {
      const act = join(TOOLS, 'conda/bin/act');
      const how = { cwd, env, extendEnv: false, reject: false, stdin: 'ignore', all: true };

      this.child = execa(act, this.#arguments(cwd), how);
      for await (const line of this.child.iterable({ from: 'all' })) this.#hear(line);
      this.exitCode = (await this.child).exitCode;
    }

    const conclusion = this.exitCode === 0 ? 'success' : 'failure';
    this.github.finishRun(this.id, this.cancelled ? 'cancelled' : conclusion);
    return this;
  }

  async #checkOut() {
    const folder = scratchFolder();
    await checkOut(this.github, this.state.headSha, folder);
    git(folder, 'remote', 'set-url', 'origin', `https://github.com/${this.github.fullName}.git`);

    if (!existsSync(join(folder, ACTION))) {
      for (const path of ACTION_FILES) {
        cpSync(join(INSTALLATION, path), join(folder, ACTION, path), { recursive: true });
      }
    }
    return folder;
  }

  #arguments(checkout) {
    const { github, state, payload, options } = this;
    const workflow = readFileSync(join(checkout, '.github/workflows', state.workflow), 'utf8');
    const skipped = workflow.match(SKIPPED_ACTIONS) ?? [];

    const folder = scratchFolder();
    writeFiles(folder, {
      [state.workflow]: workflow.replace(/^ *cache-mode:.*\n/m, ''),
      'event.json': payload,
      'unrunnable/action.yml': UNRUNNABLE,
    });

    const { GITHUB_TOKEN, ...urls } = github.env();
    const each = (flag, values) =>
      Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);

    return [
      ...[state.event, '--workflows', join(folder, state.workflow)],
      ...['--eventpath', join(folder, 'event.json'), '--actor', state.actor],
      ...each('--platform', { 'ubuntu-latest': '-self-hosted', 'ubuntu-slim': '-self-hosted' }),
      ...['--container-daemon-socket', '-'],
      ...['--action-offline-mode', '--no-cache-server', '--use-gitignore=false', '--json'],
      ...each(
        '--local-repository',
        Object.fromEntries(skipped.map((action) => [action, `${folder}/unrunnable`])),
      ),
      ...each('--env', { ...urls, ...github.artifactEnv(this.id), ...options.env }),
      ...each('--secret', { GITHUB_TOKEN, ...options.secrets }),
      ...each('--var', github.settings.variables),
    ];
  }

  /** Keeps the jobs' states true in the stand-in, where Shipper looks for them. */
  #hear(line) {
    const {
      jobID: name,
      jobResult: conclusion,
      msg = line,
    } = line[0] === '{' ? JSON.parse(line) : {};
    this.log += `${name ?? 'act'}: ${msg.trimEnd()}\n`;
    if (!name) return;

    const log = (this.#jobLogs[name] = `${this.#jobLogs[name] ?? ''}${msg.trimEnd()}\n`);
    if (this.jobs[name] && !conclusion) return;

    this.jobs[name] = { conclusion };
    this.github.setJob(this.id, name, { conclusion, log, selfHosted: this.options.selfHosted });
  }
}
