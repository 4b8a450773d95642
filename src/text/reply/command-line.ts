// One line that starts with `/shipper`.

import { closest, distance } from 'fastest-levenshtein';
import type { Command } from '../../core/command.js';
import { forceStop, reset, retract, unlock } from './command-arguments.js';
import type { Line } from './lines.js';
import { ROUGH_NAME } from './mentions-shipper.js';
import { plain } from './plain.js';

export type CommandLine =
  /** `words` is what follows on the line, verbatim. */
  | { kind: 'command'; command: Command; words?: string }
  | { kind: 'answer' | 'note'; words: string }
  | { kind: 'mistake'; reason: string };

const VERBS = [
  ...['groom', 'advance', 'ship', 'merge', 'pause', 'resume', 'stop', 'force-stop', 'unlock'],
  ...['reset', 'retract', 'status', 'sync', 'help', 'answer', 'note', 'ask'],
];

const NAME = /^\s*\/shipper(?:[:,.!?]?(?:\s+|$))/i;
const NEAR_NAME = new RegExp(String.raw`^\s*[*_]{0,2}(?:/ ?|[\\@])${ROUGH_NAME}[-:, ]*`, 'i');
const VERB = /^(force[-_ ]?stop\b|-{0,2}[^\s:,.!?;]*)[:,]?\s*/i;
const COURTESY = /^(?:[\s.,!]|\b(?:please|now|thanks|it|this)\b|\p{Extended_Pictographic})*$/iu;

export function readCommandLine({ kind, text, echo }: Line): CommandLine | undefined {
  if (kind !== 'prose' || echo) return undefined;

  const typed = plain(text);
  const name = NAME.exec(typed)?.[0];
  if (name === undefined) return nearMiss(typed);

  const [spelled = '', verb = ''] = VERB.exec(typed.slice(name.length)) ?? [];
  if (/^[q#]?\d/i.test(verb)) return { kind: 'answer', words: text.slice(name.length) };

  const spelling = verb.toLowerCase().replace(/^-+/, '');
  const words = text.slice(name.length + spelled.length);

  return readVerb(spelling.replace(/^force.?stop$/, 'force-stop'), words);
}

/** `@shipper stop` and `/shiper stop` are surely attempts, but too far off to act on. */
function nearMiss(typed: string): CommandLine | undefined {
  const name = NEAR_NAME.exec(typed)?.[0];
  if (name === undefined) return undefined;

  const [verb = '', ...rest] =
    typed
      .slice(name.length)
      .toLowerCase()
      .match(/[\w-]+/g) ?? [];
  if (!VERBS.includes(verb) || (name.includes('@') && rest.length > 0)) return undefined;

  return mistake(
    `A command starts its line with exactly \`/shipper\`, as in \`/shipper ${verb}\`.`,
  );
}

function readVerb(verb: string, words: string): CommandLine {
  const rest = plain(words).trim().toLowerCase();
  const isBare = COURTESY.test(rest);

  switch (verb) {
    case 'answer':
    case 'answers':
      return { kind: 'answer', words };

    case 'note':
    case 'ask':
      return { kind: 'note', words };

    case 'groom':
    case 'advance':
    case 'ship':
    case 'resume':
      if (/^-+[a-z]/.test(rest)) return takesNothing(verb);
      return { kind: 'command', command: { verb }, words: isBare ? '' : words };

    case '':
      return command({ verb: 'help' });

    case 'help':
    case 'status':
    case 'sync':
      return command({ verb });

    // A reason may follow, but "stop using tabs" and "pause after the plan" mean something else.
    case 'pause':
    case 'stop':
      return isBare || /^([.!;(]|-+ )/.test(rest) ? command({ verb }) : takesNothing(verb);

    case 'merge':
      return isBare ? command({ verb }) : takesNothing(verb);

    case 'force-stop':
      return command(forceStop(isBare ? '' : rest));

    case 'unlock':
      return command(unlock(isBare ? '' : rest));

    case 'reset':
      return command(reset(rest));

    case 'retract':
      return command(retract(rest));

    default:
      return unknown(verb);
  }
}

function unknown(verb: string): CommandLine {
  const nearest = closest(cut(verb), VERBS);
  const isScrambled = sorted(cut(verb)) === sorted(nearest);
  const named = /^[\p{L}-]{1,30}$/u.test(verb) ? `\`${verb}\`` : 'That';

  const slips = (verb.length > 5 ? 2 : 1) + Number(isScrambled);
  const isClose = distance(cut(verb), nearest) <= slips || verb.startsWith(nearest);

  const advice = isClose
    ? `Did you mean \`/shipper ${nearest}\`?`
    : '`/shipper help` lists them, and `/shipper note <words>` passes words to the agent.';

  return mistake(`${named} is not one of my commands. ${advice}`);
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

function command(value: Command | string): CommandLine {
  return typeof value === 'string' ? mistake(value) : { kind: 'command', command: value };
}

function mistake(reason: string): CommandLine {
  return { kind: 'mistake', reason };
}
