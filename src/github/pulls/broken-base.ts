// Whether CI on the base went from green to red with a merge.

import type { BrokenBase } from '../../core/ports/forge.js';
import type { Check } from '../../core/ports/snapshot.js';
import { type CiSettings, isIgnored } from '../../core/pulls/ci.js';
import { inRepository, query } from '../graphql/query.js';
import type { GitHub } from '../http/client.js';
import { checksOf, type CommitNode, readCommit, selectCommit } from './checks.js';
import { detailOf } from './ci-failures.js';
import { pushOf } from './source.js';

interface MergeNode {
  number: number;
  baseRef: { name: string; target: { oid: string } } | null;
  mergeCommit: CommitNode | null;
}

/** GitHub gives up on a query that takes ten seconds. */
const MERGES_PER_QUERY = 20;

/** One request, unless CI has failed on one of the merges. */
export async function brokenBases(github: GitHub, settings: CiSettings, numbers: number[]) {
  const broken: BrokenBase[] = [];

  for (let first = 0; first < numbers.length; first += MERGES_PER_QUERY) {
    for (const merge of await readMerges(github, numbers.slice(first, first + MERGES_PER_QUERY))) {
      const found = merge && (await brokenBy(github, settings, merge));
      if (found) broken.push(found);
    }
  }
  return broken;
}

async function readMerges(github: GitHub, numbers: number[]) {
  const merges = numbers.map(
    (number) => `pull${number}: pullRequest(number: ${number}) {
      number baseRef { name target { oid } } mergeCommit { ${selectCommit()} }
    }`,
  );
  const { repository } = await query<{ repository: Record<string, MergeNode | null> }>(
    github,
    `query Merges { ${inRepository(github, merges.join('\n'))} }`,
  );
  return Object.values(repository);
}

async function brokenBy(github: GitHub, settings: CiSettings, merge: MergeNode) {
  const { number: pull, baseRef: base, mergeCommit } = merge;
  if (!base || !mergeCommit) return undefined;

  const ciOf = async (commit: CommitNode | null) =>
    (commit ? await checksOf(github, commit) : []).filter((check) => !isIgnored(settings, check));

  // A job is cancelled when its sibling fails, or when a later push takes over.
  const failed = (await ciOf(mergeCommit)).filter(
    ({ state, result }) => state === 'failed' && result !== 'cancelled',
  );
  const [first] = failed;
  if (!first) return undefined;

  // A rebase adds several commits, so the parent need not be where the base was.
  const { oid: commit, parents } = mergeCommit;
  const before = (await pushOf(github, base.name, commit))?.before ?? parents.nodes[0]?.oid;
  if (!before || !isGreen(await ciOf(await readCommit(github, before)))) return undefined;

  const { oid: tip } = base.target;
  const isMended = tip !== commit && isGreen(await ciOf(await readCommit(github, tip)));
  if (isMended) return undefined;

  return { pull, commit, failed, log: (await detailOf(github, first)).text };
}

/** A deployment that waits for a person says nothing about the code. */
function isGreen(checks: Check[]): boolean {
  const states = checks.map(({ state }) => state);
  return states.includes('passed') && !states.includes('failed') && !states.includes('pending');
}
