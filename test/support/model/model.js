// A scripted model on loopback, for the agents' real CLIs to talk to. One server speaks Anthropic's
// Messages API, OpenAI's Responses and Chat Completions APIs, and Google's Gemini API.
//
//   const model = await startModel([{ bash: 'cat README.md' }, { report: { outcome: 'accept' } }]);
//   …run a CLI with `model.env` in its environment…
//   expect(model.requests.at(-1).text).toContain('# Sample');
//   await model.close();
//
// The script is a list with one reply for each request, or a function, which may be async, from a
// request to its reply. A list may hold such functions, and `model.add(...replies)` lengthens it.
// A reply is one of:
//
//   { bash: 'npm test' }                   runs a command with the agent's shell tool
//   { read: '/notes.txt' }                 reads a file with the agent's tool for that
//   { write: '/notes.txt' }                writes the line `Written` to a file, likewise
//   { tool: 'Write', input: { … } }        calls any tool by its name
//   { report: { outcome: 'accept', … } }   ends the turn with a report
//   { text: 'Hello' }                      ends the turn with plain words
//   { summary: 'So far…' }                 answers a request to compact the conversation
//   { bash: '…', inputTokens: 5e6 }        any reply, with a count that leads to such a request
//   { error: 'key' | 'credit' | 'down' }   fails as that API does; last in a list, it repeats
//   { error: 'busy' }                      a rate limit by the minute
//   { error: 'limit', resetsAt: '…Z' }     a subscription's usage limit, until that time
//   { status: 400, message: '…' }          any other HTTP error; it repeats likewise
//   { hang: true }                         never answers
//
// A request is { api, path, headers, body, text }, where `text` is every string of the conversation
// so far, tool results included. Each reply uses the tokens of `TOKENS`. The last word that follows
// a call of the report tool is in neither the script nor `requests`, and uses no tokens.
// What asks for no reply of a model is in `otherRequests`.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { anthropic } from './anthropic.js';
import { chat } from './chat.js';
import { COPILOT_SERVICE } from './copilot.js';
import { google } from './google.js';
import { openai } from './openai.js';

export const MODEL_KEY = 'stand-in-key-0123456789abcdef';
export const TOKENS = { input: 1000, output: 100 };

/** Each is also where Copilot, Azure, OpenRouter and OpenCode have it. */
const APIS = [
  [/^(\/inference(\/go)?\/anthropic)?\/v1\/messages$/, anthropic],
  [/^(\/inference(\/go)?\/openai)?\/v1\/responses$/, openai],
  [/^((\/inference(\/go)?)?\/openai\/v1|\/api\/v1|\/v1|\/copilot)\/chat\/completions$/, chat],
  [/^(\/inference(\/go)?\/google)?\/v1beta\/models\/[\w.-]+:streamGenerateContent$/, google],
];

export async function startModel(script = []) {
  const requests = [];
  const otherRequests = [];
  const replies = Array.isArray(script) ? [...script] : [];

  function nextReply(request) {
    if (typeof script === 'function') return script(request);

    const repeats = replies.length === 1 && (replies[0].error || replies[0].status);
    const reply = repeats ? replies[0] : replies.shift();
    return typeof reply === 'function' ? reply(request) : reply;
  }

  async function serve(incoming, response) {
    const [path] = incoming.url.split('?');
    const api = APIS.find(([pattern]) => pattern.test(path))?.[1];
    // 426 tells Codex to use HTTP in place of a WebSocket.
    if (incoming.headers.upgrade) return response.writeHead(426).end();
    if (!api || incoming.method !== 'POST') {
      otherRequests.push({ path, headers: incoming.headers });
      const reply = COPILOT_SERVICE[path];
      response.writeHead(reply ? 200 : 404, { 'content-type': 'application/json' });
      return response.end(JSON.stringify(reply));
    }

    const body = await json(incoming);
    const unscripted = api.unscripted?.(body);
    if (unscripted) return stream(response, api.events(unscripted, body, { input: 0, output: 0 }));

    const text = stringsIn(body.messages ?? body.input ?? body.contents).join('\n');
    const request = { api: api.name, path, headers: incoming.headers, body, text };
    requests.push(request);

    const ended = { status: 400, message: 'The script has no more replies.' };
    const reply = api.objection(body) ?? (await nextReply(request)) ?? ended;
    if (reply.hang) return undefined;

    if (reply.error || reply.status) {
      const failure = failureFor(api, reply);
      response.writeHead(failure.status, {
        'content-type': 'application/json',
        ...failure.headers,
      });
      return response.end(JSON.stringify(api.errorBody(failure)));
    }

    const tokens = { ...TOKENS, input: reply.inputTokens ?? TOKENS.input };
    return stream(response, api.events(reply, body, tokens));
  }

  const server = createServer((incoming, response) => {
    serve(incoming, response).catch((error) => {
      if (!response.headersSent) response.writeHead(400);
      response.end(error.stack);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;

  return {
    url,
    requests,
    otherRequests,
    env: {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: MODEL_KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      OPENAI_BASE_URL: `${url}/v1`,
      OPENAI_API_KEY: MODEL_KEY,
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_PROVIDER_API_KEY: MODEL_KEY,
      COPILOT_MODEL: 'gpt-4.1',
      COPILOT_OFFLINE: 'true',
      GOOGLE_GEMINI_BASE_URL: url,
      GEMINI_API_KEY: MODEL_KEY,
      GEMINI_MODEL: 'gemini-2.5-pro',
      OPENCODE_DISABLE_MODELS_FETCH: '1',
    },
    add: (...more) => replies.push(...more),
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}

function stream(response, events) {
  response.writeHead(200, { 'content-type': 'text/event-stream' });

  for (const event of events) {
    const data = typeof event === 'string' ? event : JSON.stringify(event);
    response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${data}\n\n`);
  }
  response.end();
}

function failureFor({ errors }, reply) {
  const known = errors[reply.error];
  if (typeof known === 'function') return known(Math.floor(Date.parse(reply.resetsAt) / 1000));

  return known ?? { type: 'invalid_request_error', ...reply };
}

function stringsIn(value) {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(stringsIn) : [];
}
