// What a workflow needs for the standing orders. It has that only while the order is on, so that
// otherwise a new issue or pull request starts no job.

import type { Settings } from '../settings/schema.js';
import { MAIN_TEMPLATE, WAKE_TEMPLATE } from './layout.js';

export type EventOrders = Pick<Settings['auto'], 'triage' | 'review'>;

interface Trigger {
  order: keyof EventOrders;
  template: string;
  event: string;
  subject: string;
  /** Each puts its text after the first match. */
  additions: [after: RegExp, text: string][];
}

const NEW_ISSUE = `
        || github.event_name == 'issues'
          && github.event.action == 'opened'
          && !startsWith(github.event.issue.body, '<!-- shipper:')`;

const PULL_EVENTS = `
  # For \`auto.review\`. Only this event has a token that can start a workflow for a fork's pull request.
  pull_request_target:
    types: [opened, reopened, ready_for_review, synchronize]`;

const NEW_PULL = `
      && github.event_name == 'pull_request_target'
      && !github.event.pull_request.draft
      && !startsWith(github.event.pull_request.body, '<!-- shipper:')
      && !startsWith(github.event.pull_request.head.ref, 'shipper')
      && (github.event.pull_request.head.repo.full_name != github.repository
        || !contains(toJSON(github.event.pull_request.labels.*.name), '"shipper:'))
      || vars.SHIPPER_PAUSED != 'true'
      && github.event_name != 'pull_request_target'`;

export const ORDER_TRIGGERS: Trigger[] = [
  {
    order: 'triage',
    template: MAIN_TEMPLATE,
    event: 'issues',
    subject: 'issue',
    additions: [
      [/^ {2}issues:\n {4}types: \[/m, 'opened, '],
      [/^ +github\.event_name == 'workflow_dispatch'$/m, NEW_ISSUE],
    ],
  },
  {
    order: 'review',
    template: WAKE_TEMPLATE,
    event: 'pull_request_target',
    subject: 'pull request',
    additions: [
      [/^on:$/m, ` # zizmor: ignore[dangerous-triggers]${PULL_EVENTS}`],
      [/^ +vars\.SHIPPER_PAUSED != 'true'$/m, NEW_PULL],
    ],
  },
];

export function withOrderTriggers(workflow: string, template: string, auto?: EventOrders): string {
  return ORDER_TRIGGERS.filter((trigger) => trigger.template === template && auto?.[trigger.order])
    .flatMap(({ additions }) => additions)
    .reduce((text, [after, added]) => text.replace(after, (match) => match + added), workflow);
}

/** The orders that this workflow was written for. */
export function ordersIn(workflow: string): EventOrders {
  return { triage: workflow.includes(NEW_ISSUE), review: workflow.includes(NEW_PULL) };
}
