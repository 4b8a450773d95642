// Turns a read of the pull request into what the record follows.

import { setTimeout as sleep } from 'node:timers/promises';
import { judgeCi, type CiSettings } from '../../core/ci.js';
import { obstaclesTo } from '../../core/merge-box.js';
import type { Observation } from '../../core/ports/forge.js';
import type { PullSnapshot } from '../../core/ports/snapshot.js';
import { idOfFailure, type Feedback, type PullRequest } from '../../core/pull-request.js';
import { Refusal } from '../../core/refusal.js';
import type { GitHub } from '../http/client.js';
import { readPull } from './read.js';
import { failureReport } from './ci-failures.js';

type Known = Pick<PullRequest, 'heard' | 'reviewed' | 'authorised'> & { number: number };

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
  if (pull.state !== 'open') return { state: pull.state };

  const { commit: head } = pull.head;
  const { ci, allChecks, failed } = judgeCi(pull, settings);
  const feedback: Feedback[] = [];

  const isOptional = ci.state !== 'failed';
  const id = idOfFailure(head, isOptional);
  const isHeard = known.heard.includes(id) || known.heard.includes(idOfFailure(head, false));
  if (!isHeard && (!isOptional || (allChecks.state === 'failed' && !known.authorised))) {
    feedback.push({ id, source: 'ci', body: await failureReport(github, failed, pull.checks) });
  }
  if (pull.mergeState === 'conflicting' && !known.heard.includes(`conflict-${head}`)) {
    const body = `The branch conflicts with \`${pull.base.branch}\`. Merge that into it and resolve the conflicts.`;
    feedback.push({ id: `conflict-${head}`, source: 'conflict', body });
  }

  return {
    state: 'open',
    head,
    ci,
    feedback,
    allChecks,
    obstacles: obstaclesTo(pull),
    snapshot: pull,
  };
}

function lacksOnlyVerdict(pull: PullSnapshot, known: Known, settings: CiSettings): boolean {
  const isReviewed = pull.state === 'open' && pull.head.commit === known.reviewed;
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
