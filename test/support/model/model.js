// A scripted model on loopback, for the real `claude` and `codex` to talk to. One server speaks both
// Anthropic's Messages API and OpenAI's Responses API.
//
//   const model = await startModel([{ bash: 'cat README.md' }, { report: { outcome: 'accept' } }]);
//   …run either CLI with `model.env` in its environment…
//   expect(model.requests.at(-1).text).toContain('# Sample');
//   await model.close();
//
// The script is a list with one reply for each request, or a function, which may be async, from a
// request to its reply. `model.add(...replies)` lengthens a list. A reply is one of:
//
//   { bash: 'npm test' }                   runs a command with the agent's shell tool
//   { tool: 'Write', input: { … } }        calls any tool by its name
//   { report: { outcome: 'accept', … } }   ends the turn with a report
//   { text: 'Hello' }                      ends the turn with plain words
//   { error: 'key' | 'credit' | 'down' }   fails as that API does; last in a list, it repeats
//   { error: 'busy' }                      a rate limit by the minute
//   { error: 'limit', resetsAt: '…Z' }     a subscription's usage limit, until that time
//   { status: 400, message: '…' }          any other HTTP error; it repeats likewise
//   { hang: true }                         never answers
//
// A request is { api: 'anthropic' | 'openai', headers, body, text }, where `text` is every string of
// the conversation so far, tool results included. Each reply uses the tokens of `TOKENS`.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { anthropic } from './anthropic.js';
import { openai } from './openai.js';

export const MODEL_KEY = 'stand-in-key-0123456789abcdef';
export const TOKENS = { input: 1000, output: 100 };

const APIS = { '/v1/messages': anthropic, '/v1/responses': openai };

export async function startModel(script = []) {
  const requests = [];
  const replies = Array.isArray(script) ? [...script] : [];

  function nextReply(request) {
    if (typeof script === 'function') return script(request);

    const repeats = replies.length === 1 && (replies[0].error || replies[0].status);
    return repeats ? replies[0] : replies.shift();
  }

  async function serve(incoming, response) {
    const api = APIS[incoming.url.split('?')[0]];
    // 426 tells Codex to use HTTP in place of a WebSocket.
    if (incoming.headers.upgrade) return response.writeHead(426).end();
    if (!api || incoming.method !== 'POST') return response.writeHead(404).end();

    const body = await json(incoming);
    const text = stringsIn(body.messages ?? body.input).join('\n');
    const request = { api: api.name, headers: incoming.headers, body, text };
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

    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of api.events(reply, body, TOKENS)) {
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    }
    return response.end();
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
    env: {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: MODEL_KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      OPENAI_BASE_URL: `${url}/v1`,
      OPENAI_API_KEY: MODEL_KEY,
    },
    add: (...more) => replies.push(...more),
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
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
