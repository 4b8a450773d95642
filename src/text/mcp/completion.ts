// What GitHub adds to the result of a step that has completed.

import type { Observation } from '../../core/ports/forge.js';
import { labelsOf } from '../../core/projection/projection.js';
import type { IssueRecord } from '../../core/record/record.js';
import { oneLine, paragraphs } from '../markdown.js';
import { lines, type Reply } from './reply.js';

export interface Enrichment {
  labels: string[];
  pull?: Observation;
}

export function enriched(plain: Reply, record: IssueRecord, { labels, pull }: Enrichment): Reply {
  // The record is written first, so a quick reader can get to GitHub before the projection does.
  const isBehind = labelsOf(record).some((label) => !labels.includes(label));

  const linked = pull && {
    number: record.pullRequest?.number,
    url: record.pullRequest?.url,
    state: pull.state,
    ci: pull.state === 'open' ? pull.ci.state : undefined,
  };

  const summary = lines(
    `Labels: ${labels.join(', ') || 'none'}${isBehind ? ' (GitHub is not up to date yet)' : ''}`,
    linked && `Pull request: ${linked.url ?? ''} (${linked.state})`,
    linked?.ci && `CI: ${linked.ci}`,
  );
  return {
    ...plain,
    text: paragraphs(plain.text, summary),
    data: { ...plain.data, labels, ...(linked && { pull_request: linked }) },
  };
}

export function notEnriched(plain: Reply, reason: string): Reply {
  const notice = lines('Enriched completion summary unavailable.', `Reason: ${oneLine(reason)}`);

  return {
    ...plain,
    text: paragraphs(plain.text, notice),
    data: { ...plain.data, enrichment_error: reason },
  };
}
