// Whether words agree and say nothing more. In doubt they do not, and an agent reads them.

const YES = [
  'y|ye+s+|yep|yup|yeah?|ok(?:ay)?|k|sure|agreed?|approved?|i (?:agree|approve)|lgtm|sgtm',
  'go(?: ahead| on| for it)?|proceed|continue|carry on|(?:do|ship|build) it|lets (?:go|do it)',
  '(?:(?:this|that|it|(?:the )?plan) )?(?:looks?|sounds?) (?:good|great|fine|right)(?: to me)?',
  '(?:all )?good(?: to go)?|fine(?: by me| with me)?|works for me|perfect',
  'ja|oui|s[ií]|sim|да|はい|好的?|是的?|네',
].join('|');

const COURTESY = 'please|pls|thanks(?: a lot)?|thank you|thx|ty|cheers|great|nice|hi|hey|shipper';

const ONLY_THOSE = new RegExp(`^(?:(?:${YES}|${COURTESY}) )+$`, 'u');
const HAS_YES = new RegExp(`(?:^| )(?:${YES}) `, 'u');

const YES_SIGN = /[👍✅👌🚀✔]|:(?:\+1|thumbsup|white_check_mark|shipit|rocket):|\+1\b/gu;
const FRIENDLY_SIGN = /[🙏🙂😊😀🎉❤]|:-?\)|\p{Emoji_Modifier}|\ufe0f|\p{Cf}|['’]/gu;

/** A closing phrase, and a name on the line below it. */
const SIGN_OFF =
  /\n\s*(?:Thanks|Cheers|Best|(?:Best |Kind )?[Rr]egards),\s*\n\p{Lu}\p{L}*(?: \p{Lu}\p{L}*)?$/u;

const LONGEST = 200;

export function isPlainYes(text: string): boolean {
  // Three dots trail off into a doubt.
  const typed = text.normalize('NFKC').trim();
  if (typed.length > LONGEST || typed.includes('...')) return false;

  const words = `${typed.replace(SIGN_OFF, '')} `
    .toLowerCase()
    .replace(YES_SIGN, ' yes ')
    .replace(FRIENDLY_SIGN, '')
    .replace(/[\s.,!。、*_`"“”\p{Pd}]+/gu, ' ')
    .trimStart();

  return ONLY_THOSE.test(words) && HAS_YES.test(words);
}
