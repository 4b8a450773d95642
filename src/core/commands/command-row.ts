// The shape of a row in the table of commands, `commands.ts`.

import type { Stage } from '../pipeline/names.js';

/** The kinds of argument, and the value that each has in a command. */
export interface ArgumentValues {
  flag: boolean;
  stage: Stage;
  branch: string;
  token: string;
  /** Its label within the issue: `3` for question 3, `n1` for one from a note. */
  decision: string;
  /** Free text, verbatim. */
  words: string;
}

export interface Argument {
  kind: keyof ArgumentValues;
  help: string;
  required?: true;
  /** Its name after `--`. Without one, it follows the issue in the CLI. */
  option?: string;
  /** Its name in the MCP tool, if that is not its key. */
  input?: string;
  /** The command is only a preview, which changes nothing, with or without this argument. */
  preview?: 'with' | 'without';
}

export interface CommandRow {
  /** One line, in the imperative and without a full stop. */
  help: string;
  /** By their keys in the command. A comment may give the first one without its option's name. */
  arguments?: Record<string, Argument>;
  surfaces: ('comment' | 'cli' | 'mcp')[];

  /** `answer` and `note` are read as a reply to the agent, so they never become a `Command`. */
  effect: 'reads' | 'changes' | 'starts-work' | 'stops-holder' | 'kills-holder' | 'answer' | 'note';
  /** What must be looked at before the command can be decided. */
  inspects?: 'holder' | 'branch' | 'pull' | 'checkout';
  /** It can remove or end something for good. */
  destructive?: true;
  /** Giving it twice does the same as giving it once. */
  idempotent?: true;

  /** In a comment, other words on its line are this. Without it they are refused. */
  otherWords?: 'note' | 'reason' | 'ignored';

  /** Requests to the agent begin with this verb too, so after `@shipper` it must stand alone. */
  opensSentences?: true;

  /** Its heading in `shipper --help`. */
  group: 'work' | 'look' | 'control';
  /** In the CLI, it can wait for the work that follows. */
  waits?: true;
  /** In the CLI, it has `--yes`. Its special case asks first, unless that is given. */
  confirms?: true;
  /** Uses for its `--help`, each without `shipper`. */
  examples?: string[];

  /** The name of its MCP tool, if that is not `shipper_<verb>`. */
  tool?: string;
}

/** A flag is always there, as true or false. */
type IsPresent = { kind: 'flag' } | { required: true };

/** The fields that a row's arguments give its command. */
export type FieldsOf<Row> = Row extends { arguments: infer All extends Record<string, Argument> }
  ? {
      [
        Key in keyof All as All[Key] extends IsPresent ? Key : never
      ]: ArgumentValues[All[Key]['kind']];
    } & { [Key in keyof All]?: ArgumentValues[All[Key]['kind']] }
  : unknown;
