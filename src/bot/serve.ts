// `shipper bot`: the Probot app on a server, for replies that wait for no runner.

import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Probot } from 'probot';
import { messageOf, Refusal } from '../core/refusal.js';
import { serverIn } from '../github/access.js';
import { mentionsShipper } from '../text/reply/mentions-shipper.js';
import { shipperApp, wordsIn, type Source, type Task } from './app.js';
import { credentialsIn } from './credentials.js';
import { Deliveries } from './deliveries.js';
import { Repositories } from './repositories.js';

interface BotOptions {
  env: NodeJS.ProcessEnv;
  port?: number;
  host?: string;
}

/** GitHub sends no larger payload. A body is held in memory until its signature is checked. */
const MAX_PAYLOAD_BYTES = 25 * 1024 * 1024;

const REJECTED =
  'Rejected a delivery that is malformed or wrongly signed. If it came from GitHub, check WEBHOOK_SECRET.';

const QUEUE_FULL = 'the queue is full, so a delivery is left to the workflow and the sweep.';

/** Resolves after SIGINT or SIGTERM, once the pending deliveries are done. */
export async function serveBot({ env, port = 3000, host = '127.0.0.1' }: BotOptions) {
  const probot = new Probot({
    ...credentialsIn(env),
    baseUrl: serverIn(env).apiUrl,
    logLevel: 'fatal',
  });

  const folder = await mkdtemp(join(tmpdir(), 'shipper-bot-'));
  const repositories = new Repositories(probot, folder, env);
  const deliveries = new Deliveries();

  // GitHub waits ten seconds for its answer, and a force stop can take longer.
  function handle(source: Source, task: Task): Promise<void> {
    const isCommand = mentionsShipper(wordsIn(source));

    if (!deliveries.add(() => runTask(repositories, source, task), { isCommand })) {
      console.error(`${source.repository.full_name}: ${QUEUE_FULL}`);
    }
    return Promise.resolve();
  }

  try {
    await probot.load(shipperApp({ handle }));
    const server = await webhookServer(probot);
    const stopped = untilSignalled();

    console.log(`Listening on ${await listen(server, port, host)}${probot.webhookPath}`);
    await stopped;

    server.close().closeAllConnections();
    await deliveries.finished();
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** What fails here is only late: the workflow gets the same event, and the sweep looks again. */
async function runTask(repositories: Repositories, source: Source, task: Task): Promise<void> {
  const name = source.repository.full_name;
  const warn = (message: string) => console.error(`${name}: ${message}`);

  try {
    const context = await repositories.open(source, warn);
    if (!context) {
      console.log(`${name}: ignored, because SHIPPER_PAUSED is true.`);
      return;
    }

    const { issues } = await task(context);
    const names = issues.map((id) => `S#${id}`).join(', ');
    console.log(`${name}: ${names ? `caught up with ${names}` : 'nothing to do'}.`);
  } catch (error) {
    warn(messageOf(error));
  }
}

async function webhookServer(probot: Probot): Promise<Server> {
  const middleware = await probot.getNodeMiddleware();

  return createServer((request, response) => {
    const length = Number(request.headers['content-length']);

    if (request.method === 'GET' && request.url === '/ping') {
      response.end('Shipper is listening.\n');
    } else if (request.method !== 'POST' || request.url?.split('?')[0] !== probot.webhookPath) {
      response.writeHead(404).end(`Webhooks go to POST ${probot.webhookPath}.\n`);
    } else if (!(length <= MAX_PAYLOAD_BYTES)) {
      response.writeHead(length ? 413 : 411, { connection: 'close' }).end();
    } else {
      void Promise.resolve(middleware(request, response)).then(() => {
        if (response.statusCode === 400) console.error(REJECTED);
      });
    }
  });
}

async function listen(server: Server, port: number, host: string): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new Refusal(
      'invalid_input',
      `The bot cannot listen on port ${port} of ${host}: ${messageOf(error)}\n` +
        'Choose another with --port or --host.',
    );
  }

  const address = server.address();
  const bound = typeof address === 'object' && address ? address.port : port;
  return `http://${host.includes(':') ? `[${host}]` : host}:${bound}`;
}

/** A second signal finds no handler, and ends the process at once. */
function untilSignalled(): Promise<void> {
  return new Promise((resolve) => {
    function stop(): void {
      process.off('SIGINT', stop).off('SIGTERM', stop);
      resolve();
    }
    process.on('SIGINT', stop).on('SIGTERM', stop);
  });
}
