// What every verb prints through. Results go to stdout, and all else to stderr.

import { stripVTControlCharacters } from 'node:util';
import picocolors from 'picocolors';
import { resolveIssue } from '../operations/record/find.js';
import { openClone, type Clone } from '../operations/wiring/open-clone.js';
import { forTerminal } from '../text/respell.js';

export type Colors = ReturnType<typeof picocolors.createColors>;

const ERASE_LINE = '\r\u001b[K';

/** Code, a bold lead-in, or a heading. Other stars, as in a glob or a code block, are text. */
const STYLED =
  /^ *```[^]*?^ *```|`([^`\n]+)`|(?<=^ *(?:[A-Z]\. )?)\*\*([^*\s/](?:[^*\n]*[^*/\n])?)\*\*|^#{1,6} (.+)$/gm;

export class Terminal {
  /** Set by `--json`. */
  json = false;
  /** The issue at hand, so that the commands in a message can be typed as they stand. */
  issue?: number;
  cwd = process.cwd();

  readonly env = process.env;
  readonly colors = colorsFor(process.stdout);
  private readonly errorColors = colorsFor(process.stderr);
  private readonly warnings: string[] = [];
  private hasTicker = false;

  constructor(readonly root: string) {}

  /** Whether there is a person to prompt. */
  get interactive(): boolean {
    return process.stdin.isTTY && process.stdout.isTTY && !this.json;
  }

  openClone(): Promise<Clone> {
    const { cwd, env, root } = this;
    return openClone({ cwd, env, root, warn: (message) => this.warn(message) });
  }

  /** The clone, and the id that a reference means in it. */
  async openIssue(reference: string): Promise<{ clone: Clone; id: number }> {
    const clone = await this.openClone();

    this.issue = await resolveIssue(clone, reference);
    return { clone, id: this.issue };
  }

  /** A verb's one result: `data` with `--json`, and otherwise the Markdown. */
  result(data: object, markdown: string): void {
    const warnings = this.warnings.length > 0 ? this.warnings : undefined;

    if (this.json) console.log(JSON.stringify({ ...data, warnings }, null, 2));
    else this.print(markdown);
  }

  /** The same for a document, of which every character counts. */
  resultAsWritten(data: object, text: string): void {
    if (this.json) this.result(data, text);
    else console.log(printable(text));
  }

  print(markdown: string): void {
    if (!this.json && markdown) console.log(this.styled(markdown, this.colors));
  }

  progress(line: string): void {
    this.clearTicker();
    if (!this.json) console.error(this.errorColors.dim(this.plain(line)));
  }

  /** A line that the next output replaces. Without a terminal there is none. */
  ticker(line: string): void {
    if (this.json || !process.stderr.isTTY) return;

    this.clearTicker();
    process.stderr.write(
      this.errorColors.dim(printable(line).slice(0, process.stderr.columns - 8)),
    );
    this.hasTicker = true;
  }

  clearTicker(): void {
    if (this.hasTicker) process.stderr.write(ERASE_LINE);
    this.hasTicker = false;
  }

  warn(message: string): void {
    this.clearTicker();
    this.warnings.push(this.spelled(message));
    console.error(
      `${this.errorColors.yellow('warning:')} ${this.styled(message, this.errorColors)}`,
    );
  }

  fail(code: string, message: string): void {
    if (this.json) this.result({ error: { code, message: this.spelled(message) } }, '');
    console.error(`${this.errorColors.red('error:')} ${this.styled(message, this.errorColors)}`);
    process.exitCode = code === 'usage' ? 2 : 1;
  }

  /** With its commands as they are typed here. */
  spelled(markdown: string): string {
    return forTerminal(printable(markdown), this.issue);
  }

  plain(markdown: string): string {
    return this.styled(markdown, picocolors.createColors(false));
  }

  private styled(markdown: string, { bold, cyan, isColorSupported }: Colors): string {
    return this.spelled(markdown).replace(
      STYLED,
      (whole, code?: string, strong?: string, heading?: string) => {
        if (code) return isColorSupported ? cyan(code) : whole;
        if (strong) return bold(strong);
        return heading && isColorSupported ? bold(heading) : whole;
      },
    );
  }
}

/** Agents and strangers write much of what is printed, and must not steer the terminal. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(/(?![\n\t])\p{Cc}/gu, '');
}

function colorsFor(stream: NodeJS.WriteStream): Colors {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const isForced = !!FORCE_COLOR && FORCE_COLOR !== '0';

  return picocolors.createColors(!NO_COLOR && (isForced || (stream.isTTY && TERM !== 'dumb')));
}
