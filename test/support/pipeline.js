// A repository with one issue, the built CLI and a scripted agent: in local mode, or mirrored to the
// GitHub stand-in with workers on this machine.

import { newRecord } from '../../src/core/record/record.js';
import { openClone } from '../../src/operations/wiring/open-clone.js';
import { scriptedAgent } from './agent.js';
import { readyAt } from './evidence.js';
import { startGitHub } from './github/index.js';
import { commitFiles, git, scratchRepository, until, writeFiles } from './scratch.js';
import { cliIn, INSTALLATION } from './shipper.js';

const FILES = { 'README.md': '# Sample\n', '.gitignore': '.shipper/settings.local.json\n' };
const LONG_AGO = '2020-01-01T00:00:00.000Z';
const TITLE = 'Add an export';
const EXPORT = { 'export-1.txt': 'one\ntwo\nthree\n' };

export const BRANCH = 'shipper/1-add-an-export';

const servers = [];
afterAll(() => Promise.all(servers.map((github) => github.close())));

/** A small change that no step objects to. */
const USUAL = {
  groom: (input, { accept }) => accept({ small: true }),
  implement(input, { accept, write }) {
    write(`export-${input.issue.id}.txt`, 'one\ntwo\nthree\n');
    return accept();
  },
  'pr-remediate'(input, { accept, write, turn }) {
    write(`fix-${turn}.txt`, 'fixed\n');
    return accept();
  },
};

/** The source of a method is no expression, as that of an arrow or a `function` is. */
const IS_EXPRESSION = /^(async )?(\(|function )/;

/** `steps` has a turn of `scriptedAgent` for each step that should differ from the usual one. */
function agentFor(steps, data) {
  const source = (turn) => (IS_EXPRESSION.test(turn) ? turn : `Object.values({ ${turn} })[0]`);
  const entries = Object.entries({ ...USUAL, ...steps }).map(
    ([step, turn]) => `'${step}': ${source(String(turn))}`,
  );

  return scriptedAgent(
    `(input, tools) => (({ ${entries.join(', ')} })[input.step] ?? (() => tools.accept()))(input, tools)`,
    data,
  );
}

function benchIn(folder, records, agent, settings, env) {
  const configure = (more = {}) =>
    writeFiles(folder, {
      '.shipper/settings.local.json': { ...agent.settings, ...settings, ...more },
    });
  configure();

  const shipper = cliIn(folder, env);
  const open = () => openClone({ cwd: folder, env: shipper.env, root: INSTALLATION, warn() {} });

  /** Stores a record as earlier steps would have left it, which saves running them. */
  async function seed(id, fields) {
    const { store, clock } = await open();
    const subject = { id, title: TITLE, body: '', enrolledAt: LONG_AGO };
    await store.write({ record: { ...newRecord(subject, clock.now()), version: 1, ...fields } });
  }

  return {
    folder,
    agent,
    configure,
    shipper,
    open,
    seed,
    record: (id = 1) => JSON.parse(git(records, 'show', `refs/shipper/issues/${id}:record.json`)),
    /** The step of each turn so far. */
    steps: () => agent.turns().map(({ step }) => step),
    /** The latest prompt that this step got. */
    prompt: (step) => agent.turns().findLast((turn) => turn.step === step).prompt,
  };
}

const isImplemented = (stage) => stage === 'implemented' || stage === 'ready';

/** `at` is the stage to start from: up to `implemented`, or `ready`. */
export async function localPipeline({ at = 'new', steps, data, settings, files, env } = {}) {
  const folder = scratchRepository({ ...FILES, ...files });
  const agent = agentFor(steps, data);
  const bench = benchIn(folder, folder, agent, { mirror: false, ...settings }, env);

  if (!isImplemented(at)) return bench.seed(1, { stage: at }).then(() => bench);

  git(folder, 'switch', '--quiet', '--create', BRANCH);
  const head = commitFiles(folder, EXPORT);
  git(folder, 'switch', '--quiet', 'main');

  await bench.seed(1, {
    stage: at,
    branch: { name: BRANCH, base: 'main', revision: head },
    ...(at === 'ready' && readyAt(head)),
  });
  return bench;
}

/** `at` goes up to `implemented`. CI is not required unless the settings say so. */
export async function mirroredPipeline(options = {}) {
  const { at, steps, data, settings, files, env, issue, token: grant } = options;

  const github = await startGitHub({ files: { ...FILES, ...files }, ...options.github });
  servers.push(github);
  github.openIssue({ title: TITLE, ...issue });

  const token = github.token(grant ?? { login: 'maintainer' });
  const bench = benchIn(
    await github.clone({ token }),
    github.bare,
    agentFor(steps, data),
    { runner: 'local', pollSeconds: 0.3, requireCi: false, ...settings },
    { ...github.env(token), ...env },
  );

  if (at) {
    const revision = isImplemented(at) && github.commit({ branch: BRANCH, files: EXPORT });
    const branch = revision ? { name: BRANCH, base: 'main', revision } : undefined;
    await bench.seed(1, { github: 1, stage: at, branch, body: issue?.body ?? '' });
  }

  /** A command returns once the record is at rest, which can be before GitHub shows it. */
  const posted = (pattern, on = 1) =>
    until(() => github.comments(on).find(({ body }) => pattern.test(body))?.body);

  /** Catches up with GitHub, and waits for the work that this starts. */
  async function catchUp(id = 1) {
    await bench.shipper('sweep');
    await until(() => {
      const { holder, run, pause } = bench.record(id);
      return !holder && (run?.status !== 'queued' || pause);
    }, 100_000);
    return bench.shipper.json('status', id);
  }

  /** A person's commit on the issue's branch. */
  const push = (changes) => github.commit({ branch: bench.record().branch.name, files: changes });

  return { ...bench, github, token, posted, catchUp, push };
}
