// Records in git: `refs/shipper/issues/<n>` has one commit for each change of issue n.
// `refs/shipper/active/<n>` is an index of those that are queued or held, and `counted/<n>` of those
// that have counted toward a cap on the whole repository since the last `recount`.

import { isCounted } from '../core/orders/waits.js';
import { statusOf } from '../core/pipeline/status.js';
import type { Listing, RefMove, Store, Stored, Write } from '../core/ports/store.js';
import type { IssueRecord } from '../core/record/record.js';
import { Refusal } from '../core/refusal.js';
import { type Git, SHIPPER_IDENTITY } from '../git/git.js';
import type { RefUpdate } from '../git/leased-push.js';
import { readObjects, streamObjects } from '../git/objects.js';
import type { Repository } from '../git/repository.js';
import { withoutTokens } from '../text/tokens.js';
import { localRefs } from './local-refs.js';
import { readRecord, RECORD_FILE, writeRecord } from './record-file.js';
import { NAMESPACE, type Refs } from './refs.js';
import { remoteRefs } from './remote-refs.js';

/** One push can name this many. The rest go the next time. */
const RECOUNTED_AT_ONCE = 100;

export interface StoreOptions {
  pollMs: number;
  /** How long the remote may take to answer. */
  timeoutMs?: number;
}

export function gitStore(repository: Repository, options: StoreOptions): Store {
  return new GitStore(repository.git, refsOf(repository, options.timeoutMs), options.pollMs);
}

export function refsOf(repository: Repository, timeoutMs = 30_000): Refs {
  const { git, remote } = repository;
  return remote ? remoteRefs(repository, remote, timeoutMs) : localRefs(git);
}

class GitStore implements Store {
  constructor(
    private readonly git: Git,
    private readonly refs: Refs,
    readonly pollMs: number,
  ) {}

  async read(id: number): Promise<Stored | undefined> {
    const ref = await this.refs.refresh(`issues/${id}`);
    if (!ref) return undefined;

    // The commit comes first: if the ref moves in between, a write based on this read then fails.
    const [commit, file] = await readObjects(this.git, [ref, `${ref}:${RECORD_FILE}`]);
    if (!commit) return undefined;

    const record = readRecord(id, file?.text);
    if (record instanceof Refusal) throw record;
    return { record, commit: commit.id };
  }

  async list(): Promise<Listing> {
    const { records, unreadable } = await this.readFolder('issues/');
    return { records, unreadable };
  }

  async listActive(): Promise<IssueRecord[]> {
    return (await this.readFolder('active/')).records;
  }

  async listCounted(): Promise<IssueRecord[]> {
    return (await this.readFolder('counted/')).records;
  }

  async recount(all: IssueRecord[], now: string): Promise<void> {
    const { records, commits } = await this.readFolder('counted/');
    const refOf = (id: number) => `${NAMESPACE}/counted/${id}`;

    const updates: RefUpdate[] = records
      .filter((record) => !isCounted(record, now))
      .map(({ id }) => ({ ref: refOf(id), from: commits.get(id) }));

    for (const { id } of all.filter((each) => !commits.has(each.id) && isCounted(each, now))) {
      if (updates.length >= RECOUNTED_AT_ONCE) break;

      const stored = await this.read(id);
      if (stored) updates.push({ ref: refOf(id), to: stored.commit });
    }
    if (updates.length > 0) await this.refs.moveEach(updates.slice(0, RECOUNTED_AT_ONCE));
  }

  async write({ record: decided, previous, moves = [], onWritten }: Write): Promise<boolean> {
    const record = withoutPastedTokens(decided);
    const commit = await this.commit(record, previous?.commit, previous?.record, moves);

    if (commit) onWritten?.({ record, commit });
    return commit !== undefined;
  }

  async writeEach(writes: Parameters<Store['writeEach']>[0]): Promise<void> {
    const moves: RefMove[] = [];

    for (const { record, previous } of writes) {
      const from = previous.commit;
      const to = await this.makeCommit(record, from);

      for (const folder of isActive(record) ? ['issues', 'active'] : ['issues']) {
        moves.push({ ref: `${NAMESPACE}/${folder}/${record.id}`, from, to });
      }
    }
    await this.refs.moveEach(moves);
  }

