// Runs the work phase by itself, on a real repository and store, with a record set up by hand.

import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { definitionOf } from '../../src/core/pipeline/steps.js';
import { newRecord } from '../../src/core/record/record.js';
import { Git } from '../../src/git/git.js';
import { resolveSettings } from '../../src/settings/schema.js';
import { gitCode } from '../../src/store/code.js';
import { gitStore } from '../../src/store/git-store.js';
import { hostStore } from '../../src/store/host-store.js';
import { readOutcome } from '../../src/worker/outcome/read.js';
import { work } from '../../src/worker/work.js';
import { OPTED_OUT } from './opt-out.js';
import { git, scratchFolder, scratchRepository, until, writeFiles } from './scratch.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const PUPPET = join(ROOT, 'test/support/puppet-agent.js');

export const NOW = '2026-01-05T10:00:00.000Z';
export const MAINTAINER = { name: 'maintainer', origin: 'cli' };
export const PLACE = { runner: 'actions', runId: 7, attempt: 1, url: 'https://example.com/7' };
export const SECRET = 'a-model-key-0123456789';

export const ACCEPT = { outcome: 'accept', message: 'Done.', document: 'The result.' };
export const ASK = {
  outcome: 'ask',
  batches: [[{ question: 'Which format?', header: 'Format', options: [{ label: 'CSV' }] }]],
};

/** Waits in a script until the test calls `release`. */
export const WAIT = 'touch "$STAGE/waiting"; until [ -e "$STAGE/go" ]; do sleep 0.02; done';

export function repositoryAt(folder, remote) {
  return { git: new Git(folder), gitDir: git(folder, 'rev-parse', '--absolute-git-dir'), remote };
}

export function heldRecord({ step, revision, base, branch = 'shipper/1', session, ...rest }) {
  const subject = { id: 1, title: 'Export reports', body: 'People want files.', enrolled: true };
  const run = { id: 'run', step, by: MAINTAINER, runner: 'actions', status: 'running' };

  return {
    ...newRecord(subject, NOW),
    version: 10,
    run: { ...run, since: NOW, started: true },
    sessions: [{ id: 'session', step, version: 0, savedAt: NOW, ...session }],
    holder: {
      nonce: randomUUID(),
      place: PLACE,
      since: NOW,
      version: 10,
      base,
      revision,
      branch: definitionOf(step).agent === 'writes' ? branch : undefined,
    },
    ...rest,
  };
}

export async function workBench(options) {
  const { step = 'groom', script = [{ report: ACCEPT }], checkout = scratchRepository() } = options;
  const { repository = repositoryAt(checkout), baseName = 'main', pollMs = 50 } = options;

  const stage = scratchFolder();
  writeFiles(stage, { 'script.json': script });

  const base = { name: baseName, revision: git(checkout, 'rev-parse', `refs/heads/${baseName}`) };
  const record = heldRecord({ step, base, revision: base.revision, ...options.record });

  const store = gitStore(repositoryAt(scratchRepositoryForRecords()), { pollMs });
  for (const one of [record, ...(options.others ?? [])]) await store.write({ record: one });

  const commands = { default: { run: [process.execPath, PUPPET, stage] } };
  const job = {
    id: record.id,
    nonce: record.holder.nonce,
    place: PLACE,
    store,
    code: gitCode(repository, {}),
    hosts: hostStore(repository),
    repository,
    settings: resolveSettings({ ...OPTED_OUT, mirror: false, commands, ...options.settings }),
    root: ROOT,
    checkout,
    outcomeDir: join(stage, 'outcome'),
    scratchDir: join(stage, 'scratch'),
    // Node would read those certificates at each start, which triples its time.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, MODEL_API_KEY: SECRET },
    fetchOutcome: async () => undefined,
    interrupt: new AbortController().signal,
    ...options.job,
  };

  const read = (path) => readFileSync(join(stage, path), 'utf8');

  return {
    job,
    checkout,
    stage,
    holder: record.holder,
    read,
    work: () => work(job),
    waiting: () => until(() => existsSync(join(stage, 'waiting'))),
    release: () => writeFiles(stage, { go: '' }),

    /** The input of each turn so far. */
    heard() {
      if (!existsSync(join(stage, 'heard.jsonl'))) return [];
      return read('heard.jsonl')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    },

    async change(edit) {
      const previous = await store.read(record.id);
      const version = previous.record.version + 1;
      const changed = { ...previous.record, version, ...edit(previous.record, version) };
      await store.write({ record: changed, previous });
    },

    /** Takes the outcome's commits into the repository, as settle would. */
    async admit() {
      const { outcome, bundle } = await readOutcome(job.outcomeDir);
      const code = gitCode(repository, { holdsSecret: (text) => text.includes(SECRET) });
      return code.admit({ holder: record.holder, work: outcome.work, bundle, protectedPaths: [] });
    },
  };
}

/** Apart from the code, so that a test can show that work leaves the code's refs alone. */
function scratchRepositoryForRecords() {
  const folder = scratchFolder();
  git(folder, 'init', '--quiet', '--bare', '--template=');
  return folder;
}
