// Shipper's messages spell a command as a comment would. These give the other surfaces' spelling.

import { argumentsOf, isVerb, rowOf, toolOf, type Verb } from '../core/commands/commands.js';

const COMMAND = /`\/shipper ([a-z-]+)((?: [^`]+)?)`/g;

/** Without an id, as when the issue could not be found, the spelling has a placeholder. */
type Issue = number | '<issue>';

export function forTerminal(text: string, id: Issue = '<issue>'): string {
  return text.replace(COMMAND, (_, verb: string, rest: string) =>
    isVerb(verb) ? terminalCommand(verb, id, rest.trim()) : `\`shipper ${verb} ${id}${rest}\``,
  );
}

export function forMcp(text: string, id: Issue = '<issue>'): string {
  return text.replace(COMMAND, (_, verb: string, rest: string) =>
    isVerb(verb) ? toolCall(verb, id, rest.trim()) : `\`shipper_${verb}\``,
  );
}

function terminalCommand(verb: Verb, id: Issue, rest: string): string {
  const { surfaces, confirms } = rowOf(verb);
  if (!surfaces.includes('cli')) return '`shipper --help`';
  if (!rest) return `\`shipper ${verb} ${id}\``;

  const option = rest.startsWith('--') ? undefined : argumentsOf(verb)[0]?.option;
  const words = ['shipper', verb, id, option && `--${option}`, rest, confirms && '--yes'];

  return `\`${words.filter(Boolean).join(' ')}\``;
}

function toolCall(verb: Verb, id: Issue, rest: string): string {
  const tool = `\`${toolOf(verb)}\``;

  const [, named, value = ''] = /^(?:--(\S+) ?)?(.*)/s.exec(rest) ?? [];
  const argument = argumentsOf(verb).find(({ option }) => !named || option === named);
  if (!rest || !argument?.option) return tool;

  const name = argument.input ?? argument.key;
  const call = `${tool} with ${argument.kind === 'flag' ? `${name}: true` : `${name} "${value}"`}`;

  // What needs confirming is given whole too, so that an orchestrator can pass it on to a person.
  return rowOf(verb).confirms ? `${call} (${terminalCommand(verb, id, rest)})` : call;
}
