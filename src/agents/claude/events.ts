// Reads Claude Code's `stream-json` output.

import * as z from 'zod';
import type { ProgramEnd } from '../../core/ports/program.js';
import type { Usage } from '../../core/runs/outcome.js';
import type { Activity, Cli, Turn, TurnEnd } from '../agent.js';
import type { EventReader } from '../json-events.js';
import {
  isRejection,
  MAX_REFUSED_CREDENTIALS,
  type ModelCause,
  modelFailure,
} from '../model-failure.js';
import { crash, failure } from '../turn-end.js';
import { modelUsageSchema } from './conversation.js';
import { messageUsageSchema, UsageEstimate } from './estimate.js';

const blockSchema = z.object({
  type: z.string(),
  id: z.string().optional(),
  tool_use_id: z.string().optional(),
  is_error: z.boolean().optional(),
  text: z.string().optional(),
  name: z.string().optional(),
  input: z.unknown().optional(),
  content: z.union([z.string(), z.array(z.object({ text: z.string().optional() }))]).optional(),
});

const messageSchema = z.object({
  type: z.enum(['assistant', 'user']),
  error: z.string().optional(),
  message: z.object({
    id: z.string().default(''),
    content: z.array(blockSchema),
    usage: messageUsageSchema.optional(),
  }),
});

const retrySchema = z.object({
  type: z.literal('system'),
  subtype: z.literal('api_retry'),
  attempt: z.number(),
  error: z.string(),
  error_status: z.number().nullish(),
});

/** Only a subscription has these. `resetsAt` is in seconds. */
const limitSchema = z.object({
  type: z.literal('rate_limit_event'),
  rate_limit_info: z.object({ status: z.string(), resetsAt: z.number().optional() }),
});

const resultSchema = z.object({
  type: z.literal('result'),
  subtype: z.string(),
  is_error: z.boolean(),
  num_turns: z.number().optional(),
  result: z.string().optional(),
  errors: z.array(z.string()).default([]),
  api_error_status: z.number().nullish(),
  structured_output: z.unknown().optional(),
  total_cost_usd: z.number().optional(),
  modelUsage: modelUsageSchema.prefault({}),
});

const eventSchema = z.discriminatedUnion('type', [
  messageSchema,
  retrySchema,
  limitSchema,
  resultSchema,
]);

const CAUSES: Partial<Record<string, ModelCause>> = {
  authentication_failed: 'authentication',
  billing_error: 'out_of_credit',
  rate_limit: 'model_unavailable',
  overloaded: 'model_unavailable',
  server_error: 'model_unavailable',
};

export class ClaudeEvents implements EventReader {
  fatalFailure: TurnEnd | undefined;
  readonly estimate = new UsageEstimate();

  private result: z.infer<typeof resultSchema> | undefined;
  private lastError = '';
  private limit: z.infer<typeof limitSchema>['rate_limit_info'] | undefined;

  constructor(
    private readonly cli: Cli,
    private readonly onUsage?: Turn['onUsage'],
  ) {}

  read(unknownEvent: unknown): Activity | Activity[] | undefined {
    const event = eventSchema.safeParse(unknownEvent).data;
    if (!event) return undefined;

    if (event.type === 'result') {
      this.result = event;
      return event.errors.join('\n');
    }

    if (event.type === 'rate_limit_event') {
      this.limit = event.rate_limit_info;
      return undefined;
    }

    if (event.type === 'system') {
      const words = `${event.error} (HTTP status ${event.error_status ?? 'none'})`;
      if (CAUSES[event.error] === 'authentication' && event.attempt >= MAX_REFUSED_CREDENTIALS) {
        this.fatalFailure = modelFailure(this.cli, 'authentication', words);
      }
      return `Retry ${event.attempt} after ${words}`;
    }

    const { id, usage, content } = event.message;
    if (usage) {
      this.estimate.add(id, usage, content);
      this.onUsage?.(this.estimate.total);
    }
    if (event.type === 'assistant') this.lastError = event.error ?? '';
    return content.map(activityOf);
  }

  /** The model refused what it was sent, or the CLI did, as with a file that it cannot resume. */
  wasRejected(ran: ProgramEnd): boolean {
    return isRejection(this.end(ran)) && this.result?.subtype !== 'error_max_budget_usd';
  }

  /** Of the whole conversation. */
  get total(): Usage | undefined {
    return this.result && { usd: this.result.total_cost_usd, ...this.result.modelUsage };
  }

  end(ran: ProgramEnd): TurnEnd {
    const { cli, result } = this;
    if (!result) return crash(`${cli.name} gave no result. It`, ran);

    if (result.subtype === 'error_max_structured_output_retries') {
      return { kind: 'finished', report: undefined };
    }
    if (result.subtype === 'error_max_budget_usd') {
      return failure(
        'agent_failed',
        `${cli.name} stopped at this issue's spend cap. Raise \`caps.spendUsd\` to continue.`,
      );
    }

    // The subtype says `success` even when the API has refused every request.
    if (!result.is_error && result.subtype === 'success') {
      return { kind: 'finished', report: result.structured_output };
    }

    const words = [result.result, ...result.errors].filter(Boolean).join('\n') || result.subtype;

    if (this.lastError === 'rate_limit' && this.limit?.status === 'rejected') {
      const { resetsAt } = this.limit;
      return modelFailure(
        cli,
        'usage_limit',
        words,
        resetsAt ? new Date(resetsAt * 1000).toJSON() : undefined,
      );
    }

    const unavailable = (result.api_error_status ?? 0) >= 500;
    const cause = CAUSES[this.lastError] ?? (unavailable ? 'model_unavailable' : 'agent_failed');
    return modelFailure(cli, cause, words);
  }
}

function activityOf(block: z.infer<typeof blockSchema>): Activity {
  const { type, text = '', name = 'Tool', input, content = '' } = block;
  if (type === 'tool_use') return { id: block.id, tool: name, input };
  if (type !== 'tool_result') return text;

  const parts = typeof content === 'string' ? [content] : content.map((part) => part.text);
  return { id: block.tool_use_id, result: parts.join('\n'), failed: block.is_error };
}
