// The sandbox's only way out. It runs in the worker's process, and listens on Unix sockets.

import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import http, { type IncomingMessage, type ServerResponse } from 'node:http';
import net from 'node:net';
import type { Duplex } from 'node:stream';
import { messageOf } from '../../core/refusal.js';
import { type Address, entryFor, loopbackAddresses } from '../../settings/sandbox.js';
import { addressOf, type Destination } from './connect.js';
import { forwardRequest, joinTo } from './forward.js';
import type { Hosts } from './hosts.js';
import type { ModelKeys } from './model-keys.js';
import { type Forward, PROXY_SOCKET } from './relay.js';
import type { Spending } from './spending.js';

/** The program has a time limit of its own, and its connections end with it. */
const NO_TIME_LIMITS = { requestTimeout: 0, keepAliveTimeout: 0 };

const MAX_REFUSALS_KEPT = 50;
const MAX_HOST_CHARACTERS = 253;

/** The worker must still be able to stop the agent, and to save its work. */
const FILES_KEPT_FREE = 224;

interface Options {
  /** Gets the sockets. */
  folder: string;
  hosts: Hosts;
  keys: ModelKeys;
  spending?: Spending;
  maxConnections?: number;
  log: (line: string) => void;
}

export class SandboxProxy {
  /** As entries for the settings: of the whole step, and since the latest program began. */
  readonly refused = new Set<string>();
  readonly refusedLately = new Set<string>();
  /** Says so, once a connection was dropped because there were too many. */
  reachedLimit?: string;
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
    await this.forwardLoopback();
  }

  /** Programs use no proxy for an address of this machine, so each allowed one gets a socket. */
  async forwardLoopback(): Promise<void> {
    for (const address of loopbackAddresses(this.options.hosts.named)) {
      const name = `${address.host}-${address.port}`;
      if (this.forwards.some(({ socket }) => socket === name)) continue;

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
    server.maxConnections = this.options.maxConnections ?? connectionLimit();

    server.once('drop', () => {
      this.reachedLimit = `The sandbox dropped connections, because ${server.maxConnections} were open at once. To allow more, raise the worker's limit on open files (\`ulimit -n\`).`;
      this.options.log(this.reachedLimit);
    });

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

    const spending = toModel && this.options.spending;
    const overCap = spending?.check();
    if (overCap) {
      reply(402, overCap);
      return;
    }

    const destination = toModel ? addressOf(url) : await this.admit(addressOf(url));
    if (!destination) {
      reply(403, this.refusal(addressOf(url)));
      return;
    }

    try {
      const onward = { url, destination, headers: toModel?.headers ?? headers, spending };
      await forwardRequest(onward, request, response).finally(() => spending?.save());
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

    const destination = await this.admit(addressOf(url));
    if (!destination) {
      reply('403 Forbidden', this.refusal(addressOf(url)));
      return;
    }

    try {
      await joinTo(destination, client, 'HTTP/1.1 200 Connection Established\r\n\r\n');
    } catch (error) {
      reply('502 Bad Gateway', `The sandbox could not reach ${url.host}: ${messageOf(error)}`);
    }
  }

  private async admit(address: Address): Promise<Destination | undefined> {
    const destination = await this.options.hosts.admit(address);
    if (destination) return destination;

    const entry = entryFor(address);
    if (this.refusedLately.size < MAX_REFUSALS_KEPT) this.refusedLately.add(entry);

    if (!this.refused.has(entry) && this.refused.size < MAX_REFUSALS_KEPT) {
      this.refused.add(entry);
      this.options.log(this.refusal(address));
    }
    return undefined;
  }

  private refusal(address: Address): string {
    return `The sandbox refused a connection to ${entryFor(address)}, which is not in \`${this.options.hosts.setting}\`.`;
  }
}

/** Each connection takes two open files. Some installers keep one for every package. */
function connectionLimit(): number {
  const [, files = 1024] =
    /^Max open files +(\d+)/m.exec(readFileSync('/proc/self/limits', 'utf8')) ?? [];
  return Math.floor((Number(files) - FILES_KEPT_FREE) / 2);
}

/** Only a real host's name gets through, because a refused one is quoted in the step's report. */
function parseUrl(text: string): URL | undefined {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return undefined;

  const url = new URL(text);
  const isHost = /^(?:[\w.-]+|\[[\da-f:]+\])$/.test(url.hostname);
  return isHost && url.hostname.length <= MAX_HOST_CHARACTERS ? url : undefined;
}
