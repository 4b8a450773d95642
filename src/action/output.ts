// What a job shows. Issues and agents write much of it, so none of it may act on the runner.

import * as core from '@actions/core';
import type { IssueRecord } from '../core/record.js';
import { messageOf } from '../core/refusal.js';
import { paragraphs } from '../text/markdown.js';
import { statusText } from '../text/status.js';

/** GitHub drops a summary of more than 1 MiB, and a character can take three bytes. */
const SUMMARY_CHARACTERS = 200_000;

/** The runner obeys a line that starts with `::`, and `##[` anywhere in a line. */
export function print(text: string): void {
  for (const line of text.split(/\r\n?|\n/)) core.info(`| ${line.replaceAll('##[', '## [')}`);
}

/** Adds a section to the job's summary. That failing is no reason to fail the job. */
export async function summarise(title: string, markdown: string): Promise<void> {
  if (!process.env.GITHUB_STEP_SUMMARY) return;

  // It needs the Markdown parser, which the claim job should not wait for at its start.
  const { neutralise } = await import(/* webpackChunkName: 'github' */ '../text/neutralise.js');
  const section = paragraphs(`### ${title}`, neutralise(markdown.slice(0, SUMMARY_CHARACTERS)));

  await core.summary
    .addRaw(`${section}\n\n`)
    .write()
    .catch((error: unknown) => core.warning(messageOf(error)));
}

/** Puts it in both the log and the summary. */
export async function show(title: string, markdown: string): Promise<void> {
  print(`${title}\n${markdown}`);
  await summarise(title, markdown);
}

export function showStatus(record: IssueRecord): Promise<void> {
  return show(`S#${record.id}`, statusText(record));
}
