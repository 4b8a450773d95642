// What a person or a program can tell Shipper to do to one issue. Comments, the CLI, the MCP tools,
// help and the docs are derived from this table. What each command does is in `apply-command.ts`.

import type { Argument, CommandRow, FieldsOf } from './command-row.js';

const EVERYWHERE: CommandRow['surfaces'] = ['comment', 'cli', 'mcp'];

export const COMMANDS = {
  groom: {
    help: 'read the code, ask about what is unclear, and write a specification',
    surfaces: EVERYWHERE,
    group: 'work',
    effect: 'starts-work',
    otherWords: 'note',
    waits: true,
    examples: ['groom 42'],
  },
  advance: {
    help: 'run the next step',
    surfaces: EVERYWHERE,
    group: 'work',
    effect: 'starts-work',
    otherWords: 'note',
    waits: true,
    examples: ['advance 42'],
  },
  ship: {
    help: 'run steps until the pull request is ready, a question comes up, or a step fails',
    arguments: {
      until: { kind: 'stage', option: 'until', help: 'stop at this stage' },
      base: { kind: 'branch', option: 'base', help: 'work from this branch, and merge into it' },
    },
    surfaces: EVERYWHERE,
    group: 'work',
    effect: 'starts-work',
    otherWords: 'note',
    waits: true,
    examples: ['ship 42', 'ship 42 --until planned', 'ship 42 --base 1.x', 'ship --auto'],
  },
  review: {
    help: 'review a pull request, whoever opened it',
    arguments: { words: { kind: 'words', help: 'what to look at' } },
    surfaces: EVERYWHERE,
    group: 'work',
    effect: 'starts-work',
    inspects: 'pull',
    waits: true,
    examples: ['review 57', 'review https://github.com/acme/widgets/pull/57 "Is it thread-safe?"'],
  },
  fix: {
    help: 'add commits to a pull request, as your words, its reviews and its CI ask',
    arguments: { words: { kind: 'words', help: 'what to change' } },
    surfaces: EVERYWHERE,
    group: 'work',
    effect: 'starts-work',
    inspects: 'pull',
    waits: true,
    examples: ['fix 57', 'fix 57 "Rename the flag to --out"'],
  },
  verify: {
    help: 'run the checks and tests on the old and the new code, and show what they prove',
    surfaces: EVERYWHERE,
    group: 'work',
    effect: 'starts-work',
    inspects: 'pull',
    waits: true,
    examples: ['verify', 'verify --base 1.x', 'verify 57'],
  },
  retry: {
    help: 'do again what has failed, and go no further than was asked',
    surfaces: EVERYWHERE,
    group: 'work',
    effect: 'starts-work',
    otherWords: 'note',
    waits: true,
    examples: ['retry 42'],
  },
  merge: {
    help: 'merge the current commit once it is reviewed and its CI has passed',
    surfaces: EVERYWHERE,
    group: 'work',
    effect: 'changes',
    destructive: true,
    waits: true,
    examples: ['merge 42'],
  },
  revert: {
    help: 'open a pull request that undoes the merge',
    arguments: { words: { kind: 'words', help: 'why, for its description' } },
    surfaces: EVERYWHERE,
    group: 'work',
    effect: 'starts-work',
    opensSentences: true,
    waits: true,
    examples: ['revert 42', 'revert 42 "It broke the export"'],
  },
  answer: {
    help: 'answer the open questions, as in `1. B`',
    arguments: {
      answers: { kind: 'words', required: true, help: 'your answers' },
    },
    surfaces: EVERYWHERE,
    group: 'work',
    effect: 'answer',
    waits: true,
    examples: ['answer 42', 'answer 42 "1. B 2. A"', 'answer 42 recommended'],
    tool: 'dsh_answer',
  },
  note: {
    help: 'pass your words to the agent: guide it, ask for a change, or change your mind',
    arguments: {
      words: { kind: 'words', required: true, help: 'the words for the worker' },
    },
    surfaces: EVERYWHERE,
    group: 'work',
    effect: 'note',
    waits: true,
    examples: ['note 42 "Keep the old flag working"'],
  },
  ask: {
    help: 'have an agent read the code and answer a question, without changing anything',
    arguments: {
      words: { kind: 'words', required: true, help: 'your question' },
    },
    surfaces: EVERYWHERE,
    group: 'work',
    effect: 'note',
    waits: true,
    examples: ['ask 42 "Does CSV need a new dependency?"'],
  },
  status: {
    help: 'show where the issue stands',
    surfaces: EVERYWHERE,
    group: 'look',
    effect: 'reads',
    otherWords: 'ignored',
    examples: ['status', 'status 42 --json'],
    tool: 'shipper_get_issue',
  },
  pause: {
    help: 'let the current step finish, and start no other',
    surfaces: EVERYWHERE,
    group: 'control',
    effect: 'changes',
    idempotent: true,
    otherWords: 'reason',
  },
  resume: {
    help: 'end a pause, or a wait for the model',
    surfaces: EVERYWHERE,
    group: 'control',
    effect: 'changes',
    inspects: 'checkout',
    idempotent: true,
    otherWords: 'note',
    waits: true,
  },
  stop: {
    help: 'ask the worker to end, and keep its work',
    surfaces: EVERYWHERE,
    group: 'control',
    effect: 'stops-holder',
    destructive: true,
    idempotent: true,
    otherWords: 'reason',
    waits: true,
  },
  close: {
    help: 'stop the work, keep its branch, and close the issue',
    arguments: { words: { kind: 'words', help: "the reply to the issue's author" } },
    surfaces: EVERYWHERE,
    group: 'control',
    effect: 'stops-holder',
    destructive: true,
    idempotent: true,
    opensSentences: true,
    waits: true,
    examples: ['close 42', 'close 42 "Version 3 no longer has this option."'],
  },
  'force-stop': {
    help: 'show what would be killed; with the token, kill it',
    arguments: {
      token: {
        kind: 'token',
        option: 'token',
        input: 'confirmation_token',
        preview: 'without',
        help: 'the token from a preview of this worker. Leave it out to get a preview',
      },
    },
    surfaces: EVERYWHERE,
    group: 'control',
    effect: 'kills-holder',
    inspects: 'holder',
    destructive: true,
    examples: ['force-stop 42', 'force-stop 42 --token <token>'],
    tool: 'shipper_force_stop_issue',
  },
  unlock: {
    help: 'release the lock of a worker that has ended',
    arguments: {
      abandon: {
        kind: 'flag',
        option: 'abandon',
        help: 'release it even if Shipper cannot check that the worker has ended. This is recorded',
      },
    },
    surfaces: EVERYWHERE,
    group: 'control',
    effect: 'changes',
    inspects: 'holder',
    destructive: true,
  },
  reset: {
    help: 'go back to a stage; resetting to the current stage clears a failure',
    arguments: {
      stage: {
        kind: 'stage',
        required: true,
        option: 'to',
        input: 'target',
        help: 'the stage to go back to',
      },
      dryRun: {
        kind: 'flag',
        option: 'dry-run',
        input: 'dry_run',
        preview: 'with',
        help: 'only list what the reset would do',
      },
    },
    surfaces: EVERYWHERE,
    group: 'control',
    effect: 'changes',
    inspects: 'branch',
    destructive: true,
    confirms: true,
    examples: ['reset 42 --to planned --dry-run', 'reset 42 --to planned --yes'],
  },
  retract: {
    help: 'take back a decision, so that later workers are not told of it',
    arguments: {
      decision: {
        kind: 'decision',
        required: true,
        help: 'the decision to take back',
      },
    },
    surfaces: EVERYWHERE,
    group: 'control',
    effect: 'changes',
    destructive: true,
    idempotent: true,
    examples: ['retract S#42/3', 'retract 42 n1'],
  },
  sync: {
    help: 'catch up with what has happened on the issue',
    surfaces: EVERYWHERE,
    group: 'control',
    effect: 'changes',
    idempotent: true,
    otherWords: 'ignored',

    tool: 'shipper_unblock',
  },
  help: {
    help: 'list these commands',
    surfaces: ['comment'],
    group: 'look',
    effect: 'reads',
    otherWords: 'ignored',
  },
} satisfies Record<string, CommandRow>;

