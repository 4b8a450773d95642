// Hosts with public names, on loopback. The worker takes this for its machine's proxy, which hands
// every connection to one server of the test's own. No name is ever looked up.

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { join } from 'node:path';
import { scratchFolder } from '../../support/scratch.js';

function certificateFor(host) {
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(scratchFolder(), name));
  const request = 'req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1';
  const subject = ['-subj', `/CN=${host}`, '-addext', `subjectAltName=DNS:${host}`];

  execFileSync('openssl', [...request.split(' '), ...subject, '-keyout', key, '-out', cert], {
    stdio: 'pipe',
  });
  return { key: readFileSync(key), cert: readFileSync(cert) };
}

/** `respond` serves every host. `files.test` also has HTTPS, with a certificate that nobody signed. */
export async function startInternet(respond = (_, response) => response.end('served')) {
  const [requests, tunnels] = [[], new Set()];
  const certificate = certificateFor('files.test');

  function serve(request, response) {
    requests.push(request.headers.host + request.url);
    respond(request, response);
  }
  const [plain, secure] = [http.createServer(serve), https.createServer(certificate, serve)];

  // As a real registry does, it leaves an idle connection open for longer than an install takes.
  secure.keepAliveTimeout = 0;

  const proxy = http.createServer().on('connect', ({ url }, socket) => {
    tunnels.add(socket.on('error', () => socket.destroy()));
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    (url.endsWith(':443') ? secure : plain).emit('connection', socket);
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');

  const address = `http://127.0.0.1:${proxy.address().port}`;
  return {
    requests,
    tunnels,
    /** For the CLI. */
    env: {
      http_proxy: address,
      https_proxy: address,
      NODE_OPTIONS: `--import ${new URL('no-lookups.js', import.meta.url)}`,
    },
  };
}
