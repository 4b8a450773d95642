// The shape of every tool result, and the labelled lines that clients parse.

import { sessionOf } from '../../core/questions/rounds.js';
import type { IssueRecord } from '../../core/record/record.js';
import { nameOf } from '../../core/record/reference.js';
import { oneLine } from '../markdown.js';

export interface Reply {
  text: string;
  /** Ends the text with what `data` has too, such as the questions. */
  ending?: string;
  data: Record<string, unknown>;
  isError?: boolean;
  /** The text that is sent is the structured content, as JSON. */
  asJson?: boolean;
}

type Line = string | false | undefined;

const LABELLED =
  /^(?=(Resolved issue|Status|Session|Run|Batch|Worker message|Questions \(JSON\)|Code):)/gm;

export function lines(...all: Line[]): string {
  return all.filter(Boolean).join('\n');
}

export function heading(record: IssueRecord, status: string, ...more: Line[]): string {
  const { run } = record;
  const session = sessionOf(record);

  return lines(
    `Resolved issue: ${nameOf(record)}: ${oneLine(record.title)}`,
    `Status: ${status}`,
    session && `Session: ${session.id}`,
    run && `Run: ${run.id}`,
    ...more,
  );
}

/** Words from outside, in which no line can pass for one of the labelled ones. */
export function unlabelled(text: string): string {
  return text.replace(LABELLED, '> ');
}
