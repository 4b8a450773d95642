import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { openProject } from '../../../src/setup/project.js';
import { restoreText, inventoryText } from '../../../src/setup/uninstall/report.js';
import { isEmpty, planUninstall, uninstall } from '../../../src/setup/uninstall/uninstall.js';
import { asked, fresh, held } from '../../support/records.js';
import { commitFiles, git, scratchFolder, writeFiles } from '../../support/scratch.js';
import { github, hosted, storeIn } from '../../setup/hosted.js';
import { initIn, MAIN, project, read, ROOT, SETTINGS } from '../../setup/installation.js';

const refsIn = (folder) => git(folder, 'for-each-ref', 'refs/shipper');

async function plan(surroundings, folder = join(scratchFolder(), "the user's export")) {
  const project = await openProject(surroundings);
  const found = await planUninstall(project, folder);

  async function restore() {
    const commands = restoreText(project, found, folder).match(/(?<=^ {4})(cp|git) .*/gm);
    await execa('sh', ['-ec', commands.join('\n')], { cwd: surroundings.cwd });
  }
  return { project, found, folder, restore, remove: () => uninstall(project, found, folder) };
}

async function local() {
  const cwd = project(undefined, github.gitUrl);
  await initIn(cwd, { local: true });
  return { cwd, env: github.env(), root: ROOT };
}

test("removes only what is Shipper's, and the printed commands bring it back", async () => {
  const { repository, cwd, surroundings, store, publish } = await hosted();
  const own = { '.shipper/prompts/groom.md': 'Ours.', '.github/workflows/ci.yml': 'name: CI\n' };
  writeFiles(cwd, { ...own, '.git/shipper/outcomes/a/session.log': 'A log.' });
  await publish();

  await store.write({ record: fresh(1) });
  await store.write({ record: asked(), previous: await store.read(1) });
  const kept = repository.commit({ branch: 'shipper/1-export', files: { 'a.txt': 'Work.' } });
  git(repository.bare, 'update-ref', 'refs/shipper/kept/1/a', kept);
  git(repository.bare, 'update-ref', 'refs/shipper/issues/2', kept);

  const { number } = repository.openIssue({
    title: 'Export',
    labels: ['bug', 'shipper:new', 'shipper:ours'],
  });
  const before = refsIn(repository.bare);

  const { project, found, folder, remove, restore } = await plan(surroundings);
  expect(inventoryText(project, found, '')).toMatch(
    /shipper.yml[^]*4 refs .* on origin[^]*labels shipper:new\n/,
  );
  expect(refsIn(repository.bare)).toBe(before);

  let offAtPush;
  const note = () => (offAtPush = Object.keys(repository.settings.disabledWorkflows));
  github.fault({ on: 'git/push', before: note });

  await remove();
  expect(offAtPush).toHaveLength(4);
  expect([refsIn(repository.bare), refsIn(cwd)]).toEqual(['', '']);
  expect(repository.issue(number).labels).toEqual(['bug', 'shipper:ours']);
  expect(repository.tip('shipper/1-export')).toBe(kept);
  expect(git(cwd, 'ls-files', '--deleted').split('\n').length).toBe(
    git(cwd, 'ls-files').split('\n').length - 3,
  );
  expect(isEmpty((await plan(surroundings)).found)).toBe(true);

  expect(JSON.parse(read(folder, 'records.json'))).toMatchObject([
    { record: { id: 1, rounds: [{}] } },
    { problem: expect.stringContaining('S#2 is corrupt') },
  ]);

  await restore();
  expect([refsIn(repository.bare), git(cwd, 'status', '--porcelain')]).toEqual([before, '']);
  expect(git(repository.bare, 'rev-list', '--count', 'refs/shipper/issues/1')).toBe('2');
  expect(read(cwd, '.git/shipper/outcomes/a/session.log')).toBe('A log.');
});

test('a record that changes after the listing stays, and so does all else', async () => {
  const { repository, cwd, surroundings, store } = await hosted();
  await store.write({ record: fresh(1) });
  await store.write({ record: fresh(2) });
  const { remove } = await plan(surroundings);

  const elsewhere = storeIn(await repository.clone(), 'origin');
  await elsewhere.write({ record: held(), previous: await elsewhere.read(1) });
  const before = refsIn(repository.bare);

  await expect(remove()).rejects.toThrow('refs/shipper/issues/1 has changed');
  expect([refsIn(repository.bare), existsSync(join(cwd, MAIN))]).toEqual([before, true]);
  await expect(plan(surroundings)).rejects.toThrow(/A worker holds S#1.*shipper stop 1/);
});

test('without a token it waits for the workflows to go, and without the remote it refuses', async () => {
  const { cwd, surroundings } = await hosted();
  const tokenless = { ...surroundings, env: { PATH: scratchFolder() } };
  await expect(plan(tokenless)).rejects.toThrow("Cannot turn Shipper's workflows off");

  git(cwd, 'rm', '-r', '--quiet', '.github/workflows');
  const { project, found } = await plan(tokenless);
  expect(inventoryText(project, found, '')).toMatch(/labels, which could not be listed.*no token/);

  const up = github.down('git');
  await expect(plan(surroundings).finally(up)).rejects.toThrow('Nothing was removed');
});

describe('in local mode', () => {
  test('it uses no network, works with broken settings, and can be undone', async () => {
    const surroundings = await local();
    const { cwd } = surroundings;
    writeFiles(cwd, { [SETTINGS]: '{ "mirror": false, oops }' });
    await storeIn(cwd).write({ record: asked() });
    const [requests, before] = [github.requests.length, refsIn(cwd)];

    const { remove, restore } = await plan(surroundings, join(cwd, 'export'));
    await remove();
    expect([refsIn(cwd), git(cwd, 'status', '--porcelain')]).toEqual(['', '']);

    await restore();
    expect([refsIn(cwd), github.requests.length]).toEqual([before, requests]);
  });

  test.each([
    ['README.md', 'it is a file'],
    ['.', 'it is not empty'],
    ['.shipper/installed/export', 'it would be removed'],
  ])('it does not export to %s', async (path, cause) => {
    const surroundings = await local();
    await expect(plan(surroundings, join(surroundings.cwd, path))).rejects.toThrow(cause);
  });

  test('a bundle that would not restore, as from a shallow clone, stops it', async () => {
    const origin = (await local()).cwd;
    commitFiles(origin, {});

    const cwd = scratchFolder();
    git(cwd, 'clone', '--quiet', '--depth', '1', `file://${origin}`, '.');
    git(cwd, 'update-ref', 'refs/shipper/kept/1/a', 'HEAD');

    const { remove } = await plan({ cwd, env: {}, root: ROOT });
    await expect(remove()).rejects.toThrow('git fetch --unshallow');
    expect(refsIn(cwd)).toContain('kept/1/a');
  });
});
