// The evidence as plain text, for a terminal, an MCP client or a reviewer's prompt.

import type { Demo, DemoRun, Verification } from '../../core/verification/verification.js';
import { shortSha } from '../figures.js';
import { oneLine, paragraphs } from '../markdown.js';
import { withoutInvisible } from '../page/invisible.js';
import { demoHeading, detailsOf } from './details.js';
import { comparedWith, LABELS, MARKS, summaryOf } from './summary.js';

export function terminalEvidence(verification: Verification): string {
  const { revision, demos } = verification;

  const lines = summaryOf(verification, quote).map(
    ({ mark, label, text }) => `${MARKS[mark]} ${LABELS[label]}: ${text}.`,
  );
  const details = detailsOf(verification, quote).map(({ title, items }) =>
    [`${title}:`, ...items.map((item) => `  ${item}`)].join('\n'),
  );

  return paragraphs(
    `Shipper measured ${shortSha(revision)}${comparedWith(verification)}:`,
    lines.join('\n'),
    ...details,
    ...demos.map(demoText),
  );
}

function printable(text: string): string {
  return withoutInvisible(text).replace(/[^\P{Cc}\n\t]/gu, '');
}

function quote(text: string): string {
  return `\`${oneLine(printable(text))}\``;
}

function demoText({ title, command, before, after }: Demo): string {
  const indented = (text: string) => printable(text).replace(/^/gm, '    ');

  const side = (name: 'Before' | 'After', run: DemoRun) => [
    `  ${demoHeading(name, run)}:`,
    ...(run.output ? [indented(run.output)] : []),
    ...run.pictures.map((picture) => `    A picture: ${quote(picture.name)}`),
  ];

  return [
    `The agent's demo ${quote(title)}:`,
    indented(`$ ${command}`),
    ...side('Before', before),
    ...side('After', after),
  ].join('\n');
}
