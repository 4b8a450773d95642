// The log of one holder, free of secrets. Each event goes to a file of events, and as text to a
// file for people and to whoever follows the work.

import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../core/limits.js';
import { OUTCOME_FILES } from '../core/runs/outcome.js';
import { shortened, startOf } from '../text/markdown.js';
import type { SessionEvent } from '../text/session/events.js';
import { logText } from '../text/session/log-text.js';
import type { Job } from './job.js';
import { openLogFile } from './log-file.js';
import { Redactor } from './redactor.js';
import { redact } from './secrets.js';

interface SessionLog {
  /** A program's output, in pieces of any size. */
  write: (text: string) => void;
  /** Pass its texts whole: half of a secret would not be recognised. */
  add: (event: SessionEvent) => void;
  /** A line of Shipper's own. */
  say: (line: string) => void;
  /** Call it between programs. A section that gets no output does not appear in the text. */
  startSection: (title: string) => void;
  close: () => void;
}

const TITLE_CHARACTERS = 120;

/** Of each text in an event. Past these, its middle is left out. */
const TEXT_CHARACTERS = 64_000;
const PROMPT_CHARACTERS = 400_000;

export function openSessionLog(
  folder: string,
  secrets: string[],
  follower: Pick<Job, 'onProgress' | 'onOutput'> = {},
  maxBytes: number = LIMITS.logBytes,
): SessionLog {
  const events = openLogFile(join(folder, OUTCOME_FILES.events), maxBytes, {
    notice: (bytes) => eventLine({ type: 'cut', bytes }),
    wholeLines: true,
  });
  const file = openLogFile(join(folder, OUTCOME_FILES.log), maxBytes, {
    notice: (bytes) => logText({ type: 'cut', bytes }),
  });

  const redactor = new Redactor(secrets);
  let section = 'output';
  let unwrittenHeading = '';

  function keep(event: SessionEvent): void {
    events.write(eventLine(event));
    const text = logText(event);

    if (event.type === 'section') {
      section = event.title;
      unwrittenHeading = text;
    } else if (event.type === 'note') {
      file.write(text);
      follower.onProgress?.(event.text);
    } else if (text) {
      file.write(unwrittenHeading + text);
      unwrittenHeading = '';
      follower.onOutput?.(text, section);
    }
  }

  function keepOutput(text: string): void {
    if (text) keep({ type: 'output', text });
  }

  // These pass the redactor by, which may be holding the first half of a program's secret.
  function add(event: SessionEvent): void {
    const limit = event.type === 'prompt' ? PROMPT_CHARACTERS : TEXT_CHARACTERS;
    keep(mapTexts(event, (text) => withoutMiddle(redact(text, secrets), limit)));
  }

  return {
    write: (text) => keepOutput(redactor.write(text)),
    add,
    say: (text) => add({ type: 'note', text }),

    startSection(title) {
      keepOutput(redactor.end());
      keep({ type: 'section', title: shortened(redact(title, secrets), TITLE_CHARACTERS) });
    },

    close() {
      keepOutput(redactor.end());
      events.close();
      file.close();
    },
  };
}

/** For a log that is closed already. The text must hold no secret. */
export function appendNote(folder: string, text: string): void {
  const note = { type: 'note', text } as const;

  mkdirSync(folder, { recursive: true });
  appendFileSync(join(folder, OUTCOME_FILES.events), eventLine(note));
  appendFileSync(join(folder, OUTCOME_FILES.log), logText(note));
}

function eventLine(event: SessionEvent): string {
  return `${JSON.stringify({ at: new Date().toISOString(), ...event })}\n`;
}

function mapTexts(event: SessionEvent, change: (text: string) => string): SessionEvent {
  const texts = Object.entries(event).flatMap(([name, value]) =>
    typeof value === 'string' ? [[name, change(value)] as const] : [],
  );
  return { ...event, ...Object.fromEntries(texts) };
}

function withoutMiddle(text: string, limit: number): string {
  if (text.length <= limit) return text;

  const start = startOf(text, limit / 2);
  const end = text.slice(-limit / 2).replace(/^\p{Surrogate}/u, '');
  return `${start}\n… ${text.length - start.length - end.length} characters left out …\n${end}`;
}
