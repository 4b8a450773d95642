// The arguments of a command in a comment, as people really type them.

import { closest } from 'fastest-levenshtein';
import type { Argument } from '../../core/command-row.js';
import { argumentsOf, commandOf, type Command, type CommandVerb } from '../../core/commands.js';
import { STAGES } from '../../core/stages.js';

interface ValueKind {
  /** What to call it in advice. */
  noun: string;
  /** Undefined if the word is no such value. */
  read(word: string): string | undefined;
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

/** The command, or advice on how to write it. `rest` follows the verb, in lower case. */
export function readArguments(verb: CommandVerb, rest: string): Command | string {
  const all = argumentsOf(verb);
  const values = new Map<string, string | boolean>();
  let [next] = all;

  for (const word of wordsOf(rest)) {
    const named = all.find(({ option }) => option === word);

    if (named?.kind === 'flag') {
      values.set(named.key, true);
    } else if (named) {
      next = named;
    } else {
      const value = next && !values.has(next.key) ? kindOf(next)?.read(word) : undefined;
      if (!next || value === undefined) return advice(verb, rest);

      values.set(next.key, value);
    }
  }

  if (all.some(({ key, required }) => required && !values.has(key))) return advice(verb, rest);
  return commandOf(verb, ({ key }) => values.get(key));
}

function advice(verb: CommandVerb, rest: string): string {
  const all = argumentsOf(verb);
  const [first] = all;
  const kind = first && kindOf(first);

  const nounsOf = (some: Argument[]) =>
    some.map((each) => kindOf(each)?.noun ?? `\`--${each.option ?? ''}\``).join(' and ');
  const needed = nounsOf(all.filter(({ required }) => required));
  const optional = nounsOf(all.filter(({ required }) => !required));
  const takes = needed ? needed + (optional && ` and optionally ${optional}`) : `only ${optional}`;

  const typed = wordsOf(rest).find((word) => all.every(({ option }) => option !== word)) ?? '';
  const example = kind ? kind.example?.(typed) : `--${first?.option ?? ''}`;
  const asIn = example ? `, as in \`/shipper ${verb} ${example}\`` : '';

  return `\`/shipper ${verb}\` takes ${takes}${asIn}. ${kind?.hint ?? ''}`.trim();
}

function kindOf({ kind }: Argument): ValueKind | undefined {
  return kind === 'flag' || kind === 'words' ? undefined : KINDS[kind];
}

/** Flags lose their dashes, of which phones make one long dash, and values lose their quotes. */
function wordsOf(rest: string): string[] {
  return rest
    .replace(/[`"'<>]|[.!]$/g, '')
    .replace(/\b(dry|pr) (?=run|open|reviewed)/g, '$1-')
    .split(/[\s=]+/)
    .map((word) => word.replace(/^-+/, ''))
    .filter((word) => word !== '' && word !== 'please');
}
