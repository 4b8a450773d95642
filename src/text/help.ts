import { argumentsOf, rowOf, type Verb, verbsOn } from '../core/commands/commands.js';
import { bullets, code, paragraphs } from './markdown.js';

export function helpText(): string {
  const lines = commentCommands().map(({ usage, help }) => `${code(usage)}: ${help}`);
  return paragraphs('Start a line with one of these:', bullets(lines));
}

/** The commands that `/shipper help` and the docs list. */
export function commentCommands(): { usage: string; help: string }[] {
  return verbsOn('comment').map((verb) => ({
    usage: usageOf(verb),
    help: sentence(rowOf(verb).help),
  }));
}

/** A line of help from the table of commands, as a sentence. */
export function sentence(help: string): string {
  return `${help.charAt(0).toUpperCase()}${help.slice(1)}.`;
}

function usageOf(verb: Verb): string {
  const takesNote = rowOf(verb).otherWords === 'note';
  const parts = argumentsOf(verb).map(({ key, kind, option = key, required }, index) => {
    if (kind === 'flag') return `[--${option}]`;
    if ((index === 0 && !takesNote) || kind === 'words') return required ? `<${key}>` : `[${key}]`;
    return required ? `--${option} <${kind}>` : `[--${option} <${kind}>]`;
  });

  return ['/shipper', verb, ...parts].join(' ');
}
