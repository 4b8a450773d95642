// Which function serves each tool, and the check of its arguments.

import * as z from 'zod';
import { Refusal } from '../core/refusal.js';
import type { Reply } from '../text/mcp/reply.js';
import type { Call } from './call.js';
import { answerBatch, answerSome } from './handlers/answer.js';
import { command, forceStop, retract, stop, unblock } from './handlers/control.js';
import {
  adopt,
  create,
  decisions,
  getIssue,
  list,
  pullChecks,
  waiting,
} from './handlers/issues.js';
import { status, wait } from './handlers/wait.js';
import { merge, note, start } from './handlers/work.js';
import { TOOLS, type Input, type ToolName } from './tools.js';

type Handlers = { [Name in ToolName]: (call: Call, input: Input<Name>) => Promise<Reply> };

const HANDLERS: Handlers = {
  shipper_groom: (call, { issue }) => start(call, issue, 'groom'),
  shipper_advance: (call, { issue }) => start(call, issue, 'advance'),
  shipper_ship: (call, { issue }) => start(call, issue, 'ship'),
  shipper_merge: merge,

  shipper_answer_question: answerBatch,
  dsh_answer: answerSome,
  dsh_wait: wait,
  dsh_status: status,
  shipper_note: note,

  shipper_get_issue: getIssue,
  shipper_list_issues: list,
  shipper_create_issue: create,
  shipper_adopt: adopt,
  shipper_unblock: unblock,
  shipper_get_pr_checks: pullChecks,
  shipper_inbox: waiting,
  shipper_decisions: decisions,
  shipper_retract: retract,

  shipper_pause: (call, { issue }) => command(call, issue, { verb: 'pause' }),
  shipper_resume: (call, { issue }) => command(call, issue, { verb: 'resume' }),
  shipper_stop: stop,
  shipper_force_stop_issue: forceStop,
  shipper_unlock: (call, { issue, abandon = false }) =>
    command(call, issue, { verb: 'unlock', abandon }),
  shipper_reset: (call, { issue, target, dry_run: dryRun = false }) =>
    command(call, issue, { verb: 'reset', stage: target, dryRun }),
};

/** The rest is checked against the batch, which then comes back with the refusal. */
const SESSION_ONLY = z.looseObject({
  session_id: TOOLS.shipper_answer_question.input.shape.session_id,
});

export function handlerFor(name: ToolName, args: unknown): (call: Call) => Promise<Reply> {
  const { input } = TOOLS[name];
  const { data, error } = (name === 'shipper_answer_question' ? SESSION_ONLY : input).safeParse(
    args,
  );

  if (error) {
    const problems = error.issues
      .slice(0, 10)
      .map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '));

    throw new Refusal(
      'invalid_input',
      `Nothing was done, because the arguments do not fit. ${problems.join('; ')}. ` +
        `${name} takes ${Object.keys(input.shape).join(', ') || 'none'}.`,
    );
  }

  // TypeScript cannot see that the schema and the handler were chosen by the same name.
  const handle = HANDLERS[name] as (call: Call, input: unknown) => Promise<Reply>;
  return (call) => handle(call, data);
}
