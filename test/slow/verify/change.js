// Verifies one change to a small repository, as `shipper verify` does.

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { verificationSchema } from '../../../src/core/verification/verification.js';
import { verifyBranch } from '../../../src/setup/verify-branch.js';
import { commitFiles, git, scratchRepository } from '../../support/scratch.js';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** A repository on a branch with one commit. In `change`, a file that is `null` is deleted. */
export function branchWith(base, change, settings) {
  const own = settings && { '.shipper/settings.json': { sandbox: false, ...settings } };
  const folder = scratchRepository({ ...own, ...base });
  const entries = Object.entries(change);

  git(folder, 'checkout', '--quiet', '-b', 'change');
  for (const [path] of entries.filter(([, text]) => text === null)) rmSync(join(folder, path));
  commitFiles(folder, Object.fromEntries(entries.filter(([, text]) => text !== null)));

  return folder;
}

export async function verifyChange(base, change, settings, variables = {}) {
  const cwd = branchWith(base, change, settings);
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...variables };
  const lines = [];

  const { verification, failures } = await verifyBranch(
    { cwd, env, root: ROOT, warn: () => undefined },
    { progress: (line) => lines.push(line) },
  );
  return { ...verificationSchema.parse(verification), failures, lines };
}

/** What a table's row says of a result. */
export function gist({ verdict, reason, checks, shownBy, altered, flaky }) {
  return {
    verdict: reason ?? verdict,
    checks: checks.map(({ result }) => result).join(),
    shownBy: shownBy.map(({ name }) => name),
    altered: altered.map(({ name, how }) => `${name}: ${how}`),
    flaky: flaky.map(({ name }) => name),
  };
}

export const PLAIN = { checks: 'passed', shownBy: [], altered: [], flaky: [] };
