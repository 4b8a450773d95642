import type { IssueRecord } from '../record.js';
import { announce, type Moment } from '../transition.js';

/** Takes back an agreement to merge, if there is one, and says why. */
export function withdrawAgreement(record: IssueRecord, because: string, moment: Moment): void {
  const agreed = record.pullRequest?.authorised;
  if (!agreed) return;

  delete record.pullRequest?.authorised;
  announce(
    record,
    moment,
    'merge_withdrawn',
    `${agreed.revision.slice(0, 7)} will not be merged as agreed, because ${because}. ` +
      'When the issue is ready again, it needs a new `/shipper merge`.',
  );
}
