// Counts the tokens of one request to a model, from the reply as it passes through the proxy.

import type { IncomingMessage } from 'node:http';
import * as z from 'zod';
import { parseJson } from '../../agents/parse-json.js';
import { splitLines } from '../process/output.js';

const BYTES_PER_TOKEN = 4;
const MAX_BODY_CHARACTERS = 32 * 1024 * 1024;

export interface Tokens {
  /** With those that came from a cache. */
  input: number;
  cached: number;
  output: number;
}

const count = z.number().nonnegative().catch(0);
const cachedPart = z.object({ cached_tokens: count }).catch({ cached_tokens: 0 });

/** Anthropic's names, OpenAI's two sets and Google's. A reply has only one of them. */
const usageSchema = z
  .object({
    ...{ input_tokens: count, output_tokens: count },
    ...{ cache_read_input_tokens: count, cache_creation_input_tokens: count },
    ...{ prompt_tokens: count, completion_tokens: count },
    ...{ input_tokens_details: cachedPart, prompt_tokens_details: cachedPart },
    ...{ promptTokenCount: count, cachedContentTokenCount: count },
    ...{ candidatesTokenCount: count, thoughtsTokenCount: count },
  })
  .transform((used) => ({
    input:
      used.input_tokens +
      used.cache_read_input_tokens +
      used.cache_creation_input_tokens +
      used.prompt_tokens +
      used.promptTokenCount,
    cached:
      used.cache_read_input_tokens +
      used.input_tokens_details.cached_tokens +
      used.prompt_tokens_details.cached_tokens +
      used.cachedContentTokenCount,
    output:
      used.output_tokens +
      used.completion_tokens +
      used.candidatesTokenCount +
      used.thoughtsTokenCount,
  }));

const NO_TOKENS: Tokens = { input: 0, cached: 0, output: 0 };

export class ReplyTokens {
  private stated = NO_TOKENS;
  /** For a reply that is cut short, or that was not asked to state its usage. */
  private readonly estimate = { input: 0, output: 0 };
  private isWhole = false;
  private isFree = false;

  constructor(request: IncomingMessage) {
    request.on('data', (chunk: Buffer) => (this.estimate.input += chunk.length / BYTES_PER_TOKEN));
  }

  get current(): Tokens {
    if (this.isFree) return NO_TOKENS;

    const { input, cached, output } = this.stated;
    if (this.isWhole && input > 0) return this.stated;

    return {
      input: input || Math.ceil(this.estimate.input),
      cached,
      output: output + Math.ceil(this.estimate.output),
    };
  }

  /** Without a reply, the model has hung up. */
  read(reply?: IncomingMessage): void {
    this.isFree = reply?.statusCode !== 200;
    if (!reply || this.isFree) return;

    const isStream = reply.headers['content-type']?.includes('event-stream');
    const reader = isStream ? splitLines((line) => this.readEvent(line)) : this.bodyReader();

    reply.on('data', (chunk: Buffer) => reader.write(chunk.toString()));
    reply.on('end', () => {
      reader.end();
      this.isWhole = true;
    });
  }

  private readEvent(line: string): void {
    if (!line.startsWith('data:')) return;

    // An event holds a token at least.
    this.estimate.output += 1;
    if (line.includes('"usage')) this.take(parseJson(line.slice('data:'.length)));
  }

  private bodyReader() {
    let body = '';

    return {
      write: (text: string) => {
        this.estimate.output += text.length / BYTES_PER_TOKEN;
        if (body.length < MAX_BODY_CHARACTERS) body += text;
      },
      end: () => {
        for (const part of [parseJson(body)].flat()) this.take(part);
      },
    };
  }

  /** Each event gives the totals so far, or some of them. */
  private take(event: unknown): void {
    const holder = field(event, 'message') ?? field(event, 'response') ?? event;
    const { data } = usageSchema.safeParse(
      field(holder, 'usage') ?? field(holder, 'usageMetadata'),
    );
    if (!data) return;

    this.estimate.output = 0;

    const most = (kind: keyof Tokens) => Math.max(this.stated[kind], data[kind]);
    this.stated = { input: most('input'), cached: most('cached'), output: most('output') };
  }
}

function field(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;
}
