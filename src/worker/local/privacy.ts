// Records and comments may be public. A local worker's host name and paths stay on its machine.

import { createHash } from 'node:crypto';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Delivery } from '../../core/ports/runner.js';
import { foldersIn } from '../folders.js';

interface Machine {
  gitDir: string;
  checkout: string;
  env: NodeJS.ProcessEnv;
}

/** Tells machines or clones apart without naming them. */
export function aliasOf(name: string): string {
  return createHash('sha256').update(name).digest('hex').slice(0, 12);
}

/** Earlier releases stored the name itself. */
export function standsFor(stored: string | undefined, name: string): boolean {
  return stored === aliasOf(name) || stored === name;
}

/** Paths become relative to the workspace, the clone or the home folder. */
export function withoutPaths(delivery: Delivery, machine: Machine, scratchDir?: string): Delivery {
  const { gitDir, checkout, env } = machine;
  const ofMachine = shortener([
    [gitDir, '.git'],
    [checkout, '.'],
    [env.HOME ?? homedir(), '~'],
    [env.XDG_STATE_HOME && join(env.XDG_STATE_HOME, 'shipper'), '$XDG_STATE_HOME/shipper'],
  ]);
  const ofWorkspace = shortener([[scratchDir && foldersIn(scratchDir).workspace, '.']]);

  const { log, workspace } = delivery;
  const places = { log: log && ofMachine(log), workspace: workspace && ofMachine(workspace) };

  if (delivery.kind === 'missing') return { ...delivery, ...places };
  if (delivery.kind === 'invalid') {
    return { ...delivery, ...places, reason: ofMachine(delivery.reason) };
  }

  const shorten = (_: string, value: unknown) =>
    typeof value === 'string' ? ofMachine(ofWorkspace(value)) : value;

  // Only the texts change, so the shape stays.
  const outcome = JSON.parse(JSON.stringify(delivery.outcome), shorten) as typeof delivery.outcome;
  return { ...delivery, ...places, outcome, patch: delivery.patch && ofMachine(delivery.patch) };
}

function shortener(folders: [path: string | undefined, short: string][]) {
  return (text: string): string =>
    folders.reduce((shorter, [path, short]) => {
      if (!path || path === '/') return shorter;

      const literal = path.replace(/\/$/, '').replace(/[^\w/]/g, '\\$&');
      return shorter.replace(
        new RegExp(`(?<![\\w.~-])${literal}(?![\\w-]|\\.\\w)`, 'g'),
        () => short,
      );
    }, text);
}
