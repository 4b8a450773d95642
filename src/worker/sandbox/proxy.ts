// The sandbox's only way out. It runs in the worker's process, and listens on Unix sockets.

import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import http, { type IncomingMessage, type ServerResponse } from 'node:http';
import net from 'node:net';
import type { Duplex } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { urlToHttpOptions } from 'node:url';
import { messageOf } from '../../core/refusal.js';
import { type Address, entryFor, isAllowed, loopbackAddresses } from '../../settings/sandbox.js';
import { addressOf, connect, connectForRequest } from './connect.js';
import type { ModelKeys } from './model-keys.js';
import { type Forward, PROXY_SOCKET } from './relay.js';

/** These describe one connection, so a proxy does not pass them on. */
const HOP_HEADERS = [
  'connection',
  'keep-alive',
  'proxy-authorization',
  'proxy-connection',
  'upgrade',
];

/** The program has a time limit of its own, and its connections end with it. */
const NO_TIME_LIMITS = { requestTimeout: 0, keepAliveTimeout: 0 };

const MAX_REFUSALS_KEPT = 50;
const MAX_HOST_CHARACTERS = 253;

/** Each one takes open files from the worker, which must still be able to stop the agent. */
const MAX_CONNECTIONS = 400;

interface Options {
  /** Gets the sockets. */
  folder: string;
  allowHosts: string[];
  keys: ModelKeys;
  log: (line: string) => void;
}

export class SandboxProxy {
  /** As entries for `allowHosts`. */
  readonly refused = new Set<string>();
  readonly forwards: Forward[] = [];

  private readonly servers: net.Server[] = [];
  private readonly connections = new Set<Duplex>();
  private readonly folderDescriptor: number;

  constructor(private readonly options: Options) {
    this.folderDescriptor = openSync(options.folder, 'r');
  }

  async start(): Promise<void> {
    const server = http.createServer(NO_TIME_LIMITS, (request, response) => {
      void this.serve(request, response);
    });

    server.on('connect', (request: IncomingMessage, client: Duplex, early: Buffer) => {
      client.unshift(early);
      void this.tunnel(request.url ?? '', client);
    });
    await this.listen(server, PROXY_SOCKET);

    for (const [index, address] of loopbackAddresses(this.options.allowHosts).entries()) {
      const name = `forward-${index}`;
      const forward = (client: Duplex) =>
        void joinTo(address, client).catch(() => client.destroy());

      await this.listen(net.createServer({ allowHalfOpen: true }, forward), name);
      this.forwards.push({ ...address, socket: name });
    }
  }

  close(): void {
    for (const server of this.servers) server.close();
    for (const connection of this.connections) connection.destroy();
    closeSync(this.folderDescriptor);
  }

  private async listen(server: net.Server, name: string): Promise<void> {
    this.servers.push(server);
    server.maxConnections = MAX_CONNECTIONS;

    server.on('connection', (connection) => {
      this.connections.add(connection);
      connection.on('error', () => connection.destroy());
      connection.on('close', () => this.connections.delete(connection));
    });

    // A socket's path may be 107 bytes at most. The folder's own path may be longer.
    server.listen(`/proc/self/fd/${this.folderDescriptor}/${name}`);
    await once(server, 'listening');
    server.on('error', (error) => this.options.log(`The sandbox's proxy: ${error.message}`));
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url: target = '', headers } = request;
    const reply = (status: number, text: string) => void response.writeHead(status).end(text);

    // Codex takes this status to mean that it should use HTTP in place of a WebSocket.
    if (headers.upgrade === 'websocket') {
      reply(426, 'The sandbox does not pass on WebSockets over HTTP.');
      return;
    }

    const toModel = this.options.keys.requestFor(target, headers);
    const url = toModel?.url ?? parseUrl(target);
    if (!url) {
      reply(404, 'The sandbox passes on only requests for the replies of a model.');
      return;
    }
    if (!toModel && !this.allows(addressOf(url))) {
      reply(403, refusal(addressOf(url)));
      return;
    }

    try {
      await forwardRequest(url, toModel?.headers ?? headers, request, response);
    } catch (error) {
      if (response.headersSent) response.destroy();
      else reply(502, `The sandbox could not reach ${url.host}: ${messageOf(error)}`);
    }
  }

  private async tunnel(target: string, client: Duplex): Promise<void> {
    const reply = (status: string, text: string) =>
      void client.resume().end(`HTTP/1.1 ${status}\r\nconnection: close\r\n\r\n${text}`);

    const url = parseUrl(`https://${target}`);
    if (!url) {
      reply('400 Bad Request', 'That is not a host and a port.');
      return;
    }

    const address = addressOf(url);
    if (!this.allows(address)) {
      reply('403 Forbidden', refusal(address));
      return;
    }

    try {
      await joinTo(address, client, 'HTTP/1.1 200 Connection Established\r\n\r\n');
    } catch (error) {
      reply('502 Bad Gateway', `The sandbox could not reach ${url.host}: ${messageOf(error)}`);
    }
  }

  private allows(address: Address): boolean {
    if (isAllowed(this.options.allowHosts, address)) return true;

    const entry = entryFor(address);
    if (!this.refused.has(entry) && this.refused.size < MAX_REFUSALS_KEPT) {
      this.refused.add(entry);
      this.options.log(refusal(address));
    }
    return false;
  }
}

function refusal(address: Address): string {
  return `The sandbox refused a connection to ${entryFor(address)}, which is not in \`sandbox.allowHosts\`.`;
}

/** Only a real host's name gets through, because a refused one is quoted in the step's report. */
function parseUrl(text: string): URL | undefined {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return undefined;

  const url = new URL(text);
  const isHost = /^(?:[\w.-]+|\[[\da-f:]+\])$/.test(url.hostname);
  return isHost && url.hostname.length <= MAX_HOST_CHARACTERS ? url : undefined;
}

/** Both bodies stream, so the agent sees the model's reply as it comes. */
async function forwardRequest(
  url: URL,
  given: http.IncomingHttpHeaders,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const signal = untilClosed(response);
  const socket = await connectForRequest(url, signal);
  signal.addEventListener('abort', () => socket.destroy());

  const { path, auth } = urlToHttpOptions(url);
  const headers = { ...withoutHopHeaders(given), host: url.host };

  const answer = await new Promise<IncomingMessage>((resolve, reject) => {
    const options = { method: request.method, path, auth, headers, createConnection: () => socket };
    socket.on('error', reject).on('close', () => reject(new Error('the connection was closed')));
    request.pipe(http.request(options, resolve).on('error', reject));
  });

  response.writeHead(answer.statusCode ?? 502, withoutHopHeaders(answer.headers)).flushHeaders();
  await pipeline(answer, response);
}

/** Resolves once the two are connected. `greeting` then tells the client so. */
async function joinTo(address: Address, client: Duplex, greeting = ''): Promise<void> {
  const server = await connect(address, untilClosed(client));

  client.write(greeting);
  client.on('close', () => server.destroy()).pipe(server);
  server.on('error', () => client.destroy()).pipe(client);
}

function untilClosed(stream: Duplex | ServerResponse): AbortSignal {
  const closing = new AbortController();
  stream.on('close', () => closing.abort());
  return closing.signal;
}

function withoutHopHeaders(headers: http.IncomingHttpHeaders): http.IncomingHttpHeaders {
  return Object.fromEntries(
    Object.entries(headers).filter(([name]) => !HOP_HEADERS.includes(name)),
  );
}
