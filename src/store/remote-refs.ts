import { setTimeout as sleep } from 'node:timers/promises';
import { MoveRefused } from '../core/ports/store.js';
import { Refusal } from '../core/refusal.js';
import { isAncestor } from '../git/ancestry.js';
import type { Git, GitResult } from '../git/git.js';
import { leasedPush } from '../git/leased-push.js';
import { FETCH } from '../git/read-remote.js';
import { COPIES, NAMESPACE, type Refs, type Swap } from './refs.js';

const TRIES = 4;
const PUSH_OF_CODE_FACTOR = 10;

/** Answers that would be the same on every try. */
const DENIED =
  /Authentication failed|could not read Username|Permission (to|denied)|not (found|granted)/;
const DECLINED = /stale info|refusing to allow|declined|protected branch|rule violations/;

export function remoteRefs(git: Git, remote: string, timeoutMs: number): Refs {
  async function refresh(name: string): Promise<string | undefined> {
    const copy = `${COPIES}/${name}`;
    const isFolder = name.endsWith('/');

    // Offering git only our copy of this ref keeps the code's history out of the exchange.
    const args = isFolder
      ? ['--prune', `--negotiation-tip=${copy}*`, remote, `+${NAMESPACE}/${name}*:${copy}*`]
      : [`--negotiation-tip=${asPattern(copy)}`, remote, `+${NAMESPACE}/${name}:${copy}`];

    for (let tries = 1; ; tries++) {
      const result = await git.attempt([...FETCH, ...args], { timeoutMs });
      if (result.ok) return copy;
      if (result.stderr.includes("couldn't find remote ref")) return undefined;

      // Another process here fetched the same ref at the same moment; that is no outage.
      const contended = /cannot lock ref|unable to update local ref/.test(result.stderr);
      if (contended && tries < 10 * TRIES) await sleep(Math.random() * 50);
      else await beforeRetry(result, tries, 'read');
    }
  }

  async function swap({ record, moves, index }: Swap): Promise<boolean> {
    const args = [
      ...leasedPush(remote, [record, ...moves]),
      ...(index ? [`+${index.to ?? ''}:${index.ref}`] : []),
    ];
    const limit = { timeoutMs: timeoutMs * (moves.length > 0 ? PUSH_OF_CODE_FACTOR : 1) };

    for (let tries = 1; ; tries++) {
      const result = await git.attempt(args, limit);
      if (result.ok) return true;

      // The push may have landed even so, with only its reply lost.
      const copy = await refresh(record.ref.slice(NAMESPACE.length + 1));
      const tip = copy && (await git.run(['rev-parse', copy]));
      if (tip !== record.from) return !!tip && isAncestor(git, record.to, tip);

      const reasons = rejections(result);
      if (moves.length > 0 && reasons && (DECLINED.test(reasons) || tries === TRIES)) {
        throw new MoveRefused(reasons);
      }
      await beforeRetry({ ...result, stderr: reasons || result.stderr }, tries, 'write');
    }
  }

  return { refresh, swap };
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

async function beforeRetry({ stderr }: GitResult, tries: number, verb: string): Promise<void> {
  const denied = DENIED.test(stderr) || DECLINED.test(stderr);
  if (!denied && tries < TRIES) return sleep(250 * 2 ** (tries - 1));

  const cause = stderr.replace(/^warning: ignoring --negotiation-tip.*\n?/gm, '');
  const fix = denied
    ? `Check that git's credentials may ${verb} the repository's contents.`
    : 'Nothing is lost. Try again when the remote is back.';
  throw new Refusal('store_unreachable', `Cannot ${verb} Shipper's records: ${cause}\n${fix}`);
}
