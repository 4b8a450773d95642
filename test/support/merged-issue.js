import { markMerged } from '../../src/core/pulls/observe.js';
import { newRecord } from '../../src/core/record/record.js';
import { readyAt } from './evidence.js';
import { plantRecord } from './plant-record.js';
import { after, MAINTAINER, momentAt } from './records.js';

/** A new issue whose pull request the maintainer has just had Shipper merge into a green base. */
export function mergedIssue(github) {
  const { number: id, title } = github.openIssue({ title: 'Add a flag' });
  const pull = github.openPull({ head: `shipper/${id}-add-a-flag`, files: { 'flag.txt': 'on\n' } });

  const ci = (conclusion) =>
    github.createRun({
      workflow: 'ci.yml',
      event: 'push',
      conclusion,
      jobs: { test: { conclusion } },
    });
  ci('success');
  github.mergePull(pull.number);

  const now = new Date().toISOString();
  const agreed = {
    ...newRecord({ id, github: id, title, body: '', enrolledAt: now }, now),
    ...readyAt(pull.headSha, { number: pull.number, queued: true }),
    branch: { name: pull.head, base: 'main', revision: pull.headSha },
    commits: [{ revision: pull.headSha, reviewed: true, agreedBy: MAINTAINER }],
  };
  const record = after(agreed, markMerged, momentAt(now));
  plantRecord(github.bare, id, JSON.stringify(record));

  return {
    id,
    /** The event for the end of CI on the merge. */
    ciEnds: (conclusion) => github.payloads.workflowRun(ci(conclusion)),
    warnings: () => github.comments(id).filter(({ body }) => body.includes('after the merge')),
  };
}
