import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const MAINTAINERS_CONFIG = `[user]
\tname = maintainer
\temail = maintainer@example.com
[commit]
\tgpgsign = false
`;

const folders = [];

function removeFolders() {
  for (const folder of folders.splice(0)) {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

if (globalThis.afterAll) afterAll(removeFolders);
else process.on('exit', removeFolders);

/** An empty folder that is removed when the test file, or the script, ends. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'shipper-test-')));
  folders.push(folder);
  return folder;
}

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    const text = typeof content === 'string' ? content : JSON.stringify(content, null, 2);
    writeFileSync(join(folder, path), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  }
}

export function git(folder, ...args) {
  return execFileSync('git', args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' }).trim();
}

function commit(folder, files, message) {
  writeFiles(folder, files);
  git(folder, 'add', '--all');
  git(folder, '-c', 'maintenance.auto=false', 'commit', '--quiet', '--allow-empty', '-m', message);
}

export function commitFiles(folder, files, message = 'Change files') {
  commit(folder, files, message);
  return git(folder, 'rev-parse', 'HEAD');
}

/** A repository with one commit of these files. */
export function scratchRepository(files = { 'README.md': '# Sample\n' }, branch = 'main') {
  const folder = scratchFolder();
  git(folder, 'init', '--quiet', '--initial-branch', branch);
  appendFileSync(join(folder, '.git/config'), MAINTAINERS_CONFIG);
  commit(folder, files, 'Start');
  return folder;
}

/** Resolves to the first truthy value of `condition`. */
export async function until(condition, timeoutMs = 60_000) {
  const deadline = Date.now() + timeoutMs;

  while (Date.now() < deadline) {
    const askedAt = Date.now();
    const value = await condition();
    if (value) return value;

    // A condition that runs git or ps must not take the processor from what it waits for.
    await sleep(Math.min(25 + 5 * (Date.now() - askedAt), 150));
  }
  throw new Error(`Gave up waiting for ${condition}`);
}
