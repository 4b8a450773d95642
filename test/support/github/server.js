import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { Violation } from './errors.js';
import { faultReply } from './faults.js';
import { errorReply } from './replies.js';

/**
 * Hands each request to the first service that takes it. A service returns `{ entry, answer }`:
 * what the log says of the request, and the function that does the work.
 */
export async function startServer(site, services) {
  const working = new Set();

  const server = createServer(async (incoming, response) => {
    const raw = await buffer(incoming).catch(() => undefined);
    if (!raw) return;

    const serving = serve(site, services, incoming, raw, response).catch((error) => {
      site.violations.push(`${incoming.method} ${incoming.url}: ${error.stack}`);
      response.destroy();
    });

    working.add(serving);
    await serving;
    working.delete(serving);
  });

  // A client that reuses a connection just as it times out would see a fault that no test asked for.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    port: server.address().port,

    async close() {
      server.close();
      server.closeAllConnections();
      await Promise.race([Promise.all(working), once(AbortSignal.timeout(5000), 'abort')]);
    },
  };
}

async function serve(site, services, incoming, raw, response) {
  const { method, headers, headersDistinct } = incoming;
  const url = new URL(incoming.url.replace(/^\//, `http://${headers.host}/`));
  const bytes = headers['content-encoding'] === 'gzip' ? gunzipSync(raw) : raw;
  const request = { method, url, headers, headersDistinct, bytes };

  const { entry, answer } = services.reduce(
    (taken, service) => taken ?? service(site, request),
    null,
  );
  const query = Object.fromEntries(url.searchParams);
  Object.assign(entry, { method, path: url.pathname, query, counted: false });
  site.requests.push(entry);

  const faults = site.faults.hit(entry);
  const fault = faults.find((candidate) => candidate.answer);
  entry.fault = fault?.answer;

  for (const { before } of faults) await before?.(entry);
  if (entry.fault === 'hang') return;

  const reply = faultReply(fault, site.now()) ?? (await attempt(site, entry, answer));
  entry.status = reply.status;

  for (const { after } of faults) await after?.(entry);
  if (entry.fault === 'lost' || entry.fault === 'dropped') return hangUp(response, entry);

  response.writeHead(reply.status, { date: new Date(site.now()).toUTCString(), ...reply.headers });
  response.end(reply.body);
}

/** Git silently repeats a request that got no byte back, so a reply that is lost must have begun. */
function hangUp(response, { kind, fault }) {
  if (kind !== 'git' || fault === 'dropped') response.destroy();
  else response.socket?.end('HTTP/1.1 200 OK\r\ncontent-length: 100\r\n\r\n');
}

async function attempt(site, entry, answer) {
  try {
    return await answer();
  } catch (error) {
    if (!(error instanceof Violation)) throw error;

    const message = `${entry.method} ${entry.path} (${entry.operation}): ${error.message}`;
    site.violations.push(message);
    return errorReply(error.status, message);
  }
}
