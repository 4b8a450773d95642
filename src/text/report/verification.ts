// The verification in the words of the pull request's evidence, with the demos' pictures in the page.

import type { Demo, DemoRun, Verification } from '../../core/verification/verification.js';
import { shortSha } from '../figures.js';
import { code } from '../markdown.js';
import { demoHeading, detailsOf } from '../verification/details.js';
import { comparedWith, LABELS, summaryOf } from '../verification/summary.js';
import { type Html, inline, markup } from './html.js';
import { aside, badge, fold, type Room } from './page.js';

/** The content of each in base64, by its file. */
export type Pictures = Map<string, string>;

const quote = (text: string) => code(text || ' ');

export function verificationHtml(
  verification: Verification,
  pictures: Pictures,
  rooms: Record<'picture' | 'message', Room>,
): Html {
  const lines = summaryOf(verification, quote).map(
    ({ mark, label, text }) =>
      markup`<dt>${badge(mark, LABELS[label])}</dt><dd>${inline(text.replace(/^[a-z]/, (first) => first.toUpperCase()))}.</dd>`,
  );
  const details = detailsOf(verification, quote).map(
    ({ title, items }) =>
      markup`<h3>${title}</h3><ul class="plain">${items.map((item) => markup`<li>${inline(item)}</li>`)}</ul>`,
  );

  function picture(side: string, { name, file }: DemoRun['pictures'][number]): Html {
    const content = pictures.get(file);
    if (!content) return aside(markup`The picture <code>${name}</code> could not be fetched.`);

    const type = file.endsWith('.png') ? 'png' : 'jpeg';
    return rooms.picture.take(
      markup`<figure><img src="data:image/${type};base64,${content}" alt="${side}: ${name}"><figcaption>${name}</figcaption></figure>`,
    );
  }

  const side = (name: 'Before' | 'After', run: DemoRun) => markup`<div class="stack">
    <h4>${demoHeading(name, run)}</h4>
    ${run.output ? markup`<pre>${run.output}</pre>` : run.pictures.length === 0 && aside('No output.')}
    ${run.pictures.map((each) => picture(name, each))}
  </div>`;

  const demo = ({ title, command, before, after }: Demo) => markup`<div class="card">
    <h3>Demo: ${title}</h3>
    <pre>$ ${command}</pre>
    <div class="pair">${side('Before', before)}${side('After', after)}</div>
  </div>`;

  return markup`<div class="card">
      ${aside(`Shipper measured ${shortSha(verification.revision)}${comparedWith(verification)}.`)}
      <dl class="measured">${lines}</dl>
      ${details.length > 0 && fold('What Shipper ran, in detail', rooms.message.take(markup`${details}`))}
    </div>
    ${verification.demos.map(demo)}`;
}
