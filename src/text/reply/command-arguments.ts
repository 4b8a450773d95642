// The commands that take arguments. Each gives its command, or advice on how to write it.

import { closest } from 'fastest-levenshtein';
import type { Command } from '../../core/command.js';
import { STAGES } from '../../core/stages.js';

export function forceStop(rest: string): Command | string {
  const words = argumentsOf(rest);
  const [token, ...extra] = words.filter((word) => word !== 'token');

  if (token === undefined) return { verb: 'force-stop' };
  if (extra.length === 0 && /^[a-z\d-]+$/.test(token)) return { verb: 'force-stop', token };

  return '`/shipper force-stop` takes only the token from its preview. Alone, it shows one.';
}

export function unlock(rest: string): Command | string {
  const words = argumentsOf(rest);
  if (words.some((word) => word !== 'abandon')) {
    return 'Write `/shipper unlock` or `/shipper unlock --abandon`.';
  }

  return { verb: 'unlock', abandon: words.length > 0 };
}

export function reset(rest: string): Command | string {
  const words = argumentsOf(rest);
  const [name = '', ...extra] = words.filter((word) => word !== 'to' && word !== 'dry-run');
  const stage = STAGES.find((known) => known === name);

  if (stage && extra.length === 0) {
    return { verb: 'reset', stage, dryRun: words.includes('dry-run') };
  }

  const example =
    STAGES.find((known) => known.startsWith(name)) ?? closest(name.slice(0, 30), STAGES);

  return (
    `\`/shipper reset\` takes one stage and optionally \`--dry-run\`, as in ` +
    `\`/shipper reset ${example}\`. The stages are ${STAGES.join(', ')}.`
  );
}

export function retract(rest: string): Command | string {
  const words = argumentsOf(rest);
  const [, issue, label] = /^(?:s?#(\d+)\/|[#q])?(n?\d+)$/.exec(words.join(' ')) ?? [];

  if (label === undefined) {
    return '`/shipper retract` takes one decision, as in `/shipper retract 3` or `n1`.';
  }

  return { verb: 'retract', decision: issue ? `S#${issue}/${label}` : label };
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
