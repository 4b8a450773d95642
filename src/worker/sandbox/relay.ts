// The first program in the sandbox. Few programs can use a proxy on a Unix socket, so it listens on
// the sandbox's own loopback and passes connections on. Then it starts the real program.

import type { Address } from '../../settings/sandbox.js';

/** The sandbox has a network of its own, so the port is free. Few test servers would choose it. */
const PROXY_PORT = 28_417;

/** Where the proxy's sockets are inside. */
export const SOCKET_FOLDER = '/run/shipper';
export const PROXY_SOCKET = 'proxy';

export const PROXY_URL = `http://127.0.0.1:${PROXY_PORT}`;

/** Starts the relay's message when it could not start the program. */
export const RELAY_PREFIX = 'sandbox: ';

/** It is text, so that it needs no file of Shipper's inside and loads nothing but Node. */
const SOURCE = `
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { connect, createServer } = require('node:net');
const { signals } = require('node:os').constants;
const [routes, command, ...args] = process.argv.slice(1);

function listen({ host, port, socket }) {
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (inside) => {
    const outside = connect({ path: '${SOCKET_FOLDER}/' + socket, allowHalfOpen: true });
    inside.on('error', () => outside.destroy()).pipe(outside);
    outside.on('error', () => inside.destroy()).pipe(inside);
  });
  return once(server.listen(port, host), 'listening');
}

function fail(error) {
  console.error('${RELAY_PREFIX}' + error.message);
  process.exit(127);
}

// The program gets this signal too, and the sandbox must last while it winds up.
process.on('SIGTERM', () => {});

Promise.all(JSON.parse(routes).map(listen))
  .then(() => once(spawn(command, args, { stdio: 'inherit' }), 'exit'))
  .then(([status, signal]) => process.exit(status ?? 128 + signals[signal]), fail);
`;

/** A server of this machine, and the name of the socket that leads to it. */
export type Forward = Address & { socket: string };

export function relayCommand(forwards: Forward[]): string[] {
  const all = [...forwards, { host: '127.0.0.1', port: PROXY_PORT, socket: PROXY_SOCKET }];

  // `localhost` and its address are one place to listen on.
  const routes = new Map(
    all.map(({ host, ...rest }) => {
      const address = host === 'localhost' ? '127.0.0.1' : host;
      return [`${address}:${rest.port}`, { host: address, ...rest }];
    }),
  );

  const options = ['--input-type=commonjs', '--eval', SOURCE];
  return [process.execPath, ...options, '--', JSON.stringify([...routes.values()])];
}
