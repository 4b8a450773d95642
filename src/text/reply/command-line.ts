// One line that starts with `/shipper` or `@shipper`.

import { closest, distance } from 'fastest-levenshtein';
import {
  argumentsOf,
  type Command,
  commandOf,
  type CommandVerb,
  isCommandVerb,
  rowOf,
  type Verb,
  verbsOn,
} from '../../core/commands/commands.js';
import { readArguments } from './command-arguments.js';
import type { Line } from './lines.js';
import { ROUGH_NAME } from './mentions-shipper.js';
import { plain } from './plain.js';

export type CommandLine =
  /** `words` is what follows on the line, verbatim. */
  | { kind: 'command'; command: Command; words?: string }
  /** `words` follow `@shipper`, and are no command. */
  | { kind: 'answer' | 'note' | 'ask' | 'words'; words: string }
  | { kind: 'mistake'; reason: string };

/** What is surely meant, though it is no command's name. */
const SLIPS = new Map([
  ['', 'help'],
  ['answers', 'answer'],
]);

/** Many scripts put no space after a name, and GitHub ends a mention there too. */
const AFTER_NAME = String.raw`[:,.!?、]?(?:\s+|$|(?=[^\p{ASCII}\p{sc=Latin}]))`;

const NAME = new RegExp(String.raw`^\s*/shipper(?:、\s*|${AFTER_NAME})`, 'iu');
const MENTION = new RegExp(
  String.raw`^\s*(?:(?:hi|hey|hello),?\s+)?@shipper(?:\[bot\])?(?:[,;!?、]+\s*|${AFTER_NAME})`,
  'iu',
);
const NEAR_NAME = new RegExp(String.raw`^\s*[*_]{0,2}(?:/ ?|[\\@])${ROUGH_NAME}[-:, ]*`, 'i');
const VERB = /^(force[-_ ]?stop\b|-{0,2}[^\s:,.!?;]*)[:,]?\s*/i;
const COURTESY = /^(?:[\s.,!]|\b(?:please|now|thanks|it|this)\b|\p{Extended_Pictographic})*$/iu;

export function readCommandLine({ kind, text, echo }: Line): CommandLine | undefined {
  if (kind !== 'prose' || echo) return undefined;

  const typed = plain(text);
  const name = NAME.exec(typed)?.[0];
  if (name !== undefined) return readAfter(name, text);

  const mention = MENTION.exec(typed)?.[0];
  return mention === undefined ? nearMiss(typed) : readMention(mention, text);
}

/** People write sentences to a name, so "@shipper help me with this" is no call for `help`. */
function readMention(mention: string, text: string): CommandLine {
  const words = text.slice(mention.length);
  const said = readAfter(mention, text);
  const [, ...more] = plain(words).trim().split(/\s+/);

  const row = said.kind === 'command' ? rowOf(said.command.verb) : undefined;
  const dropsWords = row?.otherWords === 'ignored' && !COURTESY.test(more.join(' '));
  const isRequest = row?.opensSentences === true && more.length > 0;
  const isNumbered = said.kind === 'answer' && said.words === words;

  const isSentence =
    said.kind === 'mistake' || dropsWords || isRequest || isNumbered || !words.trim();
  return isSentence ? { kind: 'words', words } : said;
}

