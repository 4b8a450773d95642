// The repository that an agent works in, as Shipper's own git commands see it.

import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, openSync, writeFileSync } from 'node:fs';
import { cp, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Holder } from '../../core/runs/holder.js';
import { isAncestor } from '../../git/ancestry.js';
import { Git, identityOf } from '../../git/git.js';
import { hasCode } from '../error-code.js';
import { confinementOf } from '../sandbox/workspace-git.js';
import { NO_USER_CONFIG } from './config.js';
import { type LeftOut, stageEverything } from './stage.js';

/** All that git needs. An agent can configure a filter, which must find no credential. */
const PASSED_ON = ['PATH', 'HOME', 'TMPDIR'];

const IGNORE_AGENT_CONFIG = {
  GIT_CONFIG_COUNT: '3',
  GIT_CONFIG_KEY_0: 'core.hooksPath',
  GIT_CONFIG_VALUE_0: '/dev/null',
  GIT_CONFIG_KEY_1: 'core.fsmonitor',
  GIT_CONFIG_VALUE_1: 'false',
  GIT_CONFIG_KEY_2: 'core.splitIndex',
  GIT_CONFIG_VALUE_2: 'false',
  GIT_NO_REPLACE_OBJECTS: '1',
};

/** For a command that puts files back. The others leave a Git LFS file as its pointer. */
export const WITH_LFS_CONTENT = { GIT_LFS_SKIP_SMUDGE: undefined };

/** The last commit, and a commit on top of it with all that is uncommitted, if anything is. */
export interface State {
  head: string;
  snapshot?: string;
  leftOut: LeftOut;
}

export class Workspace {
  readonly git: Git;
  readonly gitDir: string;

  constructor(
    readonly path: string,
    env: NodeJS.ProcessEnv,
    private readonly start?: Pick<Holder, 'author' | 'revision' | 'base'>,
  ) {
    this.gitDir = join(path, '.git');

    const variables = {
      ...Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined])),
      ...Object.fromEntries(PASSED_ON.map((name) => [name, env[name] ?? process.env[name]])),
      ...IGNORE_AGENT_CONFIG,
      ...NO_USER_CONFIG,
      ...identityOf(start?.author),
      // Named outright, or git would find an enclosing repository once an agent removed this one.
      GIT_DIR: this.gitDir,
      GIT_WORK_TREE: path,
      GIT_LFS_SKIP_SMUDGE: '1',
      LC_ALL: 'C',
    };
    this.git = new Git(path, variables, () => confinementOf(path));
  }

  /** Changes no file, ref or index. A merge in progress becomes the snapshot's second parent. */
  async capture(message: string): Promise<State> {
    const [{ tree, leftOut }, merging, current] = await Promise.all([
      this.withEverythingStaged(async (env, leftOut) => ({
        tree: await this.git.run(['write-tree'], { env }),
        leftOut,
      })),
      this.mergeHead(),
      this.git.run(['rev-parse', 'HEAD', 'HEAD^{tree}']),
    ]);

    const [head = '', headTree] = current.split('\n');
    if (tree === headTree && !merging) return { head, leftOut };

    const parents = ['-p', head, ...(merging ? ['-p', merging] : [])];
    const commit = ['commit-tree', '--no-gpg-sign', ...parents, tree];

    return { head, leftOut, snapshot: await this.git.run(commit, { input: `${message}\n` }) };
  }

  /** Makes a snapshot the branch's next commit, which also concludes a merge. */
  async commit({ snapshot }: State): Promise<void> {
    if (snapshot) await this.git.run(['reset', '--quiet', '--mixed', snapshot, '--']);
  }

  /** Ignored files stay. */
  async discardUncommitted(): Promise<void> {
    await this.removeLocks();
    await this.git.run(['reset', '--quiet', '--hard'], { env: WITH_LFS_CONTENT });
    await this.git.attempt(['clean', '--quiet', '-ffd']);
    await this.inEverySubmodule('git reset --quiet --hard; git clean --quiet -ffd');
  }

  async inEverySubmodule(script: string): Promise<void> {
    if (!existsSync(join(this.path, '.gitmodules'))) return;

    const args = ['submodule', 'foreach', '--quiet', '--recursive', script];
    await this.git.attempt(args, { env: WITH_LFS_CONTENT });
  }

  /** Calls `use` with the environment of a spare index, which has every file as it is now. */
  async withEverythingStaged<T>(
    use: (env: NodeJS.ProcessEnv, leftOut: LeftOut) => Promise<T>,
  ): Promise<T> {
    const index = join(this.gitDir, 'index');
    const spare = `${index}-${randomUUID()}`;
    const env = { GIT_INDEX_FILE: spare };

    try {
      // Git compares the index's time with each file's, to notice edits within the same second.
      if (existsSync(index)) await cp(index, spare, { preserveTimestamps: true });

      const starts = this.start ? [this.start.revision, this.start.base.revision] : [];
      return await use(env, await stageEverything(this.git, starts, { env }));
    } finally {
      await rm(spare, { force: true });
    }
  }

  /** A killed git leaves its locks. Call this only while no process of the agent lives. */
  async removeLocks(): Promise<void> {
    confinementOf(this.path)?.cleanUp();

    const [top, refs] = await Promise.all([
      readdir(this.gitDir),
      readdir(join(this.gitDir, 'refs'), { recursive: true }),
    ]);

    const locks = [...top, ...refs.map((name) => join('refs', name))].filter((name) =>
      name.endsWith('.lock'),
    );
    await Promise.all(locks.map((name) => rm(join(this.gitDir, name), { force: true })));
  }

  async mergeHead(): Promise<string | undefined> {
    const text = await readFile(join(this.gitDir, 'MERGE_HEAD'), 'utf8').catch((error: unknown) => {
      if (hasCode(error, 'ENOENT', 'ENOTDIR', 'EISDIR')) return '';
      throw error;
    });
    return /^[0-9a-f]{40,64}/.exec(text)?.[0];
  }

  contains(commit: string, ancestor: string): Promise<boolean> {
    return isAncestor(this.git, ancestor, commit);
  }

  /** Where `commit` left the base, or the base itself if they have no history in common. */
  async forkPoint(base: string, commit: string): Promise<string> {
    return (await this.git.ask(['merge-base', base, commit])) ?? base;
  }

  /** What a pull request of `commit` shows. */
  async writeDiff(base: string, commit: string, file: string): Promise<void> {
    const from = await this.forkPoint(base, commit);
    await this.saveOutput(['diff-tree', '-p', '--find-renames', from, commit], file);
  }

  /** Shipper writes the file, because in the sandbox git can write only in the workspace. */
  async saveOutput(args: string[], path: string): Promise<void> {
    const file = openSync(path, 'w');
    const errors: unknown[] = [];

    function onOutput(chunk: Buffer): void {
      try {
        if (errors.length === 0) writeFileSync(file, chunk);
      } catch (error) {
        errors.push(error);
      }
    }

    await this.git.run(args, { onOutput }).finally(() => closeSync(file));
    if (errors.length > 0) throw errors[0];
  }
}
