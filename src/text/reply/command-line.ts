// One line that starts with `/shipper`.

import { closest, distance } from 'fastest-levenshtein';
import type { Command } from '../../core/command.js';
import { STAGES } from '../../core/stages.js';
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
const VERB = /^(force[-_ ]?stop\b|-{0,2}[^\s:,.!;]*)[:,]?\s*/i;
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
      return forceStop(isBare ? [] : argumentsOf(rest));

    case 'unlock':
      return unlock(isBare ? [] : argumentsOf(rest));

    case 'reset':
      return reset(argumentsOf(rest));

    case 'retract':
      return retract(argumentsOf(rest));

    default:
      return unknown(verb);
  }
}

/** Flags lose their dashes, of which phones make one long dash, and values lose their quotes. */
function argumentsOf(rest: string): string[] {
  return rest
    .replace(/[`"'<>]|[.!]$/g, '')
    .replace(/\b(dry|pr) (?=run|open|reviewed)/g, '$1-')
    .split(/[\s=]+/)
    .map((word) => word.replace(/^-+/, ''))
    .filter((word) => word !== '' && word !== 'please');
}

function forceStop(words: string[]): CommandLine {
  const [token, ...extra] = words.filter((word) => word !== 'token');

  if (token === undefined) return command({ verb: 'force-stop' });
  if (extra.length === 0 && /^[a-z\d-]+$/.test(token))
    return command({ verb: 'force-stop', token });

  return mistake(
    '`/shipper force-stop` takes only the token from its preview. Alone, it shows one.',
  );
}

function unlock(words: string[]): CommandLine {
  if (words.some((word) => word !== 'abandon')) {
    return mistake('Write `/shipper unlock` or `/shipper unlock --abandon`.');
  }

  return command({ verb: 'unlock', abandon: words.length > 0 });
}

function reset(words: string[]): CommandLine {
  const [name = '', ...extra] = words.filter((word) => word !== 'to' && word !== 'dry-run');
  const stage = STAGES.find((known) => known === name);

  if (stage && extra.length === 0) {
    return command({ verb: 'reset', stage, dryRun: words.includes('dry-run') });
  }

  const example = STAGES.find((known) => known.startsWith(name)) ?? closest(cut(name), STAGES);

  return mistake(
    `\`/shipper reset\` takes one stage and optionally \`--dry-run\`, as in ` +
      `\`/shipper reset ${example}\`. The stages are ${STAGES.join(', ')}.`,
  );
}

function retract(words: string[]): CommandLine {
  const [, issue, label] = /^(?:s?#(\d+)\/|[#q])?(n?\d+)$/.exec(words.join(' ')) ?? [];

  if (label === undefined) {
    return mistake('`/shipper retract` takes one decision, as in `/shipper retract 3` or `n1`.');
  }

  return command({ verb: 'retract', decision: issue ? `S#${issue}/${label}` : label });
}

function unknown(verb: string): CommandLine {
  const nearest = closest(cut(verb), VERBS);
  const named = /^[\p{L}-]{1,30}$/u.test(verb) ? `\`${verb}\`` : 'That';

  const advice =
    distance(cut(verb), nearest) <= Math.min(2, verb.length / 2) || verb.startsWith(nearest)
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

/** No name is longer, and comparing spellings is slow on long words. */
function cut(word: string): string {
  return word.slice(0, 30);
}

function command(value: Command): CommandLine {
  return { kind: 'command', command: value };
}

function mistake(reason: string): CommandLine {
  return { kind: 'mistake', reason };
}
