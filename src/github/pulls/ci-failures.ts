// What is told of failed CI.

import type { Check } from '../../core/ports/snapshot.js';
import { Refusal } from '../../core/refusal.js';
import { paragraphs } from '../../text/markdown.js';
import { jobUrl, logTail, plainLog } from '../actions/job-log.js';
import type { GitHub } from '../http/client.js';

const CHECKS_NAMED = 30;
const CHECKS_DETAILED = 5;
const DETAIL_CHARACTERS = 6000;

/** It goes into the record, so it is kept small. The worker downloads each log that it links to. */
export async function failureReport(
  github: GitHub,
  failed: Check[],
  all: Check[],
): Promise<string> {
  // One failure in a matrix cancels its siblings, whose logs say nothing.
  const isCancelled = (check: Check) => Number(check.result === 'cancelled');
  const ordered = failed.toSorted((a, b) => isCancelled(a) - isCancelled(b));

  const sections = ordered.slice(0, CHECKS_NAMED).map(async (check, index) => {
    const heading = `Check "${check.name}" ended as ${check.result}.`;
    const { link, text = '' } = index < CHECKS_DETAILED ? await detailOf(github, check) : {};

    return paragraphs([heading, link].join(' ').trim(), text.replace(/^(?=.)/gm, '    '));
  });

  const passed = all.filter(({ state }) => state === 'passed').map(({ name }) => `"${name}"`);
  const more = passed.length > CHECKS_NAMED ? ` and ${passed.length - CHECKS_NAMED} more` : '';

  return paragraphs(
    passed.length > 0 && `These passed: ${passed.slice(0, CHECKS_NAMED).join(', ')}${more}.`,
    ...(await Promise.all(sections)),
  );
}

export async function detailOf(
  github: GitHub,
  check: Check,
): Promise<{ link?: string; text?: string }> {
  const { run, job, url, summary } = check;
  const text = summary?.slice(0, DETAIL_CHARACTERS);
  if (run === undefined || job === undefined) return { link: url, text };

  try {
    const log = upToLastError(plainLog(await logTail(github, job)));
    if (log.length <= DETAIL_CHARACTERS) return { text: log };

    const link = `This is only the end of its log, and the cause may come earlier: ${jobUrl(github, run, job)}`;
    return { link, text: log.slice(-DETAIL_CHARACTERS) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;

    // The failure is worth reporting even if its log has expired or is out of reach.
    return { link: `Its log could not be fetched yet: ${jobUrl(github, run, job)}`, text };
  }
}

/** The rest of a job's log is its clean-up. */
function upToLastError(log: string): string {
  const lines = log.split('\n');
  const lastError = lines.findLastIndex((line) => line.startsWith('##[error]'));

  return (lastError === -1 ? lines : lines.slice(0, lastError + 1)).join('\n').trim();
}
