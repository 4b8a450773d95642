// OpenAI's Chat Completions API, as far as Copilot CLI and OpenCode use it.

import { randomUUID } from 'node:crypto';
import { openai } from './openai.js';
import { LAST_WORD, RECEIPT, withReportTool } from './report-tool.js';

export const chat = {
  name: 'chat',
  errors: openai.errors,
  errorBody: openai.errorBody,

  objection({ messages }) {
    const answered = messages.map((message) => message.tool_call_id);
    const open = messages
      .flatMap((message) => message.tool_calls ?? [])
      .find(({ id }) => !answered.includes(id));

    return open && { status: 400, message: `The tool call ${open.id} has no response.` };
  },

  unscripted({ messages }) {
    const last = messages.at(-1);
    return last.role === 'tool' && JSON.stringify(last).includes(RECEIPT) ? LAST_WORD : undefined;
  },

  events(scripted, { model, tools = [] }, tokens) {
    const names = tools.map((tool) => tool.function.name);
    const reply = withReportTool(scripted, names);
    const { tool, input } = toolCall(reply);

    const id = randomUUID().replaceAll('-', '');
    const call = { name: tool, arguments: JSON.stringify(input) };
    const delta = tool
      ? { tool_calls: [{ index: 0, id: `call_${id}`, type: 'function', function: call }] }
      : { content: reply.text };
    const usage = {
      prompt_tokens: tokens.input,
      completion_tokens: tokens.output,
      total_tokens: tokens.input + tokens.output,
    };

    const chunk = { id: `chatcmpl-${id}`, object: 'chat.completion.chunk', created: 1, model };
    const choice = (fields) => ({ ...chunk, choices: [{ index: 0, ...fields }] });
    return [
      choice({ delta: { role: 'assistant', ...delta }, finish_reason: null }),
      choice({ delta: {}, finish_reason: tool ? 'tool_calls' : 'stop' }),
      { ...chunk, choices: [], usage },
      '[DONE]',
    ];
  },
};

function toolCall(reply) {
  if (reply.bash) return { tool: 'bash', input: { command: reply.bash, description: 'A command' } };
  if (reply.write) return { tool: 'create', input: { path: reply.write, file_text: 'Written\n' } };
  return reply.read ? { tool: 'view', input: { path: reply.read } } : reply;
}
