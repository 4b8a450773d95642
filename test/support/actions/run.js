import { parse } from 'yaml';
import { holds } from './expressions.js';
import { Job } from './job.js';

/** One run of a workflow. index.js describes its use. */
export class WorkflowRun {
  jobs = {};
  begun = false;
  cancelled = false;
  forced = false;

  constructor(options, state, payload) {
    const { github } = options;
    const workflow = parse(github.readFile(`.github/workflows/${state.workflow}`, state.headSha));

    Object.assign(this, { options, github, state, payload, workflow, id: state.id });
  }

  start(name) {
    this.begun = true;
    if (this.jobs[name]) return this.jobs[name];

    const job = new Job(this, name, this.workflow.jobs[name]);
    this.jobs[name] = job;

    job.ended = job.run(this.shouldRun(name)).then(() => {
      this.concludeIfOver();
      return job;
    });
    return job;
  }

  job(name) {
    return this.start(name).ended;
  }

  finish() {
    this.finishing ??= (async () => {
      for (const name of Object.keys(this.workflow.jobs)) await this.job(name);
      return this;
    })();
    return this.finishing;
  }

  /** GitHub looks at each job's condition again, and lets the job go on if it still holds. */
  cancel({ force = false } = {}) {
    this.cancelled = true;
    this.forced ||= force;

    for (const job of Object.values(this.jobs)) {
      if (!job.conclusion && !this.shouldRun(job.name)) job.cancel(force);
    }
    if (force || !this.begun) void this.finish();
  }

  rerun(names = Object.keys(this.jobs)) {
    this.github.rerun(this.id);
    Object.assign(this, { finishing: undefined, cancelled: false, forced: false });

    for (const name of names) delete this.jobs[name];
    for (const { name, conclusion } of Object.values(this.jobs)) {
      this.github.setJob(this.id, name, { conclusion });
    }
    return this;
  }

  async abort() {
    this.cancel({ force: true });
    await this.finish();
  }

  /** What an expression of this job can read. */
  contexts(name) {
    const { github, state, payload, options } = this;
    const needs = this.needsOf(name).map((job) => [
      job.name,
      { outputs: job.outputs, result: job.conclusion },
    ]);

    return {
      github: { event_name: state.event, event: payload, repository: github.fullName },
      // Steps that set a hosted runner up must not change the machine that runs the tests.
      runner: { environment: 'self-hosted' },
      inputs: state.inputs,
      vars: github.settings.variables,
      secrets: options.secrets ?? {},
      needs: Object.fromEntries(needs),
    };
  }

  needsOf(name) {
    return [this.workflow.jobs[name].needs ?? []].flat().map((need) => {
      if (!this.jobs[need]?.conclusion) throw new Error(`${name} needs ${need} to have ended.`);
      return this.jobs[need];
    });
  }

  shouldRun(name) {
    const { cancelled, forced } = this;
    const success = !cancelled && this.needsOf(name).every((job) => job.conclusion === 'success');

    return (
      !forced && holds(this.workflow.jobs[name].if, this.contexts(name), { success, cancelled })
    );
  }

  concludeIfOver() {
    const ends = Object.keys(this.workflow.jobs).map((name) => this.jobs[name]?.conclusion);
    if (ends.includes(undefined) || !this.github.runs().includes(this.state)) return;

    const worst = ['failure', 'success', 'skipped'].find((end) => ends.includes(end));
    this.github.finishRun(this.id, this.cancelled ? 'cancelled' : worst);
  }
}
