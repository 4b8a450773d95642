// Reads the output of `codex exec --json`.

import * as z from 'zod';
import type { ProgramEnd } from '../../core/ports/program.js';
import type { Usage } from '../../core/runs/outcome.js';
import type { Activity, Cli, TurnEnd } from '../agent.js';
import type { EventReader } from '../json-events.js';
import { MAX_REFUSED_CREDENTIALS, type ModelCause, modelFailure } from '../model-failure.js';
import { parseJson } from '../parse-json.js';
import { crash } from '../turn-end.js';
import { tokensSchema } from './conversation.js';
import { resetTimeIn } from './reset-time.js';
import { withoutNulls } from './strict-schema.js';

const itemSchema = z.looseObject({
  type: z.string(),
  id: z.string().optional(),
  status: z.string().optional(),
  changes: z.array(z.looseObject({ path: z.string() })).optional(),
  text: z.string().optional(),
  message: z.string().optional(),
  command: z.string().optional(),
  aggregated_output: z.string().optional(),
});

const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('thread.started'), thread_id: z.string() }),
  z.object({ type: z.literal('item.started'), item: itemSchema }),
  z.object({ type: z.literal('item.completed'), item: itemSchema }),
  z.object({ type: z.literal('error'), message: z.string() }),
  z.object({ type: z.literal('turn.completed'), usage: tokensSchema }),
  z.object({ type: z.literal('turn.failed'), error: z.object({ message: z.string() }) }),
]);

/** Codex gives no error codes, only words. The first match counts. */
const CAUSES: [RegExp, ModelCause][] = [
  [
    /status:? 401|not logged in|(sign|log) in again|missing environment variable/i,
    'authentication',
  ],
  [/usage limit/i, 'usage_limit'],
  [/quota|out of credits|status:? 402/i, 'out_of_credit'],
  [/status:? (429|5\d\d)|rate limit|high demand|at capacity|overloaded/i, 'model_unavailable'],
  [
    /stream disconnected|connection (failed|refused)|error sending request|timed out/i,
    'model_unavailable',
  ],
];

export class CodexEvents implements EventReader {
  fatalFailure: TurnEnd | undefined;
  thread: string | undefined;
  /** Of the whole conversation. It comes only with a turn that ends well. */
  total: Usage | undefined;

  private lastMessage = '';
  private error: string | undefined;
  private refusedCredentials = 0;

  constructor(private readonly cli: Cli) {}

  read(unknownEvent: unknown): Activity | Activity[] | undefined {
    const event = eventSchema.safeParse(unknownEvent).data;

    switch (event?.type) {
      case 'thread.started':
        this.thread = event.thread_id;
        return undefined;
      case 'item.started': {
        const { id, command } = event.item;
        return command && { id, tool: 'Shell', input: { command } };
      }
      case 'item.completed':
        return this.readItem(event.item);
      case 'error':
        return this.readError(event.message);
      case 'turn.completed':
        this.total = event.usage;
        return undefined;
      case 'turn.failed':
        this.error = event.error.message;
        return undefined;
      default:
        return undefined;
    }
  }

  end(ran: ProgramEnd): TurnEnd {
    const { cli, error } = this;
    if (error !== undefined) return modelFailure(cli, causeOf(error), error, resetTimeIn(error));
    if (!this.total) return crash(`${cli.name} gave no result. It`, ran);

    return { kind: 'finished', report: withoutNulls(parseJson(this.lastMessage)) };
  }

  /** An item of type `error` is only a warning: the turn goes on. */
  private readItem(item: z.infer<typeof itemSchema>): Activity | Activity[] {
    if (item.type === 'agent_message') this.lastMessage = item.text ?? '';
    this.refusedCredentials = 0;

    const { id, type, status, changes, aggregated_output: result } = item;
    if (result !== undefined) return { id, result, failed: status === 'failed' };

    const edits = changes?.map(({ path }) => ({ id, edit: { path } })) ?? [];
    return item.text ?? item.message ?? [{ id, tool: type, input: changes ?? item }, ...edits];
  }

  private readError(message: string): string {
    if (causeOf(message) === 'authentication') this.refusedCredentials += 1;
    if (this.refusedCredentials >= MAX_REFUSED_CREDENTIALS) {
      this.fatalFailure = modelFailure(this.cli, 'authentication', message);
    }
    return message;
  }
}

function causeOf(message: string): ModelCause {
  return CAUSES.find(([pattern]) => pattern.test(message))?.[1] ?? 'agent_failed';
}
