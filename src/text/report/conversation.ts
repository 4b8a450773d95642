// One session as a conversation: the agent's words in full view, and all else folded.

import { dollars, duration, plural, tokenCount } from '../figures.js';
import { shortened } from '../markdown.js';
import type { SessionEvent } from '../session/events.js';
import { bytesOf, type Html, markup, prose } from './html.js';
import { aside, badge, count, facts, fold } from './page.js';
import { type Call, Excerpt, type Passage, passagesOf, type Program } from './passages.js';

export interface Conversation {
  html: Html;
  calls: number;
  /** Whole passages from its middle, and characters from the middle of long texts. */
  leftOut: { passages: number; characters: number };
}

/** Of one text, in a log that is too large to show whole. A program's output may take a fiftieth of the room. */
const SHORT_CHARACTERS = 4000;

const SUMMARY_CHARACTERS = 110;
const CONTEXT_LINES = 3;

const ENDS = { finished: 'Ended', timeout: 'Timed out', stopped: 'Stopped', failed: 'Failed' };

type Cut = (text: string | Excerpt) => string;

/** It takes about `bytes` at most, in the page and in memory. */
export async function conversationOf(
  events: AsyncIterable<SessionEvent>,
  { logBytes, bytes }: { logBytes: number; bytes: number },
): Promise<Conversation> {
  const fits = logBytes < 0.8 * bytes;
  const limit = fits ? Infinity : SHORT_CHARACTERS;
  const outputLimit = Math.max(limit, 2 * Math.floor(bytes / 100));

  const ends = new Ends(bytes);
  let characters = 0;
  let calls = 0;

  const cut: Cut = (text) => {
    const excerpt = typeof text === 'string' ? new Excerpt(limit).add(text) : text;
    characters += excerpt.leftOut;
    return excerpt.text;
  };

  for await (const passage of passagesOf(events, outputLimit)) {
    if (passage.type === 'tool' && passage.call) calls += 1;
    ends.add(passageHtml(passage, cut));
  }

  const { first, last, dropped } = ends;
  const gap =
    dropped > 0 && markup`<p class="notice">${plural(dropped, 'passage')} left out here.</p>`;

  return {
    html: markup`<div class="conversation">${first}${gap}${last}</div>`,
    calls,
    leftOut: { passages: dropped, characters },
  };
}

/** Keeps the first and the last of many pieces, each end in half of the room. */
class Ends {
  readonly first: Html[] = [];
  readonly last: Html[] = [];
  dropped = 0;
  private used = 0;

  constructor(private readonly bytes: number) {}

  add(piece: Html): void {
    this.used += bytesOf(piece);
    const isEarly = this.used <= this.bytes / 2 && this.last.length + this.dropped === 0;
    (isEarly ? this.first : this.last).push(piece);

    for (let oldest; this.used > this.bytes && (oldest = this.last.shift());) {
      this.used -= bytesOf(oldest);
      this.dropped += 1;
    }
  }
}

function passageHtml(passage: Passage, cut: Cut): Html {
  switch (passage.type) {
    case 'turn':
      return markup`<h4>${passage.title}</h4>`;
    case 'note':
      return markup`<p class="aside typed">${cut(passage.text)}</p>`;
    case 'words':
      return prose(cut(passage.text));
    case 'prompt':
      return fold(
        markup`<span class="row">Prompt ${facts(`${count(passage.text.length)} characters`)}</span>`,
        block(cut(passage.text)),
      );
    case 'tool':
      return callHtml(passage, cut);
    case 'program':
      return programHtml(passage, cut);
    case 'cut':
      return aside(
        passage.bytes === undefined
          ? 'The log reached its limit here.'
          : `${count(passage.bytes)} bytes of it were not kept.`,
      );
    case 'turn_end': {
      const { end, seconds, usage } = passage;
      const tokens = usage.inputTokens + usage.outputTokens;

      return aside(
        facts(
          `${ENDS[end]} after ${duration(seconds)}`,
          tokens > 0 && tokenCount(tokens),
          usage.usd !== undefined && dollars(usage.usd),
        ),
      );
    }
  }
}

function callHtml({ call, edits, result }: Call, cut: Cut): Html {
  const { tool = 'Result', subject = '', isCommand } = call ?? {};
  const short = shortened(subject.slice(0, 2 * SUMMARY_CHARACTERS), SUMMARY_CHARACTERS);

  const changes = edits.map(({ path, before = '', after = '' }) => [
    path !== subject && aside(markup`<code>${path}</code>`),
    [before, after].some(Boolean) && changeHtml(before, after, cut),
  ]);

  return fold(
    markup`<span class="row">
      ${isCommand ? markup`<code>$ ${short}</code>` : markup`<b>${tool}</b> <code>${short}</code>`}
      ${result?.failed && badge('bad', 'failed')}
    </span>`,
    [
      short !== subject && block(cut(subject)),
      changes,
      result?.text ? block(cut(result.text)) : edits.length === 0 && aside('No output.'),
    ],
  );
}

/** Some agents give the whole file, so only a few of the lines around the change are shown. */
function changeHtml(before: string, after: string, cut: Cut): Html {
  const [old, now] = [linesOf(before), linesOf(after)];
  const shorter = Math.min(old.length, now.length);

  let [start, end] = [0, 0];
  while (start < shorter && old[start] === now[start]) start += 1;
  while (start + end < shorter && old.at(-1 - end) === now.at(-1 - end)) end += 1;

  // The signs tell the two sides apart without their colours.
  const signed = (sign: string, lines: string[]) =>
    cut(lines.map((line) => `${sign} ${line}\n`).join(''));
  const removed = signed('-', old.slice(start, old.length - end));
  const added = signed('+', now.slice(start, now.length - end));

  return markup`<pre>${[
    signed(' ', old.slice(0, start).slice(-CONTEXT_LINES)),
    removed && markup`<del>${removed}</del>`,
    added && markup`<ins>${added}</ins>`,
    signed(' ', old.slice(old.length - end).slice(0, CONTEXT_LINES)),
  ]}</pre>`;
}

function linesOf(text: string): string[] {
  return text ? text.replace(/\n$/, '').split('\n') : [];
}

function programHtml({ title, output, exit }: Program, cut: Cut): Html {
  const text = cut(output);

  return fold(
    markup`<span class="row">
      <code>${title}</code> ${exit && [troubleOf(exit), facts(duration(exit.seconds))]}
    </span>`,
    text.trim() ? block(text) : aside('No output.'),
  );
}

function troubleOf({ end, code }: NonNullable<Program['exit']>): Html | false {
  if (end !== 'exited') return badge('doubt', ENDS[end].toLowerCase());
  return code !== 0 && badge('bad', code === undefined ? 'killed' : `exit status ${code}`);
}

function block(text: string): Html {
  return markup`<pre>${text}</pre>`;
}
