// The words of `review` and `fix` run on over the lines below them, as far as the next command.

import { argumentsOf } from '../../core/commands/commands.js';
import { type CommandLine, readCommandLine } from './command-line.js';
import { type Line, textOf } from './lines.js';

/** Each line with the command that it is, less the lines that have become a command's words. */
export function readCommandLines(all: Line[]) {
  const read = all.map(readCommandLine);
  const lines: Line[] = [];
  const parsed: (CommandLine | undefined)[] = [];

  for (let index = 0; index < all.length;) {
    const one = read[index];
    const end = takesWords(one) ? nextCommand(read, index + 1) : index + 1;

    lines.push(...all.slice(index, index + 1));
    parsed.push(continued(one, textOf(all.slice(index + 1, end))));
    index = end;
  }
  return { lines, parsed };
}

function takesWords(line: CommandLine | undefined): boolean {
  if (line?.kind !== 'command') return false;
  return argumentsOf(line.command.verb).some(({ key }) => key === 'words');
}

function nextCommand(read: (CommandLine | undefined)[], from: number): number {
  let index = from;
  while (index < read.length && !read[index]) index += 1;
  return index;
}

function continued(line: CommandLine | undefined, below: string): CommandLine | undefined {
  if (line?.kind !== 'command' || !below) return line;

  const first = 'words' in line.command ? line.command.words : undefined;
  const command = { ...line.command, words: first ? `${first}\n${below}` : below };
  return { ...line, command };
}
