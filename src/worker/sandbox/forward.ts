// Passes a request or a connection on, once the proxy has allowed it.

import http, {
  type IncomingHttpHeaders,
  type IncomingMessage,
  type ServerResponse,
} from 'node:http';
import type { Duplex } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { urlToHttpOptions } from 'node:url';
import { connect, connectForRequest, type Destination } from './connect.js';
import type { Spending } from './spending.js';

/** These describe one connection, so a proxy does not pass them on. */
const HOP_HEADERS = [
  'connection',
  'keep-alive',
  'proxy-authorization',
  'proxy-connection',
  'upgrade',
];

interface Onward {
  url: URL;
  destination: Destination;
  headers: IncomingHttpHeaders;
  /** For a request that the model's key pays for. */
  spending?: Spending;
}

/** Both bodies stream, so the agent sees the model's reply as it comes. */
export async function forwardRequest(
  { url, destination, headers: given, spending }: Onward,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const signal = untilClosed(response);
  const socket = await connectForRequest(url, destination, signal);
  signal.addEventListener('abort', () => socket.destroy());

  const { path, auth } = urlToHttpOptions(url);
  const tokens = spending?.count(request);
  const readable = tokens && { 'accept-encoding': 'identity' };
  const headers = { ...withoutHopHeaders(given), ...readable, host: url.host };

  const answer = await new Promise<IncomingMessage>((resolve, reject) => {
    const options = { method: request.method, path, auth, headers, createConnection: () => socket };
    socket.on('error', reject).on('close', () => reject(new Error('the connection was closed')));
    request.pipe(http.request(options, resolve).on('error', reject));
  }).catch((error: unknown) => {
    // A request that the program itself gave up on is still paid for.
    if (!signal.aborted) tokens?.read();
    throw error;
  });

  tokens?.read(answer);
  response.writeHead(answer.statusCode ?? 502, withoutHopHeaders(answer.headers)).flushHeaders();
  await pipeline(answer, response);
}

/** Resolves once the two are connected. `greeting` then tells the client so. */
export async function joinTo(address: Destination, client: Duplex, greeting = ''): Promise<void> {
  const server = await connect(address, untilClosed(client));

  client.write(greeting);
  client.on('close', () => server.destroy()).pipe(server);
  server.on('error', () => client.destroy()).pipe(client);
}

function untilClosed(stream: Duplex | ServerResponse): AbortSignal {
  const closing = new AbortController();

  // It may have closed while its host was looked up.
  if (stream.destroyed) closing.abort();
  stream.on('close', () => closing.abort());
  return closing.signal;
}

function withoutHopHeaders(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(
    Object.entries(headers).filter(([name]) => !HOP_HEADERS.includes(name)),
  );
}
