// Format 2 kept the outcomes of a review from before the pull request, to be applied once that was
// open. Format 3 holds what they found.

import { createHash } from 'node:crypto';
import type { Record2 } from './format-2.js';
import { checksAsVerification } from './outcome-1-to-2.js';

type Early = NonNullable<Record2['early']>;
type Settlement = Early['settlements'][number];

/** It adds their spend and their descriptions to `old`. */
export function earlyResultsOf(old: Record2) {
  const results = {
    findings: [] as { id: string; state: string }[],
    posts: [] as object[],
    headFacts: {},
    session: undefined as object | undefined,
  };
  if (!old.early) return results;

  const { holder, settlements } = old.early;
  let { step } = old.early;
  let { revision } = holder;

  for (const settlement of settlements) {
    const {
      outcome,
      result: { report },
    } = settlement;
    if (!outcome) break;

    addSpend(old, outcome);
    revision = outcome.work?.head ?? revision;
    const isHead = revision === old.branch?.revision;

    if (report?.outcome !== 'accept') {
      // That step runs again, and goes on from its conversation and its uncommitted work.
      results.session = sessionOf(old, step, settlement);
    } else if (step === 'pr-review') {
      const findings = report.findings.map((finding, index) => ({
        ...finding,
        id: `finding-${digestOf(`${outcome.nonce} ${index + 1}`)}`,
        ...{ source: 'finding', needs: 'change', state: 'open' },
        ...{ at: old.updatedAt, version: holder.version },
      }));
      const text = `**Shipper's review of ${revision.slice(0, 7)}:**\n\n${report.message}`;

      for (const earlier of results.findings) earlier.state = 'fixed';
      results.findings.push(...findings);
      results.posts.push({ kind: 'review', revision, text, findings });
      if (isHead) Object.assign(results.headFacts, { reviewed: true });
    } else {
      for (const finding of results.findings.filter(({ state }) => state === 'open')) {
        const text = report.replies.find(({ id }) => id === finding.id)?.body ?? report.message;

        finding.state = 'done';
        results.posts.push({ kind: 'thread-reply', feedback: finding.id, text, resolves: true });
      }
      addProposal(old, report, revision);

      const verification = outcome.checks?.length && checksAsVerification(outcome.checks, revision);
      if (isHead && verification) Object.assign(results.headFacts, { verification });
    }
    step = outcome.next?.step ?? step;
  }

  // The checks in the record were those of the code before any fix.
  old.checkedAt ??= holder.revision;
  return results;
}

function addSpend(
  { spend, used }: Record2,
  { usage, seconds }: NonNullable<Settlement['outcome']>,
) {
  spend.inputTokens += usage.inputTokens;
  spend.outputTokens += usage.outputTokens;
  spend.runnerSeconds += seconds;

  if (usage.usd === undefined) {
    used.tokens += usage.inputTokens + usage.outputTokens;
  } else {
    spend.usd = (spend.usd ?? 0) + usage.usd;
    used.spendUsd += usage.usd;
  }
}

function addProposal(
  old: Record2,
  report: NonNullable<Settlement['result']['report']>,
  revision: string,
) {
  const { title = old.proposal?.title, description, message } = report;
  const update = description
    ? { kind: 'summary', text: description }
    : { kind: 'change', text: message, revision };

  old.proposal = { title, updates: [...(old.proposal?.updates ?? []), update] };
}

function sessionOf({ early, updatedAt }: Record2, step: string, { outcome, kept }: Settlement) {
  const { session: id, nonce, conversation: digest, work } = outcome ?? {};

  return {
    id,
    step,
    savedAt: updatedAt,
    saved: digest && { nonce, place: early?.holder.place, digest },
    snapshot: kept && work && { ...kept, parent: work.head },
  };
}

function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}