function readAfter(name: string, text: string): CommandLine {
  const typed = plain(text);
  const [spelled = '', verb = ''] = VERB.exec(typed.slice(name.length)) ?? [];
  if (/^[q#]?\d/i.test(verb)) return { kind: 'answer', words: text.slice(name.length) };

  const spelling = verb
    .toLowerCase()
    .replace(/^-+/, '')
    .replace(/^force.?stop$/, 'force-stop');
  const words = text.slice(name.length + spelled.length);
  const known = spellings().get(SLIPS.get(spelling) ?? spelling);

  return known ? readVerb(known, words) : unknown(spelling);
}

/** `@shiper stop` and `/shiper stop` are surely attempts, but too far off to act on. */
function nearMiss(typed: string): CommandLine | undefined {
  const name = NEAR_NAME.exec(typed)?.[0];
  if (name === undefined) return undefined;

  const [verb = '', ...rest] =
    typed
      .slice(name.length)
      .toLowerCase()
      .match(/[\w-]+/g) ?? [];
  if (!spellings().has(verb) || (name.includes('@') && rest.length > 0)) return undefined;

  return mistake(
    `To give a command, start the line with exactly \`/shipper\`, as in \`/shipper ${verb}\`.`,
  );
}

/** Each name that a comment may use, and its verb. */
function spellings(): Map<string, Verb> {
  return new Map(verbsOn('comment').map((verb) => [verb, verb]));
}

function readVerb(verb: Verb, words: string): CommandLine {
  if (isCommandVerb(verb)) return readCommand(verb, words);
  return { kind: verb, words };
}

function readCommand(verb: CommandVerb, words: string): CommandLine {
  const { otherWords } = rowOf(verb);
  const all = argumentsOf(verb);
  const rest = plain(words).trim().toLowerCase();
  const isBare = COURTESY.test(rest);
  const hasOption = /^-+[a-z]/.test(rest) || all.some(({ option }) => usesOption(rest, option));

  if (all.some(({ kind }) => kind === 'words')) {
    const text = isBare ? undefined : words.trim();
    if (!text && all.some(({ required }) => required)) return needsWords(verb);

    const given = commandOf(verb, ({ kind }) => (kind === 'words' ? text : undefined));
    return { kind: 'command', command: given, words: '' };
  }

  // A reason may follow, but "stop using tabs" and "pause after the plan" mean something else.
  const isReason = otherWords === 'reason' && /^([.!;(]|-+ )/.test(rest);
  const isNote = otherWords === 'note' && !hasOption;
  const hasArguments = !(isBare || isReason || isNote || otherWords === 'ignored');
  if (hasArguments && all.length === 0) return takesNothing(verb);

  const command = readArguments(verb, hasArguments ? plain(words).trim() : '');
  if (typeof command === 'string') return mistake(command);

  const note = isNote && !isBare ? words : '';
  return { kind: 'command', command, words: otherWords === 'note' ? note : undefined };
}

/** With its dashes anywhere on the line, or without them if only a value follows. */
function usesOption(rest: string, option?: string): boolean {
  return !!option && new RegExp(String.raw`\s-+${option}\b|^${option} \S+$`).test(rest);
}

function unknown(verb: string): CommandLine {
  const nearest = closest(cut(verb), [...spellings().keys()]);
  const isScrambled = sorted(cut(verb)) === sorted(nearest);
  const named = /^[\p{L}-]{1,30}$/u.test(verb) ? `\`${verb}\`` : 'That';

  const slips = (verb.length > 5 ? 2 : 1) + Number(isScrambled);
  const isClose = distance(cut(verb), nearest) <= slips || verb.startsWith(nearest);

  const advice = isClose
    ? `Did you mean \`/shipper ${nearest}\`?`
    : '`/shipper help` lists them, and `/shipper note <words>` passes words to the agent.';

  return mistake(`${named} is not one of my commands. ${advice}`);
}

function needsWords(verb: string): CommandLine {
  return mistake(`Put your words after \`/shipper ${verb}\`, on the same line.`);
}

function takesNothing(verb: string): CommandLine {
  return mistake(
    `I could not tell what the words after \`/shipper ${verb}\` should change. ` +
      'Put the command alone on its line, or write `/shipper note <words>` to tell the agent.',
  );
}

function sorted(word: string): string {
  return word.split('').sort().join('');
}

/** No name is longer, and comparing spellings is slow on long words. */
function cut(word: string): string {
  return word.slice(0, 30);
}

function mistake(reason: string): CommandLine {
  return { kind: 'mistake', reason };
}
