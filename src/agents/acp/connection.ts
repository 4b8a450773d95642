// Runs an agent's program for as long as a conversation with it takes.

import { PassThrough } from 'node:stream';
import type { AnyMessage, ClientApp, ClientContext } from '@agentclientprotocol/sdk';
import * as z from 'zod';
import { MAX_LINE_CHARACTERS, type ProgramEnd } from '../../core/ports/program.js';
import type { Runtime } from '../agent.js';
import { parseJson } from '../parse-json.js';
import type { Launch } from './preset.js';

/** For an agent to end by itself once its input is closed. Not every agent does. */
const EXIT_WAIT_MS = 1000;

const messageSchema = z.union([
  z.object({ jsonrpc: z.literal('2.0'), method: z.string() }),
  z.object({ jsonrpc: z.literal('2.0'), id: z.number() }),
]);

export class ProgramEnded extends Error {}

/** `error` is what `talk` threw. It is a `ProgramEnded` if the program ended first. */
export async function talkTo(
  { command, args, env }: Launch,
  runtime: Runtime,
  app: ClientApp,
  talk: (agent: ClientContext) => Promise<void>,
): Promise<{ ran: ProgramEnd; error?: unknown }> {
  const input = new PassThrough({ encoding: 'utf8' });
  const received = new PassThrough({ objectMode: true });
  const cancel = new AbortController();

  const connection = app.connect({
    readable: ReadableStream.from<AnyMessage>(untilEnded(received)),
    writable: new WritableStream({
      write(message) {
        if (input.writable) input.write(`${JSON.stringify(message)}\n`);
      },
    }),
  });

  function onLine(line: string): void {
    const message = parseJson(line);

    if (messageSchema.safeParse(message).success) received.write(message);
    else if (line.length < MAX_LINE_CHARACTERS) runtime.log(line);
    else if (line.includes('"session/update"')) runtime.log('An update was too long to show.');
    else connection.close(new Error(`A message had over ${MAX_LINE_CHARACTERS} characters.`));
  }

  const talked = talk(connection.agent)
    .catch((error: unknown) => error)
    .finally(() => {
      input.end();
      setTimeout(() => cancel.abort(), EXIT_WAIT_MS).unref();
    });

  const program = { command: command ?? runtime.command, args, env, input, onLine };
  const ran = await runtime
    .run({ ...program, logsItself: true }, cancel.signal)
    .finally(() => received.end());

  const error = await talked;
  connection.close();

  const isOwnDoing = ran.end === 'stopped' && !runtime.isStopped();
  return { ran: isOwnDoing ? { ...ran, end: 'exited' } : ran, error };
}

async function* untilEnded(messages: AsyncIterable<AnyMessage>): AsyncGenerator<AnyMessage> {
  yield* messages;
  throw new ProgramEnded('Its program ended.');
}
