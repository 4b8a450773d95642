// Reads a comment as commands, answers or a note. It takes only what is certain, and leaves the
// rest to the agent: docs/talking.md gives the rules.

import type { Command } from '../../core/commands/commands.js';
import { LIMITS } from '../../core/limits.js';
import { markerOf } from '../marker.js';
import { readRecommended } from './answers.js';
import { classifyLines } from './classify.js';
import { type CommandLine, readCommandLine } from './command-line.js';
import { readCommandLines } from './continuation.js';
import { nestsTooDeeply } from './depth.js';
import { isNew, type Line, textOf } from './lines.js';
import { mentionsShipper } from './mentions-shipper.js';
import { plain } from './plain.js';
import { noteOf, quotationReader } from './quoted.js';
import { readWords } from './read-words.js';
import type { Reading, ReplyContext, WordsReading } from './reading.js';
import { isPleasantry } from './small-talk.js';
import * as refusals from './refusals.js';

export type { Reading, ReplyContext } from './reading.js';

const RECOMMENDED = /^\W*(all )?recommended[^\w?]*$/i;

/** What comes along when a line is copied or piped from a terminal. */
const COLOUR = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]*m`, 'g');

const NOT_FOR_SHIPPER = ignored('It is not meant for Shipper.');

export function readReply(body: string, context: ReplyContext): Reading {
  if (markerOf(body.trimStart())) return ignored("It is one of Shipper's own comments.");

  if (body.length > LIMITS.replyCharacters) return unread(refusals.TOO_LONG, body, context);
  if (nestsTooDeeply(body)) return unread(refusals.TOO_DEEP, body, context);

  const { lines, parsed } = readCommandLines(
    classifyLines(body.replace(COLOUR, ''), context.ownComments),
  );
  if (!lines.some(isNew)) return ignored('It has no new words.');

  const commands = new Map<string, Command>();

  // One mistake refuses the whole comment, so that no half of it runs.
  for (const [index, one] of parsed.entries()) {
    if (one?.kind === 'mistake') return refusals.refused(one.reason);
    if (one?.kind !== 'command') continue;
    if (lines[index]?.lazy) return refusals.INSIDE_QUOTATION;

    commands.set(JSON.stringify(one.command), one.command);
  }

  const isBareMention = parsed.some(isMention) && !withoutCommands(lines, parsed).some(isNew);
  if (isBareMention && commands.size === 0) {
    return { outcome: 'command', commands: [{ verb: 'help' }] };
  }

  const reading = readRest(lines, parsed, context);
  if (commands.size === 0) return reading ?? NOT_FOR_SHIPPER;

  const also = parsed.some(isForAgent) ? reading : besideCommands(reading, lines, parsed);
  return { outcome: 'command', commands: [...commands.values()], ...(also && { also }) };
}

/** The new words of a comment, verbatim, less `/shipper answer` or `/shipper note`. */
export function newWords(body: string, ownComments: string[]): string {
  const lines = classifyLines(body, ownComments);

  return textOf(
    lines.map((line) => {
      const parsed = readCommandLine(line);
      return isForAgent(parsed) ? { ...line, text: parsed.words } : line;
    }),
  );
}

/** The new words of a comment on its lines that are no command. One that cannot be parsed is whole. */
export function wordsBesideCommands(body: string, ownComments: string[]): string {
  if (body.length > LIMITS.replyCharacters || nestsTooDeeply(body)) return body;

  const lines = classifyLines(body, ownComments);
  return textOf(lines.filter((line) => readCommandLine(line)?.kind !== 'command'));
}

/** Reads what is left of the comment without its commands. */
function readRest(
  lines: Line[],
  parsed: (CommandLine | undefined)[],
  context: ReplyContext,
): WordsReading | undefined {
  const rest = withoutCommands(lines, parsed);
  const isEmpty = !rest.some(isNew);

  const has = (kind: CommandLine['kind']) => parsed.some((one) => one?.kind === kind);
  const note = () => ({ outcome: 'note' as const, note: noteOf(rest, quotationReader(context)) });

  if (has('note')) return isEmpty ? refusals.EMPTY_NOTE : note();
  if (has('ask')) return isEmpty ? refusals.EMPTY_QUESTION : { ...note(), onlyAsks: true };

  if (has('words') && !has('answer') && !isEmpty) {
    if (isListening(context)) return readWords(rest, { ...context, asked: true }, false) ?? note();
    return isPleasantry(textOf(rest)) ? undefined : (lateAnswers(rest, context) ?? note());
  }

  if (!has('answer')) {
    if (isEmpty) return undefined;
    return isListening(context) ? readWords(rest, context, false) : lateAnswers(rest, context);
  }

  const live = context.questions.filter(({ state }) => state !== 'closed');
  const isExpected = isListening(context) || hasAssumption(context);
  if (!isExpected || (isEmpty && live.length === 0)) return refusals.NOTHING_ASKED;

  if (RECOMMENDED.test(plain(textOf(rest)))) return readRecommended(undefined, context);

  if (parsed.some(takesRecommended)) {
    return readRecommended(
      isEmpty ? undefined : readWords(rest, { ...context, asked: true }, false),
      context,
    );
  }

  return isEmpty ? refusals.emptyAnswer(live) : readWords(rest, context, true);
}

function lateAnswers(lines: Line[], context: ReplyContext): WordsReading | undefined {
  const reading = hasAssumption(context) ? readWords(lines, context, false) : undefined;
  return reading?.outcome === 'answers' ? reading : undefined;
}

function hasAssumption({ questions }: ReplyContext): boolean {
  return questions.some(({ state }) => state === 'assumed');
}

/** Beside a command, answers still count, and so do the words after one that starts work. */
function besideCommands(
  reading: WordsReading | undefined,
  lines: Line[],
  parsed: (CommandLine | undefined)[],
): WordsReading | undefined {
  if (reading?.outcome === 'answers' || reading?.outcome === 'refused') return reading;

  const start = parsed.findIndex((one) => one?.kind === 'command' && one.words !== undefined);
  const note = start < 0 ? '' : textOf(withoutCommands(lines.slice(start), parsed.slice(start)));

  // Words that stand only above a command are talk, unless they take up a question.
  const isAboutQuestions = /^(> Question|\W*q?\d)/i.test(reading?.note ?? '');
  if (isAboutQuestions) return reading;

  return note ? { outcome: 'note', note } : undefined;
}

function withoutCommands(lines: Line[], parsed: (CommandLine | undefined)[]): Line[] {
  return lines.flatMap((line, index): Line[] => {
    const one = parsed[index];
    if (!one) return [line];

    const words = one.kind === 'mistake' ? undefined : one.words;
    if (!words?.trim() || takesRecommended(one)) return [];

    // The command hid a first item from the parser, which starts the list on the next line.
    const list = lines[index + 1]?.list;
    return [{ text: words, kind: 'prose', list, commanded: one.kind === 'answer' }];
  });
}

function unread(refusal: Reading, body: string, context: ReplyContext): Reading {
  const mayAnswer = isListening(context) && (context.asked || /^\W{0,4}q?\d/i.test(body));
  return mayAnswer || mentionsShipper(body) ? refusal : NOT_FOR_SHIPPER;
}

function isForAgent(
  parsed?: CommandLine,
): parsed is Exclude<CommandLine, { kind: 'command' | 'mistake' }> {
  return parsed !== undefined && parsed.kind !== 'command' && parsed.kind !== 'mistake';
}

function isMention(parsed?: CommandLine): boolean {
  return parsed?.kind === 'words';
}

function takesRecommended(parsed?: CommandLine): boolean {
  return parsed?.kind === 'answer' && RECOMMENDED.test(plain(parsed.words));
}

function isListening({ listening, questions }: ReplyContext): boolean {
  return listening || questions.some(({ state }) => state === 'open');
}

function ignored(reason: string): Reading {
  return { outcome: 'ignored', reason };
}
