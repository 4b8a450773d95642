import * as prompts from '@clack/prompts';
import type { Terminal } from './terminal.js';

/** False if there is nobody to ask. */
export async function confirm(terminal: Terminal): Promise<boolean> {
  if (!terminal.interactive) return false;

  return (await prompts.confirm({ message: 'Go ahead?', initialValue: false })) === true;
}
