// What happens to the issue S#1 in local mode before each fixture is saved.

import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { QUESTIONS } from '../../test/support/agent.js';
import { git, until, writeFiles } from '../../test/support/scratch.js';

const LOCAL_SETTINGS = '.shipper/settings.local.json';

const DUPLICATE = { verdict: 'duplicate', see: 2, reply: 'Please follow the other issue.' };

const PROOF = {
  files: {
    'export.test.mjs': [
      "import assert from 'node:assert';",
      "import { existsSync } from 'node:fs';",
      "import { test } from 'node:test';",
      '',
      "test('the export is there', () => assert.ok(existsSync('export.mjs')));",
      '',
    ].join('\n'),
    'export.mjs': "console.log('title,done');\n",
  },
  demos: [{ title: 'The export', command: 'cat export.mjs' }],
};

const recordIn = (folder) => JSON.parse(git(folder, 'show', 'refs/shipper/issues/1:record.json'));

async function groom(shipper) {
  await shipper('groom', 1);
  await shipper('answer', 1, '1. B 2. A');
}

async function beginImplementing({ shipper, agent }) {
  await groom(shipper);
  await shipper('ship', 1, '--no-wait');
  await until(() => agent.hasMarked('implementing'));
}

async function proposeEnding({ shipper }) {
  await shipper('new', 'Let people export their data');
  await shipper('ship', 1);
  await shipper('answer', 1, '1. B 2. A');
}

async function merge(shipper) {
  await groom(shipper);
  await shipper('ship', 1);
  await shipper('merge', 1);
}

export const LOCAL = {
  idle: {
    plan: { groom: { small: false } },
    async happen({ shipper }) {
      await groom(shipper);
      await shipper('advance', 1);
      await shipper('advance', 1);
    },
  },

  'awaiting-answer': {
    async happen({ shipper }) {
      await shipper('ship', 1);
      await shipper('answer', 1, '1. B');
    },
  },

  blocked: {
    plan: { groom: { blockedBy: [2] } },
    async happen({ shipper }) {
      await shipper('new', 'Choose a file name');
      await shipper('ship', 1);
      await shipper('answer', 1, '1. B 2. A');
    },
  },

  paused: {
    async happen({ shipper }) {
      await shipper('ship', 1);
      await shipper('pause', 1);
      await shipper('answer', 1, '1. B 2. A');
    },
  },

  /** The supervisor dies after the work, and before it can settle. */
  running: {
    plan: { implement: 'waits' },
    async happen({ shipper, folder, agent }) {
      await beginImplementing({ shipper, agent });
      const { holder } = recordIn(folder);

      const lock = '.git/refs/shipper/issues/1.lock';
      writeFiles(folder, { [lock]: '' });
      agent.mark('finish');

      const outcome = join(folder, '.git/shipper/outcomes', holder.nonce, 'outcome.json');
      await until(() => existsSync(outcome));
      process.kill(holder.place.pid, 'SIGKILL');
      rmSync(join(folder, lock));
    },
  },

  stopped: {
    plan: { implement: 'waits' },
    async happen({ shipper, agent }) {
      await beginImplementing({ shipper, agent });
      await shipper('stop', 1);
    },
  },

  'timed-out': {
    plan: { implement: 'waits' },
    async happen({ shipper, folder }) {
      await groom(shipper);

      writeFiles(folder, { [LOCAL_SETTINGS]: { agentTimeoutMinutes: 0.1, maxAttempts: 1 } });
      await shipper('ship', 1);
    },
  },

  ready: {
    async happen({ shipper }) {
      await groom(shipper);
      await shipper('ship', 1);
    },
  },

  'awaiting-approval': {
    async happen({ shipper, folder }) {
      writeFiles(folder, { [LOCAL_SETTINGS]: { approve: ['groom'] } });
      await shipper('ship', 1, '--until', 'ready', '--base', 'main');
      await shipper('answer', 1, '1. B 2. A');
    },
  },

  assumed: {
    plan: { groomAsks: QUESTIONS.slice(0, 1) },
    async happen({ shipper, folder }) {
      writeFiles(folder, { [LOCAL_SETTINGS]: { questions: { assumeAfterHours: 0 } } });
      await shipper('ship', 1);
    },
  },

  /** The machine is turned off while it waits for the model's limit to end. */
  parked: {
    plan: { implement: 'meets a limit' },
    async happen({ shipper, folder }) {
      await groom(shipper);
      await shipper('ship', 1, '--no-wait');
      await until(() => recordIn(folder).run.wait);
      process.kill(recordIn(folder).workers.at(-1).place.pid, 'SIGKILL');
    },
  },

  /** Its commit has the evidence of a test and of a demo. */
  verified: {
    plan: { proof: PROOF },
    async happen({ shipper, folder }) {
      writeFiles(folder, { [LOCAL_SETTINGS]: { checks: ['node --test'] } });
      await groom(shipper);
      await shipper('ship', 1);
    },
  },

  'ending-proposed': { plan: { ending: DUPLICATE }, happen: proposeEnding },

  'closed-duplicate': {
    plan: { ending: DUPLICATE },
    async happen({ shipper }) {
      await proposeEnding({ shipper });
      await shipper('answer', 1, 'yes');
    },
  },

  merged: { happen: ({ shipper }) => merge(shipper) },

  /** The revert waits for a person's `merge`. */
  reverting: {
    async happen({ shipper }) {
      await merge(shipper);
      await shipper('revert', 1, 'It broke the import.');
    },
  },

  'second-pass': {
    async happen({ shipper }) {
      await merge(shipper);
      await shipper('reopen', 1);
      await shipper('groom', 1);
    },
  },
};
