// Words that ask nothing of the agent. The lists are short on purpose: in doubt, the agent reads.

import { plain } from './plain.js';

const PHRASES = [
  '(?:many )?thanks(?: a lot| so much| again)?|thank you(?: very much| so much)?|thx|ty|cheers',
  'for (?:this|that|the (?:quick )?(?:fix|change|update|pr))',
  '(?:(?:this|that|it|all) )?looks? (?:good|great|fine)(?: to me)?|lgtm|sgtm|approved|ship it',
  '(?:very )?(?:nice|great|good)(?: work| job| one| catch)?|well done|awesome|perfect|excellent',
  'now|danke|merci|gracias|obrigad[oa]|grazie|спасибо|谢谢|ありがとう(?:ございます)?',
];

const STOCK = new RegExp(`^(?:(?:${PHRASES.join('|')}) )*$`, 'u');
const EMOJI = /:[\w+-]+:|\+1\b|\p{Extended_Pictographic}|\p{Emoji_Modifier}|\ufe0f/gu;
const MENTION = /@[a-z\d][\w-]*/gi;
const LONGEST = 200;

/** A team, a package such as `@types/node`, and a name in a code span are no person. */
const TO_SOMEONE =
  /^(?:(?:hi|hey|hello|cc|fyi|ping|\/cc)[,:!]?\s+)?@[a-z\d][\w-]*(?=[\s,:!?]|[^ -~]|$)/i;

/** Only emoji, or stock phrases of thanks and approval. */
export function isPleasantry(text: string): boolean {
  if (text.length > LONGEST) return false;

  const words = plain(text).toLowerCase().replace(EMOJI, ' ').replace(MENTION, ' ');
  return STOCK.test(`${words} `.replace(/[\s.,!*_()-]+/g, ' ').trimStart());
}

export function isSmallTalk(text: string): boolean {
  const isToAnother = TO_SOMEONE.test(plain(text).trim()) && !/@shipper(?![\w/-])/i.test(text);
  return isToAnother || isPleasantry(text);
}
