import { redescribe } from '../pulls/description.js';
import type { IssueRecord } from '../record/record.js';
import { log, type Moment } from '../record/transition.js';
import { Refusal } from '../refusal.js';
import { decisionId, decisionsIn } from './decisions.js';

/** Takes a decision out of what later workers are told. Returns its id. */
export function retract(record: IssueRecord, label: string, by: string, moment: Moment): string {
  const id = label.includes('/')
    ? label.toUpperCase().replace('/N', '/n')
    : decisionId(record.id, label);
  const decisions = decisionsIn([record]);
  const decision = decisions.find((each) => each.id === id);

  if (!decision) {
    const known = decisions.map((each) => each.id).join(', ') || 'none';
    throw new Refusal(
      'unknown_decision',
      `S#${record.id} has no decision ${id}; it has ${known}. To retract another issue's decision, give the command on that issue.`,
    );
  }

  if (decision.standing !== 'retracted') {
    record.retracted.push({ label: id.slice(id.indexOf('/') + 1), by, at: moment.now });
    log(record, moment, { event: 'retracted', by, detail: id });
    redescribe(record, moment);
  }
  return id;
}
