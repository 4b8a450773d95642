import { stripVTControlCharacters } from 'node:util';
import type { GitHub } from '../http/client.js';

const LOG_TAIL_BYTES = 1024 * 1024;

/** The end of an Actions job's log. */
export async function logTail(
  github: GitHub,
  job: number,
  bytes = LOG_TAIL_BYTES,
): Promise<string> {
  let tail = Buffer.alloc(0);

  await github.download(`actions/jobs/${job}/logs`, async (chunks) => {
    tail = Buffer.alloc(0);
    for await (const chunk of chunks) tail = Buffer.concat([tail, chunk]).subarray(-bytes);
  });
  return tail.toString();
}

/** Without colours and times. */
export function plainLog(log: string): string {
  return stripVTControlCharacters(log)
    .replace(/^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/gm, '')
    .replaceAll('\r\n', '\n');
}

export function jobUrl({ access }: GitHub, run: number, job: number): string {
  return `${access.serverUrl}/${access.owner}/${access.repo}/actions/runs/${run}/job/${job}`;
}

/** The job of this repository that an address shows. */
export function jobAt(github: GitHub, url: string): number | undefined {
  const [page, run, job] = /^[^?#]*\/runs\/(\d+)\/job\/(\d+)/.exec(url) ?? [];
  const own = jobUrl(github, Number(run), Number(job));

  return page?.toLowerCase() === own.toLowerCase() ? Number(job) : undefined;
}
