// A clean checkout of one commit, with its own install. It can show the other commit's tests too.

import { existsSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { GitError } from '../../git/git.js';
import { type Change, stageSide } from '../../git/raw-diff.js';
import { createWorkspace } from '../workspace/create.js';
import { literalPattern } from '../workspace/install-output.js';
import { populate } from '../workspace/populate.js';
import { WITH_LFS_CONTENT, type Workspace } from '../workspace/workspace.js';
import { type Ran, runInstall, type Site } from './site.js';

export type Side = 'base' | 'change';

/** What the checkouts of one site share. */
export interface Installs {
  /** An install may write outside its checkout, as an editable one does. Only the last holds. */
  last?: Checkout;
}

export class Checkout {
  /** The untracked files and folders that the install left. */
  private installed = new Set<string>();
  private installedFrom?: string;

  private constructor(
    private readonly site: Site,
    private readonly installs: Installs,
    readonly workspace: Workspace,
    readonly revision: string,
  ) {}

  static async create(site: Site, installs: Installs, revision: string) {
    const { job, base, tags, source } = site;

    // Its name must not tell a test which side it is on.
    const path = await mkdtemp(join(site.folder, 'checkout-'));
    const workspace = await createWorkspace(path, job, { base, revision: base.revision }, tags);
    const checkout = new Checkout(site, installs, workspace, revision);

    if (revision !== base.revision) {
      await checkout.fetch(revision);
      await workspace.git.run(['reset', '--quiet', '--hard', revision, '--']);
    }

    // New Git LFS files are not on any server yet.
    const largeFiles = join(source.directory, '.git/lfs/objects');
    if (source !== job.repository.git && existsSync(largeFiles)) {
      await cp(largeFiles, join(workspace.gitDir, 'lfs/objects'), { recursive: true });
    }

    const fill = () => populate(job, workspace, base.revision);
    await (site.watcher?.unlessStopped(fill) ?? fill());
    return checkout;
  }

  remove(): Promise<void> {
    return rm(this.workspace.path, { recursive: true, force: true });
  }

  /** Nothing of the source comes along but these commits: no setting, hook or ignored file. */
  async fetch(revision: string): Promise<void> {
    const { source, base } = this.site;
    const args = ['pack-objects', '--quiet', '--revs', '--stdout'];

    const packed = await source.attempt(args, { input: `${revision}\n^${base.revision}\n` });
    if (!packed.ok) throw new GitError(args, packed);

    await this.workspace.git.run(['index-pack', '--stdin'], { input: packed.stdout });
  }

  /** Returns how the install ended, if it failed. */
  async install(commit = this.revision): Promise<Ran | undefined> {
    const { site, installs, workspace } = this;
    const { installCommand } = site.job.settings;
    if (!installCommand || (installs.last === this && this.installedFrom === commit)) return;

    await this.show(commit);
    site.log(`Installing in a clean checkout of ${this.revision.slice(0, 7)}: ${installCommand}`);
    installs.last = this;

    const ran = await runInstall(site, workspace.path);
    this.installed = new Set(await this.untracked());
    this.installedFrom = ran.ok ? commit : undefined;

    return ran.ok ? undefined : ran;
  }

  isInstallOutput(path: string): boolean {
    const isIn = (each: string) => each.endsWith('/') && path.startsWith(each);
    return this.installed.has(path) || [...this.installed].some(isIn);
  }

  /** A commit on top of this one, in which each of these files is as its `to` says. */
  async commitWith(files: Pick<Change, 'name' | 'to'>[]): Promise<string> {
    if (files.length === 0) return this.revision;

    const { git, gitDir } = this.workspace;
    const env = { GIT_INDEX_FILE: join(gitDir, 'index-of-trial') };
    const changes = files.map(({ name, to }) => ({ name, to, from: to, status: 'M' }));

    await git.run(['read-tree', this.revision], { env });
    await stageSide(git, changes, 'to', { env });
    const tree = await git.run(['write-tree'], { env });

    return git.run(['commit-tree', '--no-gpg-sign', '-p', this.revision, '-m', 'Trial', tree]);
  }

  store(content: Buffer): Promise<string> {
    return this.workspace.git.run(['hash-object', '-w', '--stdin'], { input: content });
  }

  /** Leaves the commit's files, the install's, and folders that say that they are a cache. */
  async show(commit: string): Promise<void> {
    const { workspace } = this;
    const { git, path } = workspace;
    const reset = ['reset', '--quiet', '--hard', commit, '--'];

    // The content of the other commit's Git LFS files may not be here. They then stay pointers.
    await workspace.removeLocks();
    if (!(await git.attempt(reset, { env: WITH_LFS_CONTENT })).ok) await git.run(reset);

    const left = (await this.untracked()).filter((name) => !this.isInstallOutput(name));
    if (left.length === 0) return;

    const caches = left.filter((name) => existsSync(join(path, name, 'CACHEDIR.TAG')));
    const kept = [...this.installed, ...caches].map((name) => literalPattern(name).slice(0, -1));
    await git.attempt(['clean', '--quiet', '-ffdx', ...kept.flatMap((each) => ['-e', each])]);
  }

  async untracked(): Promise<string[]> {
    const listing = await this.workspace.git.run(['ls-files', '-z', '--others', '--directory']);
    return listing.split('\0').filter(Boolean);
  }

  async tracked(): Promise<Set<string>> {
    const listing = ['ls-tree', '-z', '-r', '--name-only', this.revision];
    return new Set((await this.workspace.git.run(listing)).split('\0'));
  }
}
