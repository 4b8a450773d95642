// One spelling for what keyboards, phones and mail clients spell in many ways.

/** Where the digits of Arabic, Persian, Devanagari, Bengali and Thai begin. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

const LOOKALIKES: [RegExp, string][] = [
  [/[\p{Zs}\p{Cf}]/u, ' '],
  [/[\p{Pd}−]/u, '-'],
  [/[‘’‚]/, "'"],
  [/[“”„«»「」]/, '"'],
  [/،/, ','],
  [/。/, '.'],
];

/** The text in ASCII spaces, digits and punctuation. Every character keeps its offset. */
export function plain(text: string): string {
  return text.replace(/[\u0080-\ud7ff\ue000-\uffff]/g, plainCharacter);
}

function plainCharacter(character: string): string {
  const code = character.charCodeAt(0);

  const isFullWidth = code >= 0xff01 && code <= 0xff5e;
  if (isFullWidth) return character.normalize('NFKC');

  const zero = ZEROS.find((start) => code >= start && code <= start + 9);
  if (zero) return String(code - zero);

  return LOOKALIKES.find(([kind]) => kind.test(character))?.[1] ?? character;
}

/** Scripts that are written without spaces count each character as a word. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const WORD = new RegExp(String.raw`[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])+`, 'gu');

/** Links, tags and entities, which differ between Markdown and what a mail client makes of it. */
const MARKUP = /https?:\/\/[^\s<>)]+|<\/?[a-z]+>|&#?\w{1,8};|\p{Cf}/gu;

/** The words alone, for comparing texts whatever their markup, case and wrapping. */
export function wordsOf(text: string): string[] {
  return text.normalize('NFKC').toLowerCase().replace(MARKUP, '').match(WORD) ?? [];
}

const DECORATION = /[\s*_`"']/;

/** Where `phrase` ends if the plain `text` has it at `start`, whatever its case and emphasis. */
export function endOfPhrase(text: string, start: number, phrase: string): number | undefined {
  const [composed, decomposed] = [plain(phrase).normalize('NFC'), plain(phrase).normalize('NFD')];
  const end = endOfSpelling(text, start, composed);

  return composed === decomposed ? end : (end ?? endOfSpelling(text, start, decomposed));
}

function endOfSpelling(text: string, start: number, spelling: string): number | undefined {
  let at = start;

  for (const character of spelling.split('')) {
    if (DECORATION.test(character)) continue;

    while (DECORATION.test(text.charAt(at))) at++;
    if (text.charAt(at).toLowerCase() !== character.toLowerCase()) return undefined;
    at++;
  }

  const endsInsideWord = /^[\p{L}\p{N}]{2}/u.test(text.slice(at - 1, at + 1));
  return at === start || endsInsideWord ? undefined : at;
}