  async restore(id: number): Promise<IssueRecord> {
    const ref = await this.refs.refresh(`issues/${id}`);
    const commits = (ref && (await this.git.ask(['rev-list', ref])))?.split('\n');
    if (!commits) throw new Refusal('unknown_issue', `S#${id} has no record to restore.`);

    const files = await readObjects(
      this.git,
      commits.map((commit) => `${commit}:${RECORD_FILE}`),
    );

    for (const [age, file] of files.entries()) {
      const record = readRecord(id, file?.text);
      if (record instanceof Refusal) {
        // Going back would undo what a newer release has done.
        if (record.code !== 'corrupt_record') throw record;
        continue;
      }

      if (age === 0 || (await this.commit(record, commits[0], undefined, []))) return record;
      return this.restore(id);
    }
    throw new Refusal('corrupt_record', `No version of the record of S#${id} can be read.`);
  }

  private async readFolder(folder: string): Promise<Listing & { commits: Map<number, string> }> {
    const prefix = await this.refs.refresh(folder);
    const format = '--format=%(objectname) %(refname:lstrip=-1)';
    const lines = prefix ? await this.git.run(['for-each-ref', format, prefix]) : '';

    const entries = [...lines.matchAll(/^(\w+) (\d+)$/gm)]
      .map(([, commit = '', id]) => ({ id: Number(id), commit }))
      .sort((a, b) => a.id - b.id);
    const names = entries.map(({ commit }) => `${commit}:${RECORD_FILE}`);
    const listing: Listing = { records: [], unreadable: [] };

    await streamObjects(this.git, names, (file, index) => {
      const id = entries[index]?.id ?? 0;
      const record = readRecord(id, file?.text);

      if (record instanceof Refusal) listing.unreadable.push({ id, problem: record });
      else listing.records.push(record);
    });
    return { ...listing, commits: new Map(entries.map(({ id, commit }) => [id, commit])) };
  }

  /** Gives the new commit, unless the record is no longer at `parent`. */
  private async commit(
    record: IssueRecord,
    parent: string | undefined,
    before: IssueRecord | undefined,
    moves: RefMove[],
  ): Promise<string | undefined> {
    const to = await this.makeCommit(record, parent);

    const entry = (folder: string) => `${NAMESPACE}/${folder}/${record.id}`;
    const indexes = [];
    if (isActive(record)) indexes.push({ ref: entry('active'), to });
    else if (before && isActive(before)) indexes.push({ ref: entry('active') });

    // Bookkeeping leaves the version as it is, and changes nothing that counts.
    const counts = [record, before].some((each) => each && isCounted(each, record.updatedAt));
    if (counts && record.version !== before?.version) indexes.push({ ref: entry('counted'), to });

    const isSwapped = await this.refs.swap({
      record: { ref: `${NAMESPACE}/issues/${record.id}`, from: parent, to },
      moves,
      indexes,
    });
    return isSwapped ? to : undefined;
  }

  private async makeCommit(record: IssueRecord, parent: string | undefined): Promise<string> {
    const { git } = this;
    const blob = await git.run(['hash-object', '-w', '--stdin'], { input: writeRecord(record) });
    const tree = await git.run(['mktree'], { input: `100644 blob ${blob}\t${RECORD_FILE}\n` });

    // The id keeps two writers with the same change from making the same commit, and both winning.
    const input = `S#${record.id}: ${record.stage}, ${statusOf(record)}\n\nWrite: ${crypto.randomUUID()}\n`;
    const parents = parent ? ['-p', parent] : [];
    return git.run(['commit-tree', ...parents, tree], { input, env: SHIPPER_IDENTITY });
  }
}

/** Words also come from the terminal and from MCP, and all that is posted is made from the record. */
function withoutPastedTokens(record: IssueRecord): IssueRecord {
  const text = JSON.stringify(record);
  const safe = withoutTokens(text);

  return safe === text ? record : (JSON.parse(safe) as IssueRecord);
}

function isActive(record: IssueRecord): boolean {
  return record.holder !== undefined || record.run?.status === 'queued';
}
