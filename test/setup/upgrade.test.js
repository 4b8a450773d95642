import { readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { commitFiles, git, scratchFolder, writeFiles } from '../support/scratch.js';
import {
  edit,
  initIn,
  installation,
  MAIN,
  project,
  read,
  SETTINGS,
  upgrade,
} from './installation.js';

const CONFLICT = '.shipper/shipper.yml.conflict';
const LIMIT = /timeout-minutes: 360/;

const actionOf = ({ files }, path) => files.find((file) => file.path === path).action;

async function installed(files) {
  const folder = project(files);
  await initIn(folder);
  commitFiles(folder, {});
  return folder;
}

test('a second run changes nothing, and asks for no commit', async () => {
  const folder = await installed({ 'go.mod': 'module a' });
  const { files, next } = await initIn(folder);

  expect(new Set(files.map(({ action }) => action))).toEqual(new Set(['unchanged']));
  expect(next.join('\n')).not.toContain('git add');
  expect(git(folder, 'status', '--porcelain')).toBe('');
});

describe('a workflow', () => {
  test("gets the new version and keeps the edits, in a colleague's CRLF clone too", async () => {
    const first = await installed();
    edit(first, MAIN, LIMIT, 'timeout-minutes: 200');
    commitFiles(first, {});

    const folder = scratchFolder();
    git(folder, 'clone', '--quiet', '--config', 'core.autocrlf=true', first, '.');
    await initIn(folder, { root: upgrade('name: Shipper\n', 'name: Shipper 2\n') });

    expect(read(folder, MAIN)).toMatch(/name: Shipper 2\r\n[^]*timeout-minutes: 200\r\n/);
    expect(readdirSync(join(folder, '.github/actions/shipper/dist'))).toEqual(['2.js', 'index.js']);
  });

  test('is left alone in a conflict, until the person has resolved it', async () => {
    const folder = await installed();
    const root = upgrade(LIMIT, 'timeout-minutes: 300');
    edit(folder, MAIN, LIMIT, 'timeout-minutes: 200');
    const theirs = read(folder, MAIN);

    const done = await initIn(folder, { root });
    expect([actionOf(done, MAIN), read(folder, MAIN)]).toEqual(['conflict', theirs]);
    expect(done.next[0]).toContain(`mv ${CONFLICT} ${MAIN}`);

    edit(folder, CONFLICT, /<+ yours\n.*200\n=+\n.*300\n>+ new/, '    timeout-minutes: 250');
    expect(actionOf(await initIn(folder, { root }), MAIN)).toBe('conflict');

    renameSync(join(folder, CONFLICT), join(folder, MAIN));
    expect(actionOf(await initIn(folder, { root }), MAIN)).toBe('unchanged');
    expect(read(folder, MAIN)).toContain('timeout-minutes: 250');
  });

  test('that init did not write is never overwritten', async () => {
    const folder = project({ [MAIN]: 'name: Ours\n' });

    expect(actionOf(await initIn(folder), MAIN)).toBe('conflict');
    expect(read(folder, MAIN)).toBe('name: Ours\n');
  });

  test('that was deleted is written anew', async () => {
    const folder = await installed();
    rmSync(join(folder, MAIN));

    expect(actionOf(await initIn(folder), MAIN)).toBe('created');
  });

  test('follows the toolchain until its set-up steps have been edited', async () => {
    const folder = await installed();
    writeFiles(folder, { 'Cargo.toml': '' });
    await initIn(folder);

    edit(folder, MAIN, 'rustup default stable', () => 'echo "$& $1"');
    const theirs = read(folder, MAIN);
    writeFiles(folder, { 'go.mod': '' });

    expect([actionOf(await initIn(folder), MAIN), read(folder, MAIN)]).toEqual([
      'unchanged',
      theirs,
    ]);
  });
});

describe('the settings', () => {
  test('keep their comments, tabs, line endings and values', async () => {
    const own = ['\t// Ours.', '\t"checks": ["make"], // Slow.', '\t"maxAttempts": 3, // Flaky.'];
    const folder = project({ 'go.mod': '', [SETTINGS]: ['\ufeff{', ...own, '}', ''].join('\r\n') });

    const { settings } = await initIn(folder, { agent: 'codex', local: true });
    expect(read(folder, SETTINGS)).toContain(own.join('\r\n'));
    expect(read(folder, SETTINGS)).not.toMatch(/[^\r]\n|^ /m);
    expect(settings).toMatchObject({ checks: ['make'], installCommand: 'go mod download' });
  });

  test('may start as nothing but a comment', async () => {
    const folder = project({ [SETTINGS]: '// Ours.' });

    expect((await initIn(folder, { local: true })).settings.mirror).toBe(false);
    expect(read(folder, SETTINGS)).toMatch(/^\/\/ Ours.\n\{/);
  });

  test('follow what is detected, but a deleted key stays deleted', async () => {
    const folder = await installed({ 'package.json': { scripts: { test: 'jest' } } });
    edit(folder, SETTINGS, /,\s*"checks".*\]/, '');
    writeFiles(folder, { 'package-lock.json': '{}' });

    expect((await initIn(folder)).settings).toMatchObject({ installCommand: 'npm ci', checks: [] });
  });

  test('that were deleted are detected anew', async () => {
    const folder = await installed({ 'go.mod': '' });
    rmSync(join(folder, SETTINGS));

    expect((await initIn(folder)).settings.checks).toEqual(['go test ./...']);
  });
});

test('the copy of the Action loses what the Action does not run, and old prompts', async () => {
  const copy = '.github/actions/shipper';
  const folder = await installed({ [`${copy}/prompts/old.md`]: '', [`${copy}/NOTES.md`]: 'Ours.' });
  const root = installation({
    'dist/index.js': '',
    'dist/1.js': '',
    'dist/not-in-action.txt': '1.js\n',
  });
  await initIn(folder, { root });

  expect(readdirSync(join(folder, copy, 'dist'))).toEqual(['index.js']);
  expect(readdirSync(join(folder, copy, 'prompts'))).toEqual(readdirSync(join(root, 'prompts')));
  expect(read(folder, `${copy}/NOTES.md`)).toBe('Ours.');
});

test('an older CLI does not replace a newer copy of the Action', async () => {
  const folder = project();
  await initIn(folder);
  edit(folder, '.github/actions/shipper/package.json', /[\d.]+/, '99.0.0');

  await expect(initIn(folder)).rejects.toThrow(/runs Shipper 99.0.0.*Upgrade your Shipper/);
});
