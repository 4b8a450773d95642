// What a reviewer is told beside the change: the repository's guide, and the earlier findings.

import type { InboxEntry } from '../../core/inbox/entry.js';
import { definitionOf } from '../../core/pipeline/steps.js';
import type { IssueRecord } from '../../core/record/record.js';
import { paragraphs } from '../markdown.js';
import { withoutInvisibleInCode } from '../page/invisible.js';
import type { Briefing } from './briefing.js';
import { excerpt, section, tagged } from './layout.js';

const GUIDE_CHARACTERS = 20_000;

const FATES: Partial<Record<InboxEntry['state'], string>> = {
  open: 'not dealt with yet',
  done: 'replied to',
  dropped: 'turned down by a maintainer',
};

export function reviewSection({ step, files }: Briefing, { inbox }: IssueRecord): string {
  if (!definitionOf(step).isReview) return '';

  const findings = inbox.filter(({ source, state }) => source === 'finding' && state in FATES);

  return paragraphs(
    section(
      "The repository's guide for reviews",
      files.reviewGuide && excerpt(withoutInvisibleInCode(files.reviewGuide), GUIDE_CHARACTERS),
    ),
    section(
      'Since your last review',
      files.sinceReview &&
        `What has changed since then is in ${files.sinceReview}. Start with that.`,
      findings.length > 0 &&
        'Report none of these findings again. For each blocking one that no maintainer has turned ' +
          'down, say in `earlierFindings` whether it is fixed. One that a maintainer has said no to ' +
          'counts as fixed.',
      ...findings.map(findingText),
    ),
  );
}

function findingText({ id, path, line, body, needs, state, reply }: InboxEntry): string {
  const fate = needs === 'change' ? FATES[state] : 'minor';

  return paragraphs(
    tagged('feedback', { id, source: 'finding', path, line, fate }, body),
    reply && tagged('comment', { author: 'Shipper', standing: 'shipper' }, reply),
  );
}
