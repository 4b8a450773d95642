// Downloads what people have attached to an issue or a pull request, and the logs of the CI
// jobs that it links to.

import { HttpClient } from '@actions/http-client';
import pRetry from 'p-retry';
import { fetch, type Response } from 'undici';
import { LIMITS } from '../../core/limits.js';
import type { Download, Pages } from '../../core/ports/pages.js';
import { jobAt, logTail, plainLog } from '../actions/job-log.js';
import { isAttachment, isOnServer, isStorage } from './attachment-hosts.js';
import type { GitHub, GitHubAccess } from '../http/client.js';
import { readLinked, readRendered } from './linked.js';

const MAX_REDIRECTS = 4;
const NAME_CHARACTERS = 60;

/** The types that models can look at. */
const PICTURE = /^image\/(png|jpeg|gif|webp)\b/;
const OTHER_MEDIA = /^(?:image|video|audio)\/[\w.+-]+/;

export function gitHubPages(github: GitHub): Pages {
  const { access } = github;

  return {
    repositoryUrl: `${access.serverUrl}/${access.owner}/${access.repo}`,
    issues: (numbers) => readLinked(github, numbers),
    isAttachment: (url) =>
      jobAt(github, url) !== undefined || (URL.canParse(url) && isAttachment(access, new URL(url))),

    downloader(numbers) {
      let rendered: ReturnType<typeof readRendered> | undefined;

      return async (address, signal) => {
        const job = jobAt(github, address);
        if (job !== undefined) return readLog(github, job);

        const url = new URL(address);
        let response = await follow(access, url, signal);

        if (!response) {
          const { html, isPrivate } = await (rendered ??= readRendered(github, numbers));
          const signed = signedAddress(access, url, html);

          // In a public repository a stranger could name a file that only the token can see.
          if (signed) response = await follow(access, signed, signal);
          else if (isPrivate) response = await follow(access, url, signal, access.token);
        }

        if (!response) throw new Error('it has been deleted, or GitHub shows it only in a browser');
        return read(url, response);
      };
    },
  };
}

async function readLog(github: GitHub, job: number): Promise<Download> {
  const log = await logTail(github, job, LIMITS.attachmentBytes);
  return { name: `job-${job}.log`, bytes: Buffer.from(plainLog(log)) };
}

/** Undefined if GitHub will not show it. The token goes with the first request alone. */
async function follow(access: GitHubAccess, start: URL, signal: AbortSignal, token?: string) {
  let url = start;

  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    if (!isStorage(access, url)) {
      if (isOnServer(access, url) && url.pathname === '/login') return undefined;
      throw new Error(`it leads to ${url.host}, which is not where GitHub keeps attachments`);
    }

    const mayHaveToken = redirects === 0 && isOnServer(access, url);
    const response = await get(access, url, signal, mayHaveToken ? token : undefined);
    if (response.ok) return response;

    await response.body?.cancel();
    const location = response.headers.get('location');
    if (!location) return undefined;
    url = new URL(location, url);
  }
  throw new Error('it is redirected too often');
}

function get(access: GitHubAccess, url: URL, signal: AbortSignal, token?: string) {
  // This honours the proxy variables, which `fetch` alone does not.
  const dispatcher = new HttpClient().getAgentDispatcher(url.href);
  const headers = { 'user-agent': 'shipper', ...(token && { authorization: `token ${token}` }) };

  async function attempt(): Promise<Response> {
    const response = await fetch(url, { dispatcher, headers, signal, redirect: 'manual' });
    if (response.status < 500 && response.status !== 429) return response;

    await response.body?.cancel();
    throw new Error(`GitHub answered with status ${response.status}`);
  }
  return pRetry(attempt, { retries: 2, minTimeout: access.retryDelayMs ?? 500, signal });
}

/** Both addresses of a picture have its id. */
function signedAddress(access: GitHubAccess, { pathname }: URL, html: string): URL | undefined {
  const [id] = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/.exec(pathname) ?? [];

  return [...html.matchAll(/ src="([^"]+)"/g)]
    .map(([, address = '']) => address.replaceAll('&amp;', '&'))
    .filter((address) => id && address.includes(id) && URL.canParse(address))
    .map((address) => new URL(address))
    .find((url) => url.search && isStorage(access, url));
}

async function read(url: URL, response: Response): Promise<Download> {
  const type = response.headers.get('content-type') ?? '';
  const [, picture] = PICTURE.exec(type) ?? [];
  const [media] = picture ? [] : (OTHER_MEDIA.exec(type) ?? []);
  if (media) {
    await response.body?.cancel();
    throw new Error(`it is ${media}, and pictures must be PNG, JPEG, GIF or WebP`);
  }

  const body: AsyncIterable<Uint8Array> | Uint8Array[] = response.body ?? [];
  const chunks: Uint8Array[] = [];
  let size = 0;

  for await (const chunk of body) {
    size += chunk.length;
    if (size > LIMITS.attachmentBytes) {
      throw new Error(`it is larger than ${LIMITS.attachmentBytes / 2 ** 20} MB`);
    }
    chunks.push(chunk);
  }

  const given = url.pathname.replace(/^.*\//, '').replace(/%[\da-f]{2}|[^\w.-]/gi, '_');
  const name = picture ? `picture.${picture}` : given.slice(-NAME_CHARACTERS);
  return { name, bytes: Buffer.concat(chunks) };
}
