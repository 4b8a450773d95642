// The proxy by itself, through its socket. It needs no bubblewrap.

import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Hosts } from '../../../src/worker/sandbox/hosts.js';
import { ModelKeys } from '../../../src/worker/sandbox/model-keys.js';
import { SandboxProxy } from '../../../src/worker/sandbox/proxy.js';
import { scratchFolder, until } from '../../support/scratch.js';

const KEY = 'dummy-model-key-0123456789';

const onLinux = process.platform === 'linux' ? describe : describe.skip;

onLinux("the sandbox's proxy", () => {
  let server, host, received, respond, proxy, socketPath, inside, log;

  beforeEach(async () => {
    [received, log] = [[], []];
    respond = (response) => response.end('served');
    server = createServer((incoming, response) => {
      received.push(incoming);
      respond(response);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    host = `127.0.0.1:${server.address().port}`;

    const folder = scratchFolder();
    const keys = new ModelKeys({ ANTHROPIC_BASE_URL: `http://${host}/gateway/` });
    const allowHosts = [`localhost:${server.address().port}`, 'packages.test'];

    inside = keys.replaceIn({ ANTHROPIC_API_KEY: `${KEY}\n` });
    const hosts = new Hosts({ allowHosts, extraHosts: [] }, []);
    proxy = new SandboxProxy({ folder, hosts, keys, log: (line) => log.push(line) });
    socketPath = join(folder, 'proxy');
    await proxy.start();
  });

  afterEach(() => {
    proxy.close();
    server.close().closeAllConnections();
    delete process.env.https_proxy;
  });

  async function send(path, headers = { 'x-api-key': inside.ANTHROPIC_API_KEY }) {
    const [response] = await once(request({ socketPath, path, headers }).end(), 'response');
    return response;
  }

  async function tunnel(path) {
    return once(request({ socketPath, path, method: 'CONNECT' }).end(), 'connect');
  }

  test("puts the real key on a request to the model, at the job's own address for it", async () => {
    const response = await send('/claude/v1/messages?beta=true');

    expect(await text(response)).toBe('served');
    expect(JSON.stringify(inside)).not.toContain(KEY);
    expect(received).toMatchObject([
      { url: '/gateway/v1/messages?beta=true', headers: { host, 'x-api-key': KEY } },
    ]);
  });

  test('streams a reply, and hangs up on the model when the agent does', async () => {
    respond = (response) => response.write('first');
    const response = await send('/claude/v1/messages');

    expect(String(await once(response, 'data'))).toBe('first');
    response.destroy();
    await until(() => received[0].socket.destroyed);
  });

  test.each([
    ['another part of the API', '/claude/v1/organizations/api_keys'],
    ['a path that climbs out', '/claude/v1/messages/../files'],
    ["another agent's model", '/codex/responses'],
    ["someone else's key", '/claude/v1/messages', { 'x-api-key': 'another-key' }],
    ['a key in its address', '/claude/v1/messages?key=another-key', undefined],
    ['no key', '/claude/v1/messages', {}],
  ])('passes on no request with %s', async (...[, path, headers]) => {
    expect((await send(path, headers)).statusCode).toBe(404);
    expect(received).toEqual([]);
  });

  test('never puts the key on a request to an allowed host', async () => {
    await send(`http://localhost:${server.address().port}/claude/v1/messages`);

    expect(received[0].headers['x-api-key']).toBe(inside.ANTHROPIC_API_KEY);
  });

  test('answers as a gateway does when the model is down', async () => {
    server.close();
    const response = await send('/claude/v1/messages');

    expect(response.statusCode).toBe(502);
    expect(await text(response)).toContain(`could not reach ${host}`);
  });

  test('tunnels to an allowed host', async () => {
    const [{ statusCode }, socket] = await tunnel(`localhost:${server.address().port}`);
    socket.write('GET /inside HTTP/1.0\r\n\r\n');

    expect(statusCode).toBe(200);
    expect(await text(socket)).toMatch(/served$/);
  });

  test("goes on through the machine's own proxy", async () => {
    process.env.https_proxy = `http://user:word@${host}`;
    server.on('connect', (incoming, socket) => {
      received.push(incoming);
      socket.end('HTTP/1.1 200 OK\r\n\r\nfrom beyond');
    });

    const [, socket, early] = await tunnel('packages.test:443');

    expect(early + (await text(socket))).toBe('from beyond');
    expect(received).toMatchObject([
      {
        url: 'packages.test:443',
        headers: { 'proxy-authorization': `Basic ${btoa('user:word')}` },
      },
    ]);
  });

  test('names its limit on connections when that is reached', async () => {
    const [folder, hosts] = [scratchFolder(), new Hosts({ extraHosts: [] }, [])];
    const small = new SandboxProxy({
      folder,
      hosts,
      maxConnections: 1,
      log: (line) => log.push(line),
    });
    await small.start();

    const sockets = [1, 2].map(() => connect(join(folder, 'proxy')).on('error', () => {}));
    await until(() => small.reachedLimit).finally(() => small.close());

    expect(log).toEqual([expect.stringMatching(/1 were open at once.*`ulimit -n`/)]);
    for (const socket of sockets) socket.destroy();
  });

  test('keeps a tunnel open for each of 618 packages, as Yarn 1 does', async () => {
    const tunnels = [];
    while (tunnels.length < 618) tunnels.push(await tunnel(`localhost:${server.address().port}`));

    expect(tunnels.filter(([{ statusCode }]) => statusCode !== 200)).toEqual([]);
    for (const [, socket] of tunnels) socket.destroy();
  });

  test('refuses any other host, and logs each once', async () => {
    const statuses = [
      (await send(`http://${host}/`)).statusCode,
      (await tunnel(host))[0].statusCode,
    ];

    expect(statuses).toEqual([403, 403]);
    expect(received).toEqual([]);
    expect([...proxy.refused]).toEqual([host]);
    expect(log).toEqual([
      expect.stringContaining(`${host}, which is not in \`sandbox.allowHosts\``),
    ]);
  });

  test.each(['CONNECT `@maintainer`{x}:443 HTTP/1.1', 'GET http://[ HTTP/1.1', '\0\0\0'])(
    'outlives the request %j, and quotes none of it',
    async (line) => {
      const socket = connect(socketPath).end(`${line}\r\nhost: x\r\n\r\n`);

      expect(await text(socket)).toMatch(/^HTTP\/1.1 40[04]/);
      expect(log).toEqual([]);
      expect((await send('/claude/v1/messages')).statusCode).toBe(200);
    },
  );
});
