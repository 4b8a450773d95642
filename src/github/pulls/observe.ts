// Turns a read of the pull request into what the record follows.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Observation } from '../../core/ports/forge.js';
import type { PullSnapshot } from '../../core/ports/snapshot.js';
import { type CiSettings, judgeCi, newFailure } from '../../core/pulls/ci.js';
import type { CommitFacts } from '../../core/pulls/commit.js';
import { obstaclesTo } from '../../core/pulls/merge-box.js';
import { Refusal } from '../../core/refusal.js';
import type { GitHub } from '../http/client.js';
import { failureReport } from './ci-failures.js';
import { readPull } from './read.js';

/** What the record has of the pull request, and of the head that it knows. */
type Known = Partial<CommitFacts> & { number: number };

const REREADS = 2;
const REREAD_DELAY_MS = 1500;

export async function observe(
  github: GitHub,
  settings: CiSettings,
  known: Known,
  snapshot?: PullSnapshot,
): Promise<Observation> {
  let pull = snapshot ?? (await readExisting(github, known.number));

  // A read is what makes GitHub work out its verdict, and no event tells when it has.
  for (let reads = 1; reads <= REREADS && lacksOnlyVerdict(pull, known, settings); reads++) {
    await sleep(reads * (github.access.retryDelayMs ?? REREAD_DELAY_MS));
    pull = await readExisting(github, known.number);
  }
  const { commit: head } = pull.head;
  if (pull.state !== 'open') return { state: pull.state, head };

  const judgement = judgeCi(pull, settings);
  const failure = newFailure(judgement, head === known.revision ? known : {});

  const { branch: base, commit: baseTip = '' } = pull.base;
  const report = `The branch conflicts with \`${base}\`. Merge that into it and resolve the conflicts.`;

  return {
    state: 'open',
    head,
    base,
    ci: judgement.ci,
    allChecks: judgement.allChecks,
    ciFailure: failure && {
      optional: failure.optional,
      report: await failureReport(github, failure.checks, pull.checks),
    },
    conflict: pull.mergeState === 'conflicting' ? { report, base: baseTip } : undefined,
    obstacles: obstaclesTo(pull),
    silentMerge: pull.silentMerge,
    snapshot: pull,
  };
}

function lacksOnlyVerdict(pull: PullSnapshot, known: Known, settings: CiSettings): boolean {
  const isReviewed =
    pull.state === 'open' && pull.head.commit === known.revision && !!known.reviewed;
  return (
    isReviewed && pull.mergeState === 'unknown' && judgeCi(pull, settings).ci.state === 'passed'
  );
}

async function readExisting(github: GitHub, number: number): Promise<PullSnapshot> {
  const pull = await readPull(github, number);
  if (pull) return pull;

  const message = `GitHub does not show pull request #${number}. Check that the token can read pull requests.`;
  throw new Refusal('github_error', message);
}
