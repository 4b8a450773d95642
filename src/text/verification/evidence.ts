// The evidence that leads a pull request: a few lines for a phone, and the rest folded. What it
// returns is safe to post as it is.

import type { Demo, DemoRun, Verification } from '../../core/verification/verification.js';
import { shortSha } from '../figures.js';
import { code, paragraphs, startOf } from '../markdown.js';
import { neutraliseForGit } from '../neutralise.js';
import { withoutInvisible } from '../page/invisible.js';
import { demoHeading, detailsOf } from './details.js';
import { comparedWith, LABELS, MARKS, summaryOf } from './summary.js';

const CHARACTERS = 18_000;

/** Lists and outputs are cut ever shorter until the whole fits. */
const LIST_LENGTHS = [30, 10, 3, 1];
const OUTPUT_CHARACTERS_PER_ITEM = 70;

/** By name, since git would show the number of a numeric entity as a link to an issue. */
const ENTITIES: Record<string, string> = {
  ...{ '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' },
  ...{ '@': '&commat;', '#': '&num;', '[': '&lsqb;', '://': '&colon;//', '\n': '<br>' },
};

const HEADING = /^\*\*Shipper measured [\da-f]{7}\*\*( against [\da-f]{7})?:$/;
const LINE = new RegExp(
  `^- (${Object.values(MARKS).join('|')}) \\*\\*(${Object.values(LABELS).join('|')}):\\*\\* `,
);
const FOLD =
  /^<details>\n<summary>(What Shipper ran|The agent's demos)\b.*<\/summary>\n.*\n<\/details>$/;

export interface EvidenceOptions {
  /** Where a file of a commit can be seen. Without it, pictures are only named. */
  pictureUrl?: (commit: string, file: string) => string;
}

export function evidence(verification: Verification, options: EvidenceOptions = {}): string {
  const { revision } = verification;
  const lines = summaryOf(verification, (text) => code(withoutInvisible(text) || ' ')).map(
    ({ mark, label, text }) => `- ${MARKS[mark]} **${LABELS[label]}:** ${text}.`,
  );

  const folds = LIST_LENGTHS.map((most) =>
    paragraphs(demosFold(verification, options, most), detailsFold(verification, most)),
  );

  return paragraphs(
    `**Shipper measured ${shortSha(revision)}**${comparedWith(verification)}:`,
    neutraliseForGit(lines.join('\n')),
    folds.find(({ length }) => length <= CHARACTERS),
  );
}

/** Whether a block of a description is one that `evidence` wrote, for any commit. */
export function isEvidenceBlock(block: string): boolean {
  return (
    HEADING.test(block) || FOLD.test(block) || block.split('\n').every((line) => LINE.test(line))
  );
}

/** HTML on one line: Markdown is not read in it, and it stays one block of the description. */
function fold(summary: string, html: string): string {
  return html && `<details>\n<summary>${summary}</summary>\n${html}\n</details>`;
}

function escaped(text: string): string {
  const visible = withoutInvisible(text.replace(/\r\n?/g, '\n'));
  return visible.replace(/[&<>"@#[\n]|:\/\//g, (found) => ENTITIES[found] ?? '');
}

function inCode(text: string): string {
  return `<code>${escaped(text)}</code>`;
}

function detailsFold(verification: Verification, most: number): string {
  const sections = detailsOf(verification, inCode, most).map(({ title, items }) => {
    const list = items.map((item) => `<li>${item}</li>`).join('');
    return `<p><b>${title}</b></p><ul>${list}</ul>`;
  });

  return fold('What Shipper ran, in detail', sections.join(''));
}

function demosFold(
  { demos, picturesCommit }: Verification,
  { pictureUrl }: EvidenceOptions,
  most: number,
) {
  function block(text: string): string {
    const start = startOf(text, most * OUTPUT_CHARACTERS_PER_ITEM);
    return text && `<pre>${escaped(start)}${start === text ? '' : '…'}</pre>`;
  }

  // A picture does not show in an email, or everywhere in a private repository. Its link does.
  function picture({ name, file }: DemoRun['pictures'][number]): string {
    const url = picturesCommit && pictureUrl?.(picturesCommit, file);
    if (!url) return `<p>A picture: ${inCode(name)}</p>`;

    return `<p><img src="${url}?raw=true" alt="${escaped(name)}"><br><a href="${url}">${inCode(name)}</a></p>`;
  }

  function side(name: 'Before' | 'After', run: DemoRun): string {
    const shown = block(run.output) + run.pictures.map(picture).join('');
    return `<p>${demoHeading(name, run)}:</p>${shown || '<p>No output.</p>'}`;
  }

  const shown = demos.map(
    ({ title, command, before, after }: Demo) =>
      `<p><b>${inCode(title)}</b></p>${block(`$ ${command}`)}${side('Before', before)}${side('After', after)}`,
  );
  return fold("The agent's demos: its commands, run by Shipper", shown.join(''));
}
