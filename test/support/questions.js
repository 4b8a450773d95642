// A record that people write to, and that steps run on, all in this process.

import { readAsReply } from '../../src/operations/commands/submit-reply.js';
import { applyReading } from '../../src/operations/record/apply-reply.js';
import { after, fresh, held, MAINTAINER, momentAt, NOW, reported } from './records.js';

export const hoursOn = (hours) => new Date(Date.parse(NOW) + hours * 3_600_000).toISOString();

export function issueWith(settings = {}, record = fresh()) {
  const issue = {
    record,
    hours: 0,
    moment: () => momentAt(hoursOn(issue.hours), settings),
    change: (transition = () => {}) =>
      (issue.record = after(issue.record, transition, issue.moment())),

    /** Gives the replies and refusals as one text. */
    say(text) {
      const facts = { bases: new Map(['main', 'Release/1.x'].map((name) => [name, 'a'])) };
      let results;

      issue.change((draft, moment) => {
        const reading = readAsReply(draft, text);
        results = applyReading(draft, { reading, by: MAINTAINER, facts }, moment);
      });
      return results.map((result) => result.text ?? result.message).join('\n');
    },

    claim: () => (issue.record = issue.record.holder ? issue.record : held(issue.record)),

    /** Runs the step that is queued, which reports this. */
    work(report = {}) {
      const whole = { outcome: 'accept', document: 'The result.', ...report };
      return (issue.record = reported(issue.claim(), whole, issue.moment()));
    },

    doing: () => `${issue.record.run?.step} ${issue.record.run?.status}`,
  };
  return issue;
}
