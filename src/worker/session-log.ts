// The log of one holder, free of secrets. It goes to a file, and to whoever follows the work.

import { LIMITS } from '../core/limits.js';
import { shortened } from '../text/markdown.js';
import type { Job } from './job.js';
import { openLogFile } from './log-file.js';
import { Redactor } from './redactor.js';
import { redact } from './secrets.js';

interface SessionLog {
  /** A program's output, in pieces of any size. */
  write: (text: string) => void;
  /** A line of Shipper's own. */
  say: (line: string) => void;
  /** Call it between programs. A section that gets no output does not appear. */
  startSection: (title: string) => void;
  close: () => void;
}

const TITLE_CHARACTERS = 120;

export function openSessionLog(
  path: string,
  secrets: string[],
  follower: Pick<Job, 'onProgress' | 'onOutput'> = {},
  maxBytes: number = LIMITS.logBytes,
): SessionLog {
  const file = openLogFile(path, maxBytes);
  const redactor = new Redactor(secrets);
  let section = 'output';
  let unwrittenHeading = '';

  function show(text: string): void {
    if (!text) return;

    file.write(unwrittenHeading + text);
    unwrittenHeading = '';
    follower.onOutput?.(text, section);
  }

  return {
    write: (text) => show(redactor.write(text)),

    // It passes the redactor by, which may be holding the first half of a program's secret.
    say(line) {
      const words = redact(line, secrets);
      file.write(`[shipper] ${words}\n`);
      follower.onProgress?.(words);
    },

    startSection(title) {
      show(redactor.end());
      section = shortened(redact(title, secrets), TITLE_CHARACTERS);
      unwrittenHeading = `--- ${section} ---\n`;
    },

    close() {
      show(redactor.end());
      file.close();
    },
  };
}
