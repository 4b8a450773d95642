// What a job shows. Issues and agents write much of it, so none of it may act on the runner.

import * as core from '@actions/core';
import type { IssueRecord } from '../core/record/record.js';
import { messageOf } from '../core/refusal.js';
import { paragraphs, startOf } from '../text/markdown.js';
import { statusText } from '../text/status.js';

/** GitHub drops a summary of more than 1 MiB, and a character can take three bytes. */
const SUMMARY_CHARACTERS = 200_000;

/** Of one section. A flood would make the page too slow to read, and bury what follows. */
const SECTION_CHARACTERS = 1_000_000;
const SECTION_IS_FULL =
  '[The rest is left out here. `shipper logs` has it when the job has ended.]';

let section = { title: '', room: 0, isOpen: false };

/** Outside any fold, so that it is seen at a glance. */
export function print(text: string): void {
  closeFold();
  core.info(inert(text));
}

/** The runner cannot nest folds, so a section that `print` interrupts goes on in a second one. */
export function printFolded(text: string, title: string): void {
  if (title !== section.title) {
    closeFold();
    section = { title, room: SECTION_CHARACTERS, isOpen: false };
  }
  if (section.room < 0) return;

  if (!section.isOpen) core.startGroup(withoutOldCommands(title));
  section.isOpen = true;

  core.info(inert(startOf(text, section.room).replace(/\r?\n$/, '')));
  section.room -= text.length;
  if (section.room < 0) core.info(SECTION_IS_FULL);
}

function closeFold(): void {
  if (section.isOpen) core.endGroup();
  section.isOpen = false;
}

/** The runner obeys a line that starts with `::`. A carriage return also starts a line. */
function inert(text: string): string {
  return `| ${withoutOldCommands(text).replace(/\r\n?|\n/g, '\n| ')}`;
}

/** It obeys `##[` anywhere in a line. */
function withoutOldCommands(text: string): string {
  return text.replaceAll('##[', '## [');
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
