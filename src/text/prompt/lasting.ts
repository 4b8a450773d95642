// What an agent must still know once it has compacted a long conversation.

import type { Briefing } from './briefing.js';
import { excerpt, paragraphs, section } from './layout.js';

/** They travel as one argument of a program, for which Linux allows 128 kB. */
const STEP_CHARACTERS = 20_000;

export function lastingInstructions({ instructions }: Briefing, promptFile: string): string {
  return paragraphs(
    excerpt(paragraphs(instructions.step, instructions.addition), STEP_CHARACTERS),
    instructions.reporting,
    section(
      'If your conversation has been compacted',
      `Read ${promptFile} again. It has the issue, the answers, the notes and the rules of the ` +
        'workspace, word for word.',
    ),
  );
}
