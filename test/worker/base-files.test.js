// What a workspace shows of the files that configure agents, and what it holds afterwards.

import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { restoreBranchFiles, showBaseFiles } from '../../src/worker/workspace/base-files.js';
import { Workspace } from '../../src/worker/workspace/workspace.js';
import {
  commitFiles,
  git,
  scratchFolder,
  scratchRepository,
  writeFiles,
} from '../support/scratch.js';

const PATHS = { fromBase: ['CLAUDE.md', '.claude'], leftOut: [] };
const SKILL = '.claude/skills/née [1]/SKILL.md';
const lines = (...words) => words.map((word) => `${word}\n`).join('');

function onBranch(baseFiles, script) {
  // Shipper keeps a file beside the workspace.
  const path = join(scratchFolder(), 'workspace');
  renameSync(scratchRepository({ 'README.md': '', '.git/info/exclude': '', ...baseFiles }), path);

  const shell = (line) => execFileSync('sh', ['-ec', line], { cwd: path });
  const base = git(path, 'rev-parse', 'HEAD');
  shell(script);
  commitFiles(path, {});

  const workspace = new Workspace(path, process.env);
  return {
    path,
    shell,
    show: (paths = PATHS) => showBaseFiles(workspace, base, paths),
    restore: () => restoreBranchFiles(workspace),
    read: (name) => (existsSync(join(path, name)) ? readFileSync(join(path, name), 'utf8') : null),
    status: () => git(path, 'status', '--porcelain', '--ignored'),
  };
}

test("shows the base's files for a turn, and leaves no trace in the agent's commit", async () => {
  const { path, shell, show, restore, read, status } = onBranch(
    { 'CLAUDE.md': 'base', '.claude/rules/gone.md': 'base', 'same/CLAUDE.md': 'same' },
    `printf branch | tee CLAUDE.md README.md; rm -r .claude/rules
     mkdir -p app "$(dirname '${SKILL}')"; printf branch | tee app/claude.md '${SKILL}'`,
  );

  expect(await show()).toEqual(['.claude/rules/gone.md', SKILL, 'CLAUDE.md', 'app/claude.md']);
  expect(['CLAUDE.md', '.claude/rules/gone.md'].map(read)).toEqual(['base', 'base']);
  expect([SKILL, 'app/claude.md'].map(read)).toEqual([null, null]);
  expect(['README.md', `.shipper-branch/${SKILL}.branch`].map(read)).toEqual(['branch', 'branch']);

  shell('touch work; git add --all; git commit -qm Work');
  expect(await restore()).toBe(false);

  expect(git(path, 'show', '--name-only', '--format=')).toBe('work');
  expect(status()).toBe('');
  expect(['CLAUDE.md', SKILL, '.git/info/exclude'].map(read)).toEqual(['branch', 'branch', '']);
});

const COPY = '.shipper-branch/CLAUDE.md.branch';

test.each([
  ["edits the branch's copy", `echo new >> ${COPY}`, lines('a', 'b', 'c', 'branch', 'new')],
  ["deletes the branch's copy", `rm ${COPY}`, null],
  ['deletes the file', 'rm CLAUDE.md', null],
  ['appends to the file', 'echo new >> CLAUDE.md', lines('a', 'b', 'c', 'branch', 'new')],
  ['edits the file', String.raw`printf 'A\nb\nc\nd\n' > CLAUDE.md`, lines('A', 'b', 'c', 'branch')],
  ['cleans up with git', 'git stash -qu; git reset -q --hard', lines('a', 'b', 'c', 'branch')],
  ['removes all ignored files', 'git clean -qfdx', lines('a', 'b', 'c', 'branch')],
])('keeps exactly the work of an agent that %s', async (_, script, expected) => {
  const { shell, show, restore, read } = onBranch(
    { 'CLAUDE.md': lines('a', 'b', 'c', 'd') },
    String.raw`printf 'a\nb\nc\nbranch\n' > CLAUDE.md`,
  );

  await show();
  shell(script);

  expect(await restore()).toBe(false);
  expect(read('CLAUDE.md')).toBe(expected);
  expect(read(COPY)).toBeNull();
});

test('keeps both sides of an edit to lines that the branch has changed', async () => {
  const { shell, show, restore, read } = onBranch(
    { 'CLAUDE.md': 'base\n' },
    'echo one > CLAUDE.md',
  );

  await show();
  shell('echo other > CLAUDE.md');

  expect(await restore()).toBe(true);
  expect(read('CLAUDE.md')).toMatch(/^<{7} branch\none\n={7}\nother\n>{7} your edit\n$/);
});

test('leaves out settings, and puts back those that were not committed', async () => {
  const { path, show, restore, read } = onBranch({ '.claude/settings.json': 'base' }, 'true');
  writeFiles(path, { '.claude/settings.json': 'uncommitted' });

  await show({ ...PATHS, leftOut: ['.claude/settings.json'] });
  expect(read('.claude/settings.json')).toBeNull();

  await restore();
  expect(read('.claude/settings.json')).toBe('uncommitted');
});

test("puts the base's folder in place of a link, and writes nothing through it", async () => {
  const outside = scratchFolder();
  const { path, show, restore, read, status } = onBranch(
    { '.claude/rules/a.md': 'base' },
    `rm -r .claude; ln -s ${outside} .claude`,
  );
  symlinkSync(outside, join(path, '.shipper-branch'));

  await show();
  expect(read('.claude/rules/a.md')).toBe('base');
  expect(readdirSync(outside)).toEqual([]);

  await restore();
  expect(status()).toBe('');
});
