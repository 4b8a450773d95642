// The `fetch` under Octokit. Octokit takes a body that breaks off for an empty one, which would
// make a cut connection look like an issue with no comments. So bodies are read here.

import { HttpClient } from '@actions/http-client';
import { fetch, Headers, Response, type RequestInit } from 'undici';
import { rateLimits } from './rate-limit.js';

export type Sink = (chunks: AsyncIterable<Uint8Array>) => Promise<void>;

type Fetch = (url: string, init: RequestInit) => Promise<Response>;
type Reader<T> = (response: Response, onProgress: () => void) => Promise<T>;

interface Reply {
  url: string;
  status: number;
  headers: Headers;
  body: ArrayBuffer;
}

const REMEMBERED_REPLIES = 50;

/** GitHub's own servers differ by this much. */
const CLOCK_TOLERANCE_MS = 1000;

export function transport(apiUrl: string, timeoutMs: number) {
  // This honours the proxy variables, which `fetch` alone does not.
  const dispatcher = new HttpClient().getAgentDispatcher(apiUrl);
  const remembered = new Map<string, Reply>();
  const limits = rateLimits();
  let time: string | undefined;
  let skewMs = 0;

  /** GitHub names a whole second, at some moment of the request. A clock that fits that is left alone. */
  function noteTime(date: number, sentAt: number): void {
    if (!date) return;
    time = new Date(date).toISOString();

    const [least, most] = [date - Date.now(), date + 1000 - sentAt];
    if (skewMs < least - CLOCK_TOLERANCE_MS || skewMs > most + CLOCK_TOLERANCE_MS) skewMs = least;
  }

  async function exchange<T>(url: string, init: RequestInit, read: Reader<T>): Promise<T> {
    const limit = new AbortController();
    const giveUp = () => limit.abort(new Error(`no reply within ${timeoutMs / 1000} seconds`));
    const timer = setTimeout(giveUp, timeoutMs);

    try {
      const sentAt = Date.now();
      const response = await fetch(url, { ...init, dispatcher, signal: limit.signal });
      noteTime(Date.parse(response.headers.get('date') ?? ''), sentAt);
      limits.note(response.headers);

      return await read(response, () => timer.refresh());
    } catch (error) {
      throw limit.signal.aborted ? limit.signal.reason : error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** A repeated read is conditional: "not modified" does not count against the rate limit. */
  const fetchWhole: Fetch = async (url, init) => {
    if (init.method !== 'GET') return responseOf(await exchange(url, init, readWhole));

    const earlier = remembered.get(url);
    const etag = earlier?.headers.get('etag');
    const headers = new Headers(init.headers);
    if (etag) headers.set('if-none-match', etag);

    const reply = await exchange(url, { ...init, headers }, readWhole);
    if (earlier && reply.status === 304) return responseOf(earlier);

    if (remembered.size >= REMEMBERED_REPLIES) remembered.clear();
    if (reply.status === 200 && !isFullPage(reply)) remembered.set(url, reply);
    return responseOf(reply);
  };

  /** The time limit is on silence here, since a large file may rightly take long. */
  function fetchInto(sink: Sink): Fetch {
    return (url, init) =>
      exchange(url, init, async (response, onProgress) => {
        if (!response.ok) return responseOf(await readWhole(response));

        await sink(chunksOf(response, onProgress));
        return new Response(null, { status: 204 });
      });
  }

  return {
    fetchWhole,
    fetchInto,
    time: () => time,
    skewMs: () => skewMs,
    nearLimitUntil: limits.nearLimitUntil,
  };
}

/** A full page stays the same when the list grows, but its link to the next page does not. */
function isFullPage({ url, headers, body }: Reply): boolean {
  if (headers.has('link')) return true;

  const size = new URL(url).searchParams.get('per_page');
  if (size === null) return false;

  const items: unknown = JSON.parse(Buffer.from(body).toString());
  return Array.isArray(items) && items.length >= Number(size);
}

async function readWhole(response: Response): Promise<Reply> {
  const { url, status, headers } = response;
  return { url, status, headers, body: await response.arrayBuffer() };
}

function responseOf({ url, status, headers, body }: Reply): Response {
  const content = body.byteLength > 0 ? Buffer.from(body) : null;

  // Octokit's paging reads the URL, which the constructor has no way to set.
  return Object.defineProperty(new Response(content, { status, headers }), 'url', { value: url });
}

async function* chunksOf(response: Response, onProgress: () => void): AsyncIterable<Uint8Array> {
  const chunks: AsyncIterable<Uint8Array> | Uint8Array[] = response.body ?? [];

  for await (const chunk of chunks) {
    onProgress();
    yield chunk;
  }
}
