// Nobody watches an agent work, so its requests for permission are answered by the step's rules.

import { isAbsolute, relative, resolve, sep } from 'node:path';
import type { RequestPermissionRequest, ToolCallUpdate } from '@agentclientprotocol/sdk';
import { definitionOf } from '../../core/pipeline/steps.js';
import type { Turn } from '../agent.js';

export interface Access {
  edits: boolean;
  /** Any command, and so also the web and any file. */
  commands: boolean;
}

export function accessOf({ step, withoutShell, fullAbilities = false }: Turn): Access {
  const edits = definitionOf(step).agent === 'writes';
  return { edits, commands: !withoutShell && (edits || fullAbilities) };
}

export function isPermitted({ kind, locations }: ToolCallUpdate, turn: Turn): boolean {
  const { edits, commands } = accessOf(turn);
  const isGiven = (path: string) =>
    [turn.workspace, turn.contextDir].some((folder) =>
      isWithin(folder, resolve(turn.workspace, path)),
    );
  const isInReach = commands || (locations ?? []).every(({ path }) => isGiven(path));

  switch (kind) {
    case 'edit':
    case 'delete':
    case 'move':
      return edits && isInReach;
    // The tools of MCP servers are of the kind `other`.
    case 'read':
    case 'search':
    case 'think':
    case 'other':
      return isInReach;
    default:
      return commands;
  }
}

/** Only for this once: an agent would write "always" into the user's own settings. */
export function answer({ options }: RequestPermissionRequest, permitted: boolean) {
  const chosen = options.find(({ kind }) => kind === (permitted ? 'allow_once' : 'reject_once'));

  return chosen
    ? ({ outcome: 'selected', optionId: chosen.optionId } as const)
    : ({ outcome: 'cancelled' } as const);
}

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}
