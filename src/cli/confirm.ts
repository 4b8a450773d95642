import { loadPrompts } from './load-prompts.js';
import type { Terminal } from './terminal.js';

/** False if there is nobody to ask. */
export async function confirm(
  terminal: Terminal,
  question = { message: 'Go ahead?', initialValue: false },
): Promise<boolean> {
  if (!terminal.interactive) return false;

  const prompts = await loadPrompts();
  return (await prompts.confirm(question)) === true;
}
