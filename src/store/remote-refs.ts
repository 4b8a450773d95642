import pRetry from 'p-retry';
import { MoveRefused } from '../core/ports/store.js';
import { Refusal } from '../core/refusal.js';
import { isAncestor } from '../git/ancestry.js';
import { readConfig } from '../git/config.js';
import { fetchHistory, LACKS_HISTORY } from '../git/fetch-commits.js';
import { failedWith, GitError, type Git, type GitResult } from '../git/git.js';
import { leasedPush, type RefUpdate } from '../git/leased-push.js';
import { FETCH, readRemote, REMOTE_RETRIES } from '../git/read-remote.js';
import type { Repository } from '../git/repository.js';
import { keepingPrunedCopies } from './lost-records.js';
import { COPIES, NAMESPACE, type Refs, type Swap } from './refs.js';

const PUSH_OF_CODE_FACTOR = 10;

/** Answers that would be the same on every try. */
const DENIED =
  /Authentication failed|could not read Username|Permission (to|denied)|not (found|granted)/;
const DECLINED = /stale info|refusing to allow|declined|protected branch|rule violations/;

const NO_SUCH_REF = /couldn't find remote ref/;

/** Another process here is fetching the same ref at the same moment, which is no outage. */
const LOCKED = /cannot lock ref|unable to update local ref/;
const LOCK_RETRIES = { retries: 39, minTimeout: 17, factor: 1, randomize: true };

export function remoteRefs(repository: Repository, remote: string, timeoutMs: number): Refs {
  const { git, refusalRetries = 0 } = repository;
  let hasPushAddress: Promise<boolean> | undefined;

  function retry<T>(attempt: (number: number) => Promise<T>, mayPass: (error: Error) => boolean) {
    return pRetry(
      () => pRetry(attempt, { ...REMOTE_RETRIES, shouldRetry: ({ error }) => mayPass(error) }),
      { retries: refusalRetries, shouldRetry: ({ error }) => failedWith(error, DENIED) },
    );
  }

  function fetchRefs(args: string[]): Promise<string> {
    return pRetry(() => git.run([...FETCH, '--no-filter', ...args], { timeoutMs }), {
      ...LOCK_RETRIES,
      shouldRetry: ({ error }) => failedWith(error, LOCKED),
    });
  }

  async function refresh(name: string): Promise<string | undefined> {
    const copy = `${COPIES}/${name}`;
    const isFolder = name.endsWith('/');

    // Offering git only our copy of this ref keeps the code's history out of the exchange.
    const args = isFolder
      ? ['--prune', `--negotiation-tip=${copy}*`, remote, `+${NAMESPACE}/${name}*:${copy}*`]
      : [`--negotiation-tip=${asPattern(copy)}`, remote, `+${NAMESPACE}/${name}:${copy}`];

    const fetch = () =>
      retry(
        () => fetchRefs(args),
        (error) =>
          isTemporary(error) && !failedWith(error, NO_SUCH_REF) && !failedWith(error, LOCKED),
      );

    try {
      const mayHoldOnlyCopy = name === 'issues/' && !repository.disposable;
      await (mayHoldOnlyCopy ? keepingPrunedCopies(git, fetch) : fetch());
      return copy;
    } catch (error) {
      if (failedWith(error, NO_SUCH_REF)) return undefined;
      throw explain(error, 'read');
    }
  }

  async function push({ record, moves, indexes = [] }: Swap, isLastTry: boolean): Promise<boolean> {
    const args = [
      ...leasedPush(remote, [record, ...moves]),
      ...indexes.map(({ ref, to = '' }) => `+${to}:${ref}`),
    ];
    const limit = { timeoutMs: timeoutMs * (moves.length > 0 ? PUSH_OF_CODE_FACTOR : 1) };

    const result = await git.attempt(args, limit);
    if (result.ok && !(await (hasPushAddress ??= pushesElsewhere(git, remote)))) return true;

    // The push may have landed even so, with only its reply lost.
    const copy = await refresh(record.ref.slice(NAMESPACE.length + 1));
    const tip = copy && (await git.run(['rev-parse', copy]));
    if (tip !== record.from) {
      const isWritten = !!tip && (await isAncestor(git, record.to, tip));
      if (isWritten) await pushLeftOut(moves, result);
      return isWritten;
    }

    if (result.ok) {
      throw new Refusal(
        'store_unreachable',
        `Git pushed the record, but ${remote} does not have it, so its push address leads elsewhere. ` +
          'Set `remote` in .shipper/settings.local.json to one that pushes where it fetches.',
      );
    }

    const reasons = rejections(result);
    if (moves.length > 0 && reasons && (DECLINED.test(reasons) || isLastTry)) {
      throw new MoveRefused(reasons);
    }
    throw new GitError(args, { ...result, stderr: reasons || result.stderr });
  }

  /**
   * After someone's force push the work may begin at a commit that no ref reaches. Git then leaves
   * that one ref out, even of an atomic push, until it is sent with its history.
   */
  async function pushLeftOut(moves: Swap['moves'], { stdout }: GitResult): Promise<void> {
    const refused = stdout
      .toString()
      .split('\n')
      .filter((line) => LACKS_HISTORY.test(line));
    const leftOut = moves.filter(({ ref }) => refused.some((line) => line.includes(`:${ref}\t`)));
    if (leftOut.length === 0) return;

    await fetchHistory(repository);
    await readRemote(git, leasedPush(remote, leftOut), timeoutMs * PUSH_OF_CODE_FACTOR);
  }

  async function swap(change: Swap): Promise<boolean> {
    try {
      return await retry((attempt) => push(change, attempt > REMOTE_RETRIES.retries), isTemporary);
    } catch (error) {
      throw explain(error, 'write');
    }
  }

  async function moveEach(moves: RefUpdate[]): Promise<void> {
    const args = leasedPush(remote, moves, { atomic: false });
    const result = await git.attempt(args, { timeoutMs });

    if (!result.ok && !rejections(result)) throw explain(new GitError(args, result), 'write');
  }

  return { refresh, swap, moveEach };
}