type Table = typeof COMMANDS;

export type Verb = keyof Table;

type VerbWith<Effect> = { [V in Verb]: Table[V]['effect'] extends Effect ? V : never }[Verb];

export type CommandVerb = Exclude<Verb, VerbWith<'answer' | 'note'>>;

/** A verb with its arguments, such as `{ verb: 'reset', stage: 'planned', dryRun: false }`. */
export type Command<Verbs extends CommandVerb = CommandVerb> = {
  [V in Verbs]: { verb: V } & FieldsOf<Table[V]>;
}[Verbs];

export type StartingCommand = Command<VerbWith<'starts-work'>>;

export function rowOf(verb: Verb): CommandRow {
  return COMMANDS[verb];
}

export function isVerb(name: string): name is Verb {
  return Object.hasOwn(COMMANDS, name);
}

export function isCommandVerb(verb: Verb): verb is CommandVerb {
  const { effect } = rowOf(verb);
  return effect !== 'answer' && effect !== 'note';
}

export function verbsOn(surface: CommandRow['surfaces'][number]): Verb[] {
  return Object.keys(COMMANDS)
    .filter(isVerb)
    .filter((verb) => rowOf(verb).surfaces.includes(surface));
}

export function argumentsOf(verb: Verb): (Argument & { key: string })[] {
  return Object.entries(rowOf(verb).arguments ?? {}).map(([key, each]) => ({ key, ...each }));
}

export function toolOf(verb: Verb): string {
  return rowOf(verb).tool ?? `shipper_${verb.replaceAll('-', '_')}`;
}

/** `valueOf` gives what a surface has read for an argument, and checked against its kind. */
export function commandOf(
  verb: CommandVerb,
  valueOf: (argument: Argument & { key: string }) => unknown,
): Command {
  const fields: Record<string, unknown> = {};

  for (const argument of argumentsOf(verb)) {
    const value = valueOf(argument);

    if (argument.kind === 'flag') fields[argument.key] = value === true;
    else if (value !== undefined) fields[argument.key] = value;
  }

  // TypeScript cannot follow a row's arguments into the fields that they become.
  return { verb, ...fields } as Command;
}

/** Previews, dry runs and reads change nothing, and repair nothing on the way. */
export function onlyLooks(command: Command): boolean {
  const fields: Record<string, unknown> = command;
  const isPreview = argumentsOf(command.verb).some(({ key, preview }) => {
    const isGiven = fields[key] !== undefined && fields[key] !== false;
    return preview === (isGiven ? 'with' : 'without');
  });

  return isPreview || rowOf(command.verb).effect === 'reads';
}

export function startsWork(command: Command): command is StartingCommand {
  return rowOf(command.verb).effect === 'starts-work';
}

export function killsHolder(command: Command): boolean {
  return rowOf(command.verb).effect === 'kills-holder' && !onlyLooks(command);
}

/**
 * These are stored before an ended holder is settled. Settling first would request the next step,
 * and take away the holder that a token names.
 */
export function endsHolder(command: Command): boolean {
  return rowOf(command.verb).effect === 'stops-holder' || killsHolder(command);
}
