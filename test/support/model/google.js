// Google's Gemini API, as far as Gemini CLI uses it.

import { LAST_WORD, RECEIPT, withReportTool } from './report-tool.js';

const detail = (type, fields) => ({ '@type': `type.googleapis.com/google.rpc.${type}`, ...fields });

const overQuota = (quotaId, retryDelay) => ({
  status: 429,
  type: 'RESOURCE_EXHAUSTED',
  message: 'You exceeded your current quota, please check your plan and billing details.',
  details: [
    detail('QuotaFailure', { violations: [{ quotaId }] }),
    detail('RetryInfo', { retryDelay }),
  ],
});

export const google = {
  name: 'google',

  errors: {
    key: {
      status: 400,
      type: 'INVALID_ARGUMENT',
      message: 'API key not valid. Please pass a valid API key.',
      details: [detail('ErrorInfo', { reason: 'API_KEY_INVALID', domain: 'googleapis.com' })],
    },
    credit: {
      status: 429,
      type: 'RESOURCE_EXHAUSTED',
      message: 'Your project has exceeded its monthly spending cap.',
    },
    down: { status: 503, type: 'UNAVAILABLE', message: 'The model is overloaded.' },
    busy: overQuota('GenerateRequestsPerMinutePerProjectPerModel', '1s'),
    limit: () => overQuota('GenerateRequestsPerDayPerProjectPerModel', '30s'),
  },

  errorBody: ({ status, type, message, details }) => ({
    error: { code: status, message, status: type, details },
  }),

  objection({ contents }) {
    const count = (kind, content) => content?.parts.filter((part) => part[kind]).length ?? 0;
    const isOpen = (content, index) =>
      count('functionCall', content) !== count('functionResponse', contents[index + 1]);

    if (!contents.some(isOpen)) return undefined;
    return { status: 400, message: 'Each function call needs a response in the next turn.' };
  },

  unscripted({ contents }) {
    const { functionResponse = '' } = contents.at(-1).parts.at(-1);
    return JSON.stringify(functionResponse).includes(RECEIPT) ? LAST_WORD : undefined;
  },

  events(scripted, { tools = [] }, tokens) {
    const names = tools.flatMap((tool) => tool.functionDeclarations ?? []).map(({ name }) => name);
    const reply = withReportTool(scripted, names);
    const { tool, input } = toolCall(reply);

    const part = tool ? { functionCall: { name: tool, args: input } } : { text: reply.text };
    return [
      {
        candidates: [{ index: 0, content: { role: 'model', parts: [part] }, finishReason: 'STOP' }],
        usageMetadata: {
          promptTokenCount: tokens.input,
          candidatesTokenCount: tokens.output,
          totalTokenCount: tokens.input + tokens.output,
        },
      },
    ];
  },
};

function toolCall(reply) {
  if (reply.bash) return { tool: 'run_shell_command', input: { command: reply.bash } };
  if (reply.write) {
    return { tool: 'write_file', input: { file_path: reply.write, content: 'Written\n' } };
  }
  return reply.read ? { tool: 'read_file', input: { file_path: reply.read } } : reply;
}
