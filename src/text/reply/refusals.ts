// Why a reply was not taken, each with an example of one that would be.

import { LIMITS } from '../../core/limits.js';
import { optionLetter } from '../../core/questions/question.js';
import type { KnownQuestion, Refused } from './reading.js';

/** The formatter is made on use, because the first one costs a command 20 ms. */
function listed(items: string[]): string {
  return new Intl.ListFormat('en').format(items);
}

export function refused(cause: string): Refused {
  return { outcome: 'refused', reason: cause };
}

export function noSuchOption(known: KnownQuestion, letter: string): Refused {
  const letters = known.question.options.map((_, index) => optionLetter(index));

  const cause =
    letters.length === 0
      ? `Question ${known.number} has no options, so ${letter} cannot be chosen.`
      : `Question ${known.number} has no option ${letter}, only ${listed(letters)}.`;

  return refused(`${cause} ${retry(known)}`);
}

export function noSuchQuestion(number: number, live: KnownQuestion[]): Refused {
  const numbers = listed(live.map((known) => String(known.number)));
  return refused(`There is no question ${number}. You can answer ${numbers}. ${retry(live[0])}`);
}

export function noRecommendation(open: KnownQuestion[]): Refused {
  if (open.length === 0) return NOTHING_ASKED;
  return refused(`No open question has a recommendation. ${retry(open[0])}`);
}

export function emptyAnswer(live: KnownQuestion[]): Refused {
  return refused(`No answer follows \`/shipper answer\`. ${retry(live[0])}`);
}

export const NOTHING_ASKED = refused(
  'No question is waiting for an answer. `/shipper status` shows where this issue stands, and ' +
    '`/shipper note <words>` passes words to the agent.',
);

export const EMPTY_NOTE = refused(
  'The note is empty. Put your words after the command, as in `/shipper note keep the old flag`.',
);

export const EMPTY_QUESTION = refused(
  'Put your question after the command, as in `/shipper ask where is the file written?`.',
);

export const INSIDE_QUOTATION = refused(
  'GitHub shows that command as part of the quotation above it, so I did not run it. ' +
    'If it is yours, put a blank line before it.',
);

export const TOO_LONG = refused(
  `That comment is longer than ${LIMITS.replyCharacters} characters, so I did not read it. ` +
    'Send a shorter one, and link to the rest.',
);

export const TOO_DEEP = refused(
  `That comment nests quotations or lists more than ${LIMITS.markdownDepth} deep, so I did not ` +
    'read it. Send your own words again without them.',
);

function retry(known?: KnownQuestion): string {
  const answer = known?.question.options.length ? 'A' : 'your own words';
  const example = `${known?.number ?? 1}. ${answer}`;

  return `I stored nothing from that comment. Please send it again, like \`${example}\`.`;
}
