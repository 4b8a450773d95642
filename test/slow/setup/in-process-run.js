// A trial's three jobs in the test's own process, which costs a fraction of starting them:
// `startActions({ Run: InProcessRun })`. Each job has the token that the workflow gives it.
//
// With the option `only`, the other jobs do no more than that one needs: an artifact, or a clean-up.

import { parse } from 'yaml';
import { createScratchRepository } from '../../../src/git/scratch-repository.js';
import { findAccess } from '../../../src/github/access.js';
import { gitHubArtifacts } from '../../../src/github/artifacts/artifacts.js';
import { connect } from '../../../src/github/http/client.js';
import { openRemote } from '../../../src/operations/wiring/open-remote.js';
import { ok } from '../../../src/setup/doctor/finding.js';
import { uploadVerdict } from '../../../src/setup/live/artifacts.js';
import { cleanUp } from '../../../src/setup/live/clean-up.js';
import { logLineOf } from '../../../src/setup/live/job-log.js';
import { runJob } from '../../../src/setup/live/jobs.js';
import { readRequest } from '../../../src/setup/live/trial.js';
import { projectOfJob } from '../../../src/setup/project.js';
import { scratchFolder, writeFiles } from '../../support/scratch.js';
import { INSTALLATION } from '../../support/shipper.js';

const SETTINGS = '.shipper/settings.json';

/** The artifact client reads its run from `process.env`, so two runs have to take turns. */
let lastCall = Promise.resolve();

function takingTurns(artifacts, env) {
  const inTurn =
    (call) =>
    (...args) => {
      const result = lastCall.then(() => Object.assign(process.env, env) && call(...args));
      lastCall = Promise.allSettled([result]);
      return result;
    };
  return { ...artifacts, upload: inTurn(artifacts.upload), download: inTurn(artifacts.download) };
}

export class InProcessRun {
  begun = false;
  findings = [];
  #cancelling = new AbortController();

  constructor(options, state) {
    Object.assign(this, { options, state, github: options.github, id: state.id });
  }

  finish() {
    this.begun = true;
    this.finishing ??= this.#run();
    return this.finishing;
  }

  cancel() {
    this.#cancelling.abort();
  }

  async abort() {
    this.cancel();
    await this.finishing;
  }

  async #run() {
    const { github, id, options } = this;
    const { jobs } = parse(github.readFile('.github/workflows/shipper.yml'));
    const request = readRequest(this.state.inputs.command.replace('doctor', ''));

    for (const name of ['claim', 'work', 'settle']) {
      const { signal } = name === 'settle' ? new AbortController() : this.#cancelling;
      const permissions = { ...jobs[name].permissions, ...options.permissions?.[name] };

      github.setJob(id, name, { selfHosted: options.selfHosted });
      const findings = await this.#job(name, request, () =>
        this.#trial(request, permissions, signal),
      );
      this.findings.push(...findings);

      const conclusion = signal.aborted ? 'cancelled' : 'success';
      github.setJob(id, name, { conclusion, log: logLineOf(findings) });
    }

    github.finishRun(id);
    return this;
  }

  async #job(name, { secondRunOf }, open) {
    const { only = name } = this.options;

    if (secondRunOf) return name === 'work' ? runJob(name, await open()) : [];
    if (name === only) return runJob(name, await open());
    if (name === 'settle') {
      return [{ check: 'clean-up', ...(await cleanUp(await open(), this.id)) }];
    }

    if (name === 'work' && only === 'settle') {
      await uploadVerdict(await open(), 'work', ok('Sent.'));
    }
    return [];
  }

  async #trial(request, permissions, interrupt) {
    const { github, id, options } = this;
    const ofRun = github.artifactEnv(id);
    const env = {
      ...{ PATH: process.env.PATH, ...options.secrets, ...options.env, ...ofRun },
      ...github.env(github.token({ permissions })),
    };

    const checkout = scratchFolder();
    writeFiles(checkout, { [SETTINGS]: github.readFile(SETTINGS) });

    const access = await findAccess({ remoteUrl: '', env });
    const gitDir = await createScratchRepository(scratchFolder());
    const context = await openRemote({ access, gitDir, disposable: true, checkout, env });
    const client = connect(access);

    return {
      ...{ ...request, context, interrupt, github: client, id: request.secondRunOf ?? id },
      project: projectOfJob(context, { checkout, env, root: INSTALLATION }),
      artifacts: takingTurns(gitHubArtifacts(client, env), ofRun),
    };
  }
}
