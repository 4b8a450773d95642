// Whether words agree and say nothing more. In doubt they do not, and an agent reads them.

const YES = [
  'y|ye+s+|yep|yup|yeah?|ok(?:ay)?|k|sure|agreed?|approved?|i (?:agree|approve)|lgtm|sgtm',
  '(?:(?:this|that|it|(?:the )?plan) )?(?:looks?|sounds?) (?:good|great|fine|right)(?: to me)?',
  '(?:all )?good(?: to go)?|fine(?: by me| with me)?|works for me|perfect',
  'ja|oui|s[ií]|sim|да|はい|好的?|是的?|네',
].join('|');

const COURTESY = 'please|pls|thanks(?: a lot)?|thank you|thx|ty|cheers|great|nice|hi|hey|shipper';

const GO_ON =
  'go(?: ahead| on| for it)?|proceed|continue|carry on|(?:do|ship|build) it|lets (?:go|do it)';
const CLOSE = 'close(?: it| this| the issue)?';
const NO =
  'no?|nope|nah|keep (?:it )?open|keep going|dont close(?: it)?|nein|non|não|нет|いいえ|不|아니요';

const YES_SIGN = /[👍✅👌✔]|:(?:\+1|thumbsup|white_check_mark):|\+1\b/gu;
const GO_SIGN = /🚀|:(?:shipit|rocket):/gu;
const FRIENDLY_SIGN = /[🙏🙂😊😀🎉❤]|:-?\)|\p{Emoji_Modifier}|\ufe0f|\p{Cf}|['’]/gu;

/** A closing phrase, and a name on the line below it. */
const SIGN_OFF =
  /\n\s*(?:Thanks|Cheers|Best|(?:Best |Kind )?[Rr]egards),\s*\n\p{Lu}\p{L}*(?: \p{Lu}\p{L}*)?$/u;

const LONGEST = 200;

export const isPlainYes = saysOnly(`${YES}|${GO_ON}`);

/** To ending an issue. There, "go on" and "ship it" may mean the opposite. */
export const isPlainAssent = saysOnly(`${YES}|${CLOSE}`);

/** It can mean nothing else, wherever it is said. */
export const saysClose = saysOnly(CLOSE, YES);

export const isPlainNo = saysOnly(NO);

function saysOnly(phrases: string, ...beside: string[]): (text: string) => boolean {
  const onlyThose = new RegExp(`^(?:(?:${[phrases, ...beside, COURTESY].join('|')}) )+$`, 'u');
  const hasOne = new RegExp(`(?:^| )(?:${phrases}) `, 'u');

  return (text) => {
    const words = wordsOf(text);
    return onlyThose.test(words) && hasOne.test(words);
  };
}

/** Each is followed by one space. Empty if the text cannot be a plain reply. */
function wordsOf(text: string): string {
  // Three dots trail off into a doubt.
  const typed = text.normalize('NFKC').trim();
  if (typed.length > LONGEST || typed.includes('...')) return '';

  return `${typed.replace(SIGN_OFF, '')} `
    .toLowerCase()
    .replace(YES_SIGN, ' yes ')
    .replace(GO_SIGN, ' go ')
    .replace(FRIENDLY_SIGN, '')
    .replace(/[\s.,!。、*_`"“”\p{Pd}]+/gu, ' ')
    .trimStart();
}
