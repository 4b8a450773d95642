// OpenAI's Responses API, as far as Codex uses it.

import { randomUUID } from 'node:crypto';
import { fillWithNulls, strictSchemaFault } from './strict-rules.js';

export const openai = {
  name: 'openai',

  errors: {
    key: { status: 401, code: 'invalid_api_key', message: 'Incorrect API key provided.' },
    credit: {
      status: 429,
      type: 'insufficient_quota',
      code: 'insufficient_quota',
      message: 'You exceeded your current quota, please check your plan and billing details.',
    },
    down: { status: 503, type: 'server_error', message: 'The service is unavailable.' },
    busy: {
      status: 429,
      type: 'tokens',
      code: 'rate_limit_exceeded',
      message: 'Rate limit reached on tokens per min (TPM). Please try again in 1s.',
      headers: { 'retry-after': '1' },
    },
    limit: (resetSeconds) => ({
      status: 429,
      type: 'usage_limit_reached',
      message: 'The usage limit has been reached',
      details: { plan_type: 'plus', resets_at: resetSeconds },
      headers: {
        'x-codex-primary-used-percent': '100',
        'x-codex-primary-window-minutes': '300',
        'x-codex-primary-reset-at': resetSeconds,
      },
    }),
  },

  errorBody: ({ type = 'invalid_request_error', code = null, message, details }) => ({
    error: { message, type, param: null, code, ...details },
  }),

  objection({ text }) {
    const fault = text?.format?.strict ? strictSchemaFault(text.format.schema) : undefined;
    return (
      fault && { status: 400, code: 'invalid_json_schema', message: `Invalid schema: ${fault}` }
    );
  },

  events(reply, body, tokens) {
    const id = randomUUID().replaceAll('-', '');
    const usage = {
      input_tokens: tokens.input,
      output_tokens: tokens.output,
      total_tokens: tokens.input + tokens.output,
    };

    return [
      { type: 'response.created', response: { id: `resp_${id}` } },
      { type: 'response.output_item.done', output_index: 0, item: outputItem(reply, body, id) },
      { type: 'response.completed', response: { id: `resp_${id}`, usage } },
    ];
  },
};

function commandFor({ bash, read, write }) {
  if (read) return `cat ${read}`;
  return write ? `echo Written > ${write}` : bash;
}

function outputItem(reply, body, id) {
  if (reply.summary) return { type: 'compaction', encrypted_content: reply.summary };

  const cmd = commandFor(reply);
  const { tool, input } = cmd ? { tool: 'exec_command', input: { cmd } } : reply;
  if (tool) {
    const call = { name: tool, arguments: JSON.stringify(input), call_id: `call_${id}` };
    return { type: 'function_call', id: `fc_${id}`, namespace: reply.namespace, ...call };
  }

  const text = reply.text ?? JSON.stringify(fillWithNulls(reply.report, body.text.format.schema));
  const content = [{ type: 'output_text', text }];
  return { type: 'message', id: `msg_${id}`, role: 'assistant', content };
}
