// Which function serves each tool, and the check of its arguments.

import * as z from 'zod';
import {
  type Command,
  commandOf,
  type CommandVerb,
  isCommandVerb,
  startsWork,
  toolOf,
  verbsOn,
} from '../core/commands/commands.js';
import { Refusal } from '../core/refusal.js';
import type { Reply } from '../text/mcp/reply.js';
import type { Call } from './call.js';
import { inputOf } from './command-tools.js';
import { answerBatch, answerSome } from './handlers/answer.js';
import { forceStop, respond, retract, stop, unblock } from './handlers/control.js';
import {
  adopt,
  create,
  decisions,
  getIssue,
  list,
  pullChecks,
  waiting,
} from './handlers/issues.js';
import { status } from './handlers/status.js';
import { wait } from './handlers/wait.js';
import { ask, note, runAndFollow, start } from './handlers/work.js';
import { type Input, isOwnTool, OWN_TOOLS, type OwnTool, withoutNulls } from './tools.js';

type Handler = (call: Call) => Promise<Reply>;
type CommandHandler = (call: Call, issue: string | number, command: Command) => Promise<Reply>;

const OWN_HANDLERS: { [Name in OwnTool]: (call: Call, input: Input<Name>) => Promise<Reply> } = {
  shipper_answer_question: answerBatch,
  dsh_answer: answerSome,
  dsh_wait: wait,
  dsh_status: status,
  shipper_note: note,
  shipper_ask: ask,

  shipper_list_issues: list,
  shipper_create_issue: create,
  shipper_adopt: adopt,
  shipper_get_pr_checks: pullChecks,
  shipper_inbox: waiting,
  shipper_decisions: decisions,
  shipper_retract: retract,
};

/** Rows whose tool does more than run the command and give its response. */
const SPECIAL_CASES: Partial<Record<CommandVerb, CommandHandler>> = {
  merge: runAndFollow,
  status: getIssue,
  stop,
  close: stop,
  'force-stop': forceStop,
  sync: unblock,
};

/** The rest is checked against the batch, which then comes back with the refusal. */
const SESSION_ONLY = z.looseObject({
  session_id: OWN_TOOLS.shipper_answer_question.input.shape.session_id,
});

export function handlerFor(name: string, args: Record<string, unknown>): Handler {
  const handle = isOwnTool(name) ? ownHandler(name, args) : commandHandler(name, args);

  // The signal ends only waits, so the change is still made.
  return args.wait === false ? (call) => handle({ ...call, signal: AbortSignal.abort() }) : handle;
}

function commandHandler(name: string, args: unknown): Handler {
  const verb = verbsOn('mcp')
    .filter(isCommandVerb)
    .find((each) => toolOf(each) === name);
  if (!verb) throw new Error(`No function serves the tool ${name}.`);

  const given = parse(name, inputOf(verb), withoutNulls(args));
  const fields: Record<string, unknown> = given;

  // Some models fill every optional argument, with nothing if need be.
  const command = commandOf(verb, ({ key, input = key }) => fields[input] || undefined);

  if (startsWork(command)) return (call) => start(call, given.issue, command);

  const handle = SPECIAL_CASES[verb] ?? respond;
  return (call) => handle(call, given.issue, command);
}

function ownHandler(name: OwnTool, args: unknown): Handler {
  const { input } = OWN_TOOLS[name];
  const given =
    name === 'shipper_answer_question'
      ? parse(name, SESSION_ONLY, args, input.shape)
      : parse(name, input, withoutNulls(args));

  // TypeScript cannot see that the schema and the handler were chosen by the same name.
  const handle = OWN_HANDLERS[name] as (call: Call, input: unknown) => Promise<Reply>;
  return (call) => handle(call, given);
}

function parse<Schema extends z.ZodObject>(
  name: string,
  schema: Schema,
  args: unknown,
  shape: object = schema.shape,
): z.output<Schema> {
  const { data, error } = schema.safeParse(args);
  if (!error) return data;

  const problems = error.issues
    .slice(0, 10)
    .map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '));

  throw new Refusal(
    'invalid_input',
    `Nothing was done, because the arguments are not valid. ${problems.join('; ')}. ` +
      `${name} takes ${Object.keys(shape).join(', ') || 'no arguments'}.`,
  );
}
