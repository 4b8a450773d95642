import { newRecord } from '../../src/core/record/record.js';
import { plantRecord } from './plant-record.js';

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

  const at = new Date().toISOString();
  const ending = { as: 'merged', at, by: 'maintainer', pull: pull.number, base: 'main' };
  const record = {
    ...newRecord({ id, github: id, title, body: '', enrolledAt: at }, at),
    ...{ version: 1, stage: 'merged', endings: [{ ...ending, head: pull.headSha }] },
  };
  plantRecord(github.bare, id, JSON.stringify(record));

  return {
    id,
    /** The event for the end of CI on the merge. */
    ciEnds: (conclusion) => github.payloads.workflowRun(ci(conclusion)),
    warnings: () => github.comments(id).filter(({ body }) => body.includes('after the merge')),
  };
}
