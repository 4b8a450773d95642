// Anthropic's Messages API, as far as Claude Code and OpenCode use it.

import { randomUUID } from 'node:crypto';
import { LAST_WORD, RECEIPT, reportToolIn } from './report-tool.js';

export const anthropic = {
  name: 'anthropic',

  errors: {
    key: { status: 401, type: 'authentication_error', message: 'invalid x-api-key' },
    credit: {
      status: 400,
      type: 'invalid_request_error',
      message: 'Your credit balance is too low to access the Anthropic API.',
    },
    down: { status: 529, type: 'overloaded_error', message: 'Overloaded' },
    busy: {
      status: 429,
      type: 'rate_limit_error',
      message: "This request would exceed your organization's rate limit of 50 requests a minute.",
      headers: { 'retry-after': '1' },
    },
    limit: (resetSeconds) => ({
      status: 429,
      type: 'rate_limit_error',
      message: "This request would exceed your account's rate limit. Please try again later.",
      headers: {
        'retry-after': resetSeconds - Math.floor(Date.now() / 1000),
        'anthropic-ratelimit-unified-status': 'rejected',
        'anthropic-ratelimit-unified-reset': resetSeconds,
        'anthropic-ratelimit-unified-representative-claim': 'five_hour',
        'anthropic-ratelimit-unified-5h-status': 'rejected',
        'anthropic-ratelimit-unified-5h-reset': resetSeconds,
        'anthropic-ratelimit-unified-5h-utilization': '1.0',
      },
    }),
  },

  errorBody: ({ type, message }) => ({ type: 'error', error: { type, message } }),

  objection({ tools = [] }) {
    const odd = tools.find((tool) => tool.input_schema && tool.input_schema.type !== 'object');
    return odd && { status: 400, message: `The input of ${odd.name} must be an object.` };
  },

  unscripted({ messages }) {
    const last = messages.at(-1).content.at(-1);
    return JSON.stringify(last).includes(RECEIPT) ? LAST_WORD : undefined;
  },

  events(reply, { model, tools = [] }, tokens) {
    const call = toolCall(
      reply,
      tools.map(({ name }) => name),
    );
    const id = randomUUID().replaceAll('-', '');

    const block = call
      ? { type: 'tool_use', id: `toolu_${id}`, name: call.tool, input: {} }
      : { type: 'text', text: '' };
    const delta = call
      ? { type: 'input_json_delta', partial_json: JSON.stringify(call.input) }
      : { type: 'text_delta', text: reply.text ?? `<summary>${reply.summary}</summary>` };
    const usage = { input_tokens: tokens.input, output_tokens: 1 };

    return [
      {
        type: 'message_start',
        message: { id: `msg_${id}`, type: 'message', role: 'assistant', model, content: [], usage },
      },
      { type: 'content_block_start', index: 0, content_block: block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      {
        type: 'message_delta',
        delta: { stop_reason: call ? 'tool_use' : 'end_turn', stop_sequence: null },
        usage: { output_tokens: tokens.output },
      },
      { type: 'message_stop' },
    ];
  },
};

/** Only OpenCode has the report tool. */
function toolCall(reply, names) {
  const reportTool = reportToolIn(names);
  const [bash, read, write, path] = reportTool
    ? ['bash', 'read', 'write', 'filePath']
    : ['Bash', 'Read', 'Write', 'file_path'];

  if (reply.bash) return { tool: bash, input: { command: reply.bash } };
  if (reply.read) return { tool: read, input: { [path]: reply.read } };
  if (reply.write) return { tool: write, input: { [path]: reply.write, content: 'Written\n' } };
  if (reply.report) return { tool: reportTool ?? 'StructuredOutput', input: reply.report };
  return reply.tool ? reply : undefined;
}
