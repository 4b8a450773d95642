// The arguments of a command in a comment, as people really type them.

import { closest } from 'fastest-levenshtein';
import type { Argument } from '../../core/commands/command-row.js';
import {
  argumentsOf,
  type Command,
  commandOf,
  type CommandVerb,
  rowOf,
} from '../../core/commands/commands.js';
import { STAGES } from '../../core/pipeline/stages.js';

interface ValueKind {
  /** What to call it in advice. */
  noun: string;
  /** Undefined if the word is no such value. `word` is `typed` in lower case. */
  read(word: string, typed: string): string | undefined;
  /** A right value that is like the wrong one. */
  example?(word: string): string;
  hint?: string;
}

const KINDS: Record<Exclude<Argument['kind'], 'flag' | 'words'>, ValueKind> = {
  stage: {
    noun: 'one stage',
    read: (word) => STAGES.find((stage) => stage === word),
    example: (word) =>
      STAGES.find((stage) => stage.startsWith(word)) ?? closest(word.slice(0, 30), STAGES),
    hint: `The stages are ${STAGES.join(', ')}.`,
  },
  branch: {
    noun: 'one branch',
    read: (_, typed) => (/\p{Cc}/u.test(typed) ? undefined : typed),
  },
  token: {
    noun: 'the token from its preview',
    read: (word) => (/^[a-z\d-]+$/.test(word) ? word : undefined),
    hint: 'Without a token, it shows the preview.',
  },
  decision: {
    noun: 'one decision',
    read(word) {
      const [, issue, label] = /^(?:s?#(\d+)\/|[#q])?(n?\d+)$/.exec(word) ?? [];
      return label && (issue ? `S#${issue}/${label}` : label);
    },
    example: () => '3',
    hint: 'A decision from a note has a label such as `n1`.',
  },
};

/** The command, or advice on how to write it. `rest` follows the verb. */
export function readArguments(verb: CommandVerb, rest: string): Command | string {
  const all = argumentsOf(verb);
  const values = new Map<string, string | boolean>();
  const needed = all.filter(({ required }) => required);
  let [next] = all;

  for (const typed of wordsOf(rest)) {
    const word = typed.toLowerCase();
    const named = all.find(({ option }) => option === word);

    if (named?.kind === 'flag') {
      values.set(named.key, true);
    } else if (named) {
      next = named;
      if (takesNote(verb)) needed.push(named);
    } else {
      const value = next && !values.has(next.key) ? kindOf(next)?.read(word, typed) : undefined;
      if (!next || value === undefined) return advice(verb, rest);

      values.set(next.key, value);
    }
  }

  if (needed.some(({ key }) => !values.has(key))) return advice(verb, rest);
  return commandOf(verb, ({ key }) => values.get(key));
}

/** Its arguments go by their options' names, because other words are a note. */
function takesNote(verb: CommandVerb): boolean {
  return rowOf(verb).otherWords === 'note';
}

function advice(verb: CommandVerb, rest: string): string {
  const all = argumentsOf(verb);
  const [first] = all;
  const kind = first && kindOf(first);

  const nounsOf = (some: Argument[]) => some.map((each) => nounOf(verb, each)).join(' and ');
  const needed = nounsOf(all.filter(({ required }) => required));
  const optional = nounsOf(all.filter(({ required }) => !required));
  const takes = needed ? needed + (optional && ` and optionally ${optional}`) : `only ${optional}`;

  const typed =
    wordsOf(rest.toLowerCase()).find((word) => all.every(({ option }) => option !== word)) ?? '';
  const example = kind ? kind.example?.(typed) : `--${first?.option ?? ''}`;
  const named = takesNote(verb) ? `--${first?.option ?? ''} ` : '';
  const asIn = example ? `, as in \`/shipper ${verb} ${named}${example}\`` : '';
  const below = takesNote(verb) ? ' Put words for the agent on the next line.' : '';

  return `\`/shipper ${verb}\` takes ${takes}${asIn}. ${kind?.hint ?? ''}${below}`.trim();
}

function nounOf(verb: CommandVerb, argument: Argument): string {
  const { option = '', kind } = argument;
  if (takesNote(verb)) return `\`--${option} <${kind}>\``;

  return kindOf(argument)?.noun ?? `\`--${option}\``;
}

function kindOf({ kind }: Argument): ValueKind | undefined {
  return kind === 'flag' || kind === 'words' ? undefined : KINDS[kind];
}

/** Flags lose their dashes, of which phones make one long dash, and values lose their quotes. */
function wordsOf(rest: string): string[] {
  return rest
    .replace(/[`"'<>]|[.!]$/g, '')
    .replace(/\b(dry|pr) (?=run|open|reviewed)/gi, '$1-')
    .split(/[\s=]+/)
    .map((word) => word.replace(/^-+/, ''))
    .filter((word) => word !== '' && word.toLowerCase() !== 'please');
}