/** Only then is a push that went well worth a second request. A job names its remote by address. */
async function pushesElsewhere(git: Git, remote: string): Promise<boolean> {
  if (URL.canParse(remote)) return false;
  return (await readConfig(git, /\.(pushurl|pushinsteadof)$/)).length > 0;
}

/** A negotiation tip that does not exist is an error, unless it is a pattern. */
function asPattern(ref: string): string {
  return ref.replace(/.$/, '[$&]');
}

function rejections({ stdout, stderr }: GitResult): string {
  const refused = stdout
    .toString()
    .split('\n')
    .filter((line) => line.startsWith('!'))
    .map((line) => line.split('\t')[2] ?? '');
  if (refused.length === 0) return '';

  const causes = refused.filter((reason) => !reason.includes('atomic'));
  const remarks = stderr.match(/(?<=^remote: ).*\S/gm) ?? [];
  return [...new Set([...causes, ...remarks])].join('; ') || refused.join('; ');
}

function isTemporary(error: unknown): boolean {
  return error instanceof GitError && !failedWith(error, DENIED) && !failedWith(error, DECLINED);
}

function explain(error: unknown, verb: 'read' | 'write'): unknown {
  if (!(error instanceof GitError)) return error;

  const cause = error.stderr.replace(/^warning: ignoring --negotiation-tip.*\n?/gm, '');
  const fix = isTemporary(error)
    ? 'Nothing is lost. Try again when the remote is back.'
    : `Check that git's credentials are allowed to ${verb} the repository's contents.`;
  return new Refusal('store_unreachable', `Cannot ${verb} Shipper's records: ${cause}\n${fix}`);
}
