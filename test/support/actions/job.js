import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { parse } from 'yaml';
import { scratchFolder } from '../scratch.js';
import { CHEAP_FETCH, cleanEnvironment, INSTALLATION } from '../shipper.js';
import { checkOut } from './checkout.js';
import { fill, holds } from './expressions.js';

const GITHUB_CANCEL_WAITS_MS = [7500, 2500];

/** It has bubblewrap, which a hosted runner gets from the workflow's own steps. */
const TOOLS = fileURLToPath(new URL('../../../.tools/conda/bin', import.meta.url));

const NODE = [process.execPath, CHEAP_FETCH];

/** One job of a run. index.js describes its use. */
export class Job {
  log = '';
  summary = '';
  outputs = {};
  #steps = {};
  #timers = [];

  constructor(workflowRun, name, definition) {
    Object.assign(this, { workflowRun, name, definition, github: workflowRun.github });
  }

  async run(wanted) {
    if (!wanted) return this.#conclude('skipped');

    this.token = this.github.token({ permissions: this.definition.permissions });
    this.env = this.#environment();

    const steps = [];
    let success = true;

    for (const step of this.definition.steps) {
      const status = { success: success && !this.cancelled, cancelled: !!this.cancelled };
      const shown = { name: step.name ?? `Run ${step.uses ?? step.run}` };
      const runs = holds(step.if, this.#contexts(), status);

      this.#report({ steps: [...steps, runs ? shown : { ...shown, conclusion: 'skipped' }] });
      const passed = runs && (await this.#runStep(step));

      steps.push({ ...shown, conclusion: !runs ? 'skipped' : passed ? 'success' : 'failure' });
      if (runs && !passed && !step['continue-on-error']) success = false;
    }

    this.outputs = fill(this.definition.outputs, this.#contexts());
    this.#report({ steps });
    return this.#conclude(this.cancelled ? 'cancelled' : success ? 'success' : 'failure');
  }

  signal(name) {
    this.child?.kill(name);
  }

  cancel(force) {
    this.cancelled = true;
    if (force) return this.signal('SIGKILL');

    const [first, second] = this.workflowRun.options.cancelWaitsMs ?? GITHUB_CANCEL_WAITS_MS;
    this.signal('SIGINT');
    this.#timers.push(
      setTimeout(() => this.signal('SIGTERM'), first),
      setTimeout(() => this.signal('SIGKILL'), first + second),
    );
  }

  async #runStep({ id, uses, run, ...step }) {
    const inputs = fill(step.with, this.#contexts());
    const env = fill(step.env, this.#contexts());

    if (uses?.startsWith('actions/checkout@')) {
      const { headSha } = this.workflowRun.state;
      await checkOut(this.github, headSha, this.env.GITHUB_WORKSPACE, inputs);
      return true;
    }
    if (uses?.startsWith('actions/create-github-app-token@')) {
      this.#steps[id] = { outputs: { token: appToken(this.github, inputs) } };
      return true;
    }
    if (run) return this.#spawn(id, ['bash', '-eo', 'pipefail', '-c', run], env);

    const action = parse(readFileSync(join(INSTALLATION, 'action.yml'), 'utf8'));
    for (const [name, { default: fallback = '' }] of Object.entries(action.inputs)) {
      env[`INPUT_${name.toUpperCase()}`] =
        inputs[name] ?? fill({ fallback }, this.#contexts()).fallback;
    }
    return this.#spawn(id, [...NODE, join(INSTALLATION, action.runs.main)], env);
  }

  async #spawn(id, [program, ...args], env) {
    const folder = scratchFolder();
    const [output, summary] = [join(folder, 'output'), join(folder, 'summary')];
    for (const file of [output, summary]) writeFileSync(file, '');

    this.spawnedAt = performance.now();
    this.child = execa(program, args, {
      cwd: this.env.GITHUB_WORKSPACE,
      env: { ...this.env, ...env, GITHUB_OUTPUT: output, GITHUB_STEP_SUMMARY: summary },
      ...{
        extendEnv: false,
        reject: false,
        stdin: 'ignore',
        all: true,
        forceKillAfterDelay: false,
      },
    });
    this.child.all.on('data', (chunk) => (this.log += chunk));
    const { exitCode } = await this.child;

    const written = readFileSync(output, 'utf8').matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm);
    const outputs = Object.fromEntries([...written].map(([, name, , value]) => [name, value]));

    this.#steps[id] = { outputs };
    this.stepOutputs = outputs;
    this.summary += readFileSync(summary, 'utf8');
    return exitCode === 0;
  }

  #environment() {
    const { state, payload, options } = this.workflowRun;
    const eventFile = join(scratchFolder(), 'event.json');
    writeFileSync(eventFile, JSON.stringify(payload));

    return cleanEnvironment({
      ...this.github.env(this.token),
      ...this.github.artifactEnv(state.id),
      GITHUB_TOKEN: undefined,
      PATH: [process.env.PATH, TOOLS].join(delimiter),
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_EVENT_NAME: state.event,
      GITHUB_EVENT_PATH: eventFile,
      GITHUB_REF: `refs/heads/${state.headBranch}`,
      GITHUB_RUN_ATTEMPT: String(state.attempt),
      GITHUB_WORKSPACE: scratchFolder(),
      RUNNER_TEMP: scratchFolder(),
      ...options.env,
    });
  }

  #contexts() {
    const contexts = this.workflowRun.contexts(this.name);
    return { ...contexts, github: { ...contexts.github, token: this.token }, steps: this.#steps };
  }

  /** A test may have deleted the run. */
  #report(state) {
    const { id, options } = this.workflowRun;
    if (!this.github.runs().some((run) => run.id === id)) return;

    this.github.setJob(id, this.name, { selfHosted: options.selfHosted, log: this.log, ...state });
  }

  #conclude(conclusion) {
    for (const timer of this.#timers) clearTimeout(timer);
    if (this.token) this.github.expireToken?.(this.token);

    this.conclusion = conclusion;
    this.#report({ conclusion });
  }
}

function appToken(github, inputs) {
  const permissions = Object.entries(inputs)
    .filter(([name]) => name.startsWith('permission-'))
    .map(([name, level]) => [name.slice('permission-'.length), level]);

  return github.token({ login: 'shipper[bot]', permissions: Object.fromEntries(permissions) });
}
