// Requests for the model, through the proxy, against a model on loopback.

import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { resolveSettings } from '../../../src/settings/schema.js';
import { ProgressFile } from '../../../src/worker/outcome/progress.js';
import { Hosts } from '../../../src/worker/sandbox/hosts.js';
import { withUnreported } from '../../../src/worker/sandbox/metered.js';
import { ModelKeys } from '../../../src/worker/sandbox/model-keys.js';
import { SandboxProxy } from '../../../src/worker/sandbox/proxy.js';
import { Spending } from '../../../src/worker/sandbox/spending.js';
import { scratchFolder } from '../../support/scratch.js';
import { heldRecord } from '../../support/work-bench.js';

const onLinux = process.platform === 'linux' ? describe : describe.skip;

const json =
  (body, status = 200) =>
  (response) =>
    response.writeHead(status).end(JSON.stringify(body, null, 2));

const events =
  (list, ends = true) =>
  (response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of list) {
      response.write(`event: any\r\ndata: ${JSON.stringify(event)}\r\n\r\n`);
    }
    if (ends) response.end();
  };

const START = {
  message: { usage: { input_tokens: 10, cache_read_input_tokens: 90, output_tokens: 1 } },
};
const WORD = { delta: { text: 'word' }, usage: null };

onLinux('what the key pays for', () => {
  const closers = [];
  afterEach(() => closers.splice(0).forEach((close) => close()));

  async function start(respond, { caps, reported } = {}) {
    const received = [];
    const server = createServer(async (incoming, response) => {
      received.push({ headers: incoming.headers, body: await text(incoming) });
      respond(response);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');

    const folder = scratchFolder();
    const record = heldRecord({ step: 'groom' });
    const progress = ProgressFile.begin(
      join(folder, 'progress'),
      { record, session: { id: 's' } },
      [],
    );
    if (reported) progress.update({ usage: reported });

    const spending = new Spending({
      job: { settings: resolveSettings({ caps }) },
      record,
      progress,
    });
    const keys = new ModelKeys({ ANTHROPIC_BASE_URL: `http://127.0.0.1:${server.address().port}` });
    const key = keys.replaceIn({ ANTHROPIC_API_KEY: 'dummy-key' }).ANTHROPIC_API_KEY;
    const hosts = new Hosts({ extraHosts: [] }, []);
    const proxy = new SandboxProxy({ folder, hosts, keys, spending, log() {} });

    await proxy.start();
    closers.push(
      () => proxy.close(),
      () => server.close().closeAllConnections(),
    );

    async function send(path = '/claude/v1/messages') {
      const headers = { 'x-api-key': key, 'accept-encoding': 'gzip' };
      const options = { socketPath: join(folder, 'proxy'), method: 'POST', path, headers };
      return (await once(request(options).end('x'.repeat(400)), 'response'))[0];
    }

    function total() {
      spending.close();
      return withUnreported(progress.current.usage, progress.current.metered);
    }
    return { send, total, spending, received };
  }

  test.each([
    ["Anthropic's events", events([START, WORD, { usage: { output_tokens: 20 } }, {}])],
    ["Anthropic's whole reply", json({ usage: { input_tokens: 100, output_tokens: 20 } })],
    [
      "OpenAI's responses",
      events([{ response: { usage: { input_tokens: 100, output_tokens: 20 } } }]),
    ],
    ['chat completions', events([WORD, { usage: { prompt_tokens: 100, completion_tokens: 20 } }])],
    [
      "Google's list",
      json([
        {
          usageMetadata: { promptTokenCount: 100, candidatesTokenCount: 15, thoughtsTokenCount: 5 },
        },
      ]),
    ],
    ['a stream that states no usage', events(Array(20).fill(WORD))],
  ])('is counted from %s', async (_, respond) => {
    const { send, total, received } = await start(respond);
    await text(await send());

    expect(total()).toEqual({ inputTokens: 100, outputTokens: 20 });
    expect(received).toMatchObject([
      { headers: { 'accept-encoding': 'identity' }, body: 'x'.repeat(400) },
    ]);
  });

  test('includes a reply that is dropped before it states its usage', async () => {
    const { send, total } = await start(events([START, ...Array(19).fill(WORD)], false));

    let seen = '';
    for await (const chunk of await send()) if ((seen += chunk).split('data:').length > 20) break;

    expect(total()).toEqual({ inputTokens: 100, outputTokens: 20 });
  });

  test.each([
    ['an error', json({}, 529), undefined],
    ['a model that hangs up', (response) => response.destroy(), undefined],
    ['a count of tokens', json({ input_tokens: 100 }), '/claude/v1/messages/count_tokens'],
  ])('does not include %s', async (_, respond, path) => {
    const { send, total } = await start(respond);
    await text(await send(path));

    expect(total()).toEqual({ inputTokens: 0, outputTokens: 0 });
  });

  test('is not counted again where the agent has reported it', async () => {
    const reported = { usd: 0.01, inputTokens: 100, outputTokens: 20 };
    const { send, total } = await start(json({ usage: { input_tokens: 100, output_tokens: 20 } }), {
      reported,
    });
    await text(await send());

    expect(total()).toEqual(reported);
  });

  test.each([
    ['tokens', { tokens: 5_000_000 }, undefined, { inputTokens: 6_000_000 }],
    ['spendUsd', { spendUsd: 20 }, { usd: 0, inputTokens: 0, outputTokens: 0 }, { usd: 24 }],
  ])('ends at `caps.%s`', async (cap, caps, reported, expected) => {
    const reply = json({ usage: { input_tokens: 2_000_000 } });
    const { send, total, spending, received } = await start(reply, { caps, reported });

    for (let sent = 0; sent < 3; sent++) await text(await send());
    const refused = await send();

    expect([refused.statusCode, received.length]).toEqual([402, 3]);
    expect(await text(refused)).toContain(`Raise \`caps.${cap}\``);
    expect(spending.capReached.aborted).toBe(true);
    expect(total()).toMatchObject(expected);
  });
});
