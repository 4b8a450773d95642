import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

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

export function commitFiles(folder, files, message = 'Change files') {
  writeFiles(folder, files);
  git(folder, 'add', '--all');
  git(folder, 'commit', '--quiet', '--allow-empty', '--message', message);
  return git(folder, 'rev-parse', 'HEAD');
}

/** A repository with one commit of these files. */
export function scratchRepository(files = { 'README.md': '# Sample\n' }, branch = 'main') {
  const folder = scratchFolder();
  git(folder, 'init', '--quiet', '--initial-branch', branch);
  git(folder, 'config', 'user.name', 'maintainer');
  git(folder, 'config', 'user.email', 'maintainer@example.com');
  git(folder, 'config', 'commit.gpgsign', 'false');
  commitFiles(folder, files, 'Start');
  return folder;
}

/** Resolves to the first truthy value of `condition`. */
export async function until(condition, timeoutMs = 60_000) {
  const deadline = Date.now() + timeoutMs;

  while (Date.now() < deadline) {
    const value = await condition();
    if (value) return value;
    await sleep(25);
  }
  throw new Error(`Gave up waiting for ${condition}`);
}
