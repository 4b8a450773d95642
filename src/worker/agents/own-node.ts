// The `node` on the PATH is the project's, which may be too old for an agent's CLI. The agent's
// commands still need it there, so only the CLI's own script starts on the Node that runs Shipper.

import { closeSync, openSync, readSync } from 'node:fs';
import type { Program } from '../../core/ports/program.js';

const NODE_SCRIPT = /^#!\/usr\/bin\/env (?:-S )?node\b(.*)/;
const FIRST_LINE_BYTES = 256;

type Start = Pick<Program, 'command' | 'args'>;

export function onOwnNode({ command, args }: Start): Start {
  const [, options] = NODE_SCRIPT.exec(startOf(command)) ?? [];
  if (options === undefined) return { command, args };

  return { command: process.execPath, args: [...(options.match(/\S+/g) ?? []), command, ...args] };
}

/** The file may be a binary of some hundred megabytes. */
function startOf(path: string): string {
  const file = openSync(path, 'r');
  const bytes = Buffer.alloc(FIRST_LINE_BYTES);

  try {
    return bytes.toString('utf8', 0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}
