// The proxy's own way out, which may lead through the machine's proxy.

import type { LookupAddress } from 'node:dns';
import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import net, { type Socket } from 'node:net';
import tls from 'node:tls';
import { getProxyUrl } from '@actions/http-client/lib/proxy';
import type { Address } from '../../settings/sandbox.js';

const HTTP_PORT = 80;
const HTTPS_PORT = 443;

/** `resolved` are the addresses that were judged. A second lookup could give others. */
export type Destination = Address & { resolved?: LookupAddress[] };

export function addressOf({ hostname, port, protocol }: URL): Address {
  const usualPort = protocol === 'https:' ? HTTPS_PORT : HTTP_PORT;
  return { host: hostname, port: port ? Number(port) : usualPort };
}

/** A connection that is ready for HTTP requests to this URL. */
export async function connectForRequest(
  url: URL,
  address: Destination,
  signal: AbortSignal,
): Promise<Socket> {
  const socket = await connect(address, signal, url.protocol);
  if (url.protocol !== 'https:') return socket;

  const host = withoutBrackets(address.host);
  return tls.connect({ socket, host, servername: net.isIP(host) ? undefined : host });
}

export async function connect(
  { host, port, resolved }: Destination,
  signal: AbortSignal,
  protocol = 'https:',
): Promise<Socket> {
  const proxy = getProxyUrl(new URL(`${protocol}//${host}:${port}`));
  if (proxy) return tunnel(proxy, `${host}:${port}`, signal);

  if (resolved?.length === 0) throw new Error('its name could not be resolved');

  const lookup: net.LookupFunction | undefined =
    resolved && ((_name, _options, give) => process.nextTick(give, null, resolved));
  const options = { noDelay: true, autoSelectFamily: true, lookup, signal };

  const socket = net.connect({ host: withoutBrackets(host), port, ...options });
  await once(socket, 'connect');
  return socket;
}

async function tunnel(proxy: URL, target: string, signal: AbortSignal): Promise<Socket> {
  const credential = Buffer.from(`${proxy.username}:${proxy.password}`).toString('base64');
  const headers = {
    host: target,
    ...(proxy.username && { 'proxy-authorization': `Basic ${credential}` }),
  };

  const client = proxy.protocol === 'https:' ? https : http;
  const request = client.request(proxy.origin, {
    method: 'CONNECT',
    path: target,
    headers,
    signal,
  });

  const [response, socket, early] = await new Promise<[IncomingMessage, Socket, Buffer]>(
    (resolve, reject) => {
      request.on('connect', (...reply) => resolve(reply)).on('error', reject);
      request.end();
    },
  );

  if (response.statusCode !== 200) {
    socket.destroy();
    throw new Error(`the machine's proxy answered with status ${String(response.statusCode)}`);
  }

  socket.unshift(early);
  return socket;
}

export function withoutBrackets(host: string): string {
  return host.replace(/^\[|\]$/g, '');
}
