// Has a release's own build store an issue in every status, as fixtures for all later releases:
//
//   node scripts/freeze.js <commit> test/fixtures/format-<n>

import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { scratchFolder } from '../test/support/scratch.js';

const [commit, folder] = process.argv.slice(2);
if (!commit || !folder) {
  console.error('Usage: node scripts/freeze.js <commit> test/fixtures/format-<n>');
  process.exit(2);
}

// A release records the paths that it works in, and this one says nothing about the machine.
process.env.TMPDIR = '/tmp';

const release = scratchFolder();
const archive = execFileSync('git', ['archive', commit], { maxBuffer: Infinity });
execFileSync('tar', ['-x', '-C', release], { input: archive });

// The test helpers read this when they load, so they are loaded only now.
process.env.SHIPPER_UNDER_TEST = release;
const { writeFixtures } = await import('./freeze/write-fixtures.js');

await writeFixtures(resolve(folder));
