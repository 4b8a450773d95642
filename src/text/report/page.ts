// What both reports are built of: the page, and the parts that recur on it.

import { createHash } from 'node:crypto';
import { clockTime } from '../figures.js';
import { bytesOf, type Content, type Html, markup } from './html.js';
import { STYLE } from './style.js';

/** What a report is of, and when it was written. */
export interface Origin {
  /** `owner/repo`, or the folder's name in local mode. */
  name: string;
  /** The repository's address on GitHub. */
  url?: string;
  now: string;
}

export interface Section {
  title: string;
  content: Content;
}

export type Tone = 'good' | 'doubt' | 'bad' | 'busy' | 'neutral';

interface Page {
  title: string;
  origin: Origin;
  lead: Content;
  sections: (Section | false | undefined)[];
}

export function page({ title, origin, lead, sections: given }: Page): string {
  const sections = given.filter((section) => !!section);
  const idOf = (section: Section) => section.title.toLowerCase().replace(/\W+/g, '-');

  const digest = createHash('sha256').update(STYLE.source).digest('base64');
  const policy = `default-src 'none'; img-src data:; style-src 'sha256-${digest}'; base-uri 'none'; form-action 'none'`;

  const links = sections.map((each) => markup`<a href="#${idOf(each)}">${each.title}</a>`);
  const parts = sections.map(
    (each) => markup`<section id="${idOf(each)}"><h2>${each.title}</h2>${each.content}</section>`,
  );

  return markup`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${policy}">
      <meta http-equiv="x-dns-prefetch-control" content="off">
      <meta name="referrer" content="no-referrer">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${title} · Shipper</title>
      <link rel="icon" href="data:,">
      <style>${STYLE}</style>
    </head>
    <body>
      <header>
        <p class="brand"><b>Shipper</b> <span>${origin.name}</span></p>
        <nav aria-label="Sections">${links}</nav>
      </header>
      <main>${lead}${parts}</main>
      <footer>Written at ${clockTime(origin.now)}. All times are UTC.</footer>
    </body>
    </html>
  `.source;
}

export function badge(tone: Tone, text: Content): Html {
  return markup`<span class="badge ${tone}">${text}</span>`;
}

export function tiles(figures: { label: string; value: Content; note?: Content }[]): Html {
  const each = figures.map(
    ({ label, value, note }) =>
      markup`<div><dt>${label}</dt><dd class="value">${value}</dd>${!!note && markup`<dd>${note}</dd>`}</div>`,
  );
  return markup`<dl class="tiles">${each}</dl>`;
}

export function fold(summary: Content, content: Content, { open = false } = {}): Html {
  return markup`<details${open && markup` open`}><summary>${summary}</summary><div class="folded">${content}</div></details>`;
}

export function aside(content: Content): Html {
  return markup`<p class="aside">${content}</p>`;
}

/** Short, since the footer gives the zone. */
export function time(at: string): Html {
  return markup`<time datetime="${at}">${at.slice(0, 10)} ${at.slice(11, 16)}</time>`;
}

/** The facts that are there, with a dot between them. */
export function facts(...all: Content[]): Html {
  const present = all.filter(Boolean);
  return markup`<span class="facts">${present.map((fact, index) => [index > 0 && ' · ', fact])}</span>`;
}

export function count(number: number): string {
  return String(Math.round(number)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** A share of a report's size. What does not fit is counted, so that the report can say so. */
export class Room {
  leftOut = 0;

  constructor(private bytes: number) {}

  take(content: Html): Html {
    const size = bytesOf(content);
    if (size <= this.bytes) {
      this.bytes -= size;
      return content;
    }

    this.leftOut += 1;
    return aside('Left out, to keep this report small.');
  }
}
