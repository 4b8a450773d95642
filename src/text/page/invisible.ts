// Characters that show as nothing. A model reads them all the same, and can be instructed in them.

const INVISIBLE = String.raw`(?:(?![\t\n\r])[\p{Default_Ignorable_Code_Point}\p{Cc}\ufff9-\ufffb])`;

const scripts = (...names: string[]) => `[${names.map((name) => `\\p{scx=${name}}`).join('')}]`;
const after = (visible: string) => `(?<=${visible})(?<!${INVISIBLE})`;

/** As the tag characters that follow a black flag. */
const FLAGS = ['gbeng', 'gbsct', 'gbwls'].map((name) =>
  name.replace(/./g, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))),
);

const JOINING_LETTER = String.raw`(?!${scripts('Latin', 'Greek', 'Cyrillic')})[\p{L}\p{M}]`;
const RIGHT_TO_LEFT = new RegExp(
  `(?=\\p{L})${scripts('Arabic', 'Hebrew', 'Syriac', 'Thaana', 'Nko', 'Adlam')}`,
  'u',
);

/** Where ordinary writing needs them. Each must touch a visible character, so none makes a chain. */
const NEEDED = [
  String.raw`(?<=\u{1f3f4})(?:${FLAGS.join('|')})\u{e007f}`,
  String.raw`(?<=\p{Emoji})\ufe0f?\u200d(?=\p{Extended_Pictographic})`,
  String.raw`(?<=\p{Emoji})[\ufe0e\ufe0f]`,
  String.raw`${after(JOINING_LETTER)}[\u200c\u200d]`,
  String.raw`(?<!${INVISIBLE})[\u200c\u200d](?!${INVISIBLE})(?=${JOINING_LETTER})`,
  String.raw`${after(scripts('Thai', 'Lao', 'Khmer', 'Myanmar'))}\u200b`,
  String.raw`${after(scripts('Han', 'Mongolian'))}[\p{Variation_Selector}\u180e]`,
];

/** The two that override the direction are not among them: they make a text read as another. */
const DIRECTION_MARKS = String.raw`(?<!${INVISIBLE})[\u061c\u200e\u200f\u202a-\u202c\u2066-\u2069]{1,3}`;

/** In code, one by itself may be the very bug that is reported. A tag character is a hidden letter. */
const ALONE = String.raw`(?<!${INVISIBLE})(?![\u{e0000}-\u{e0fff}\u202d\u202e])${INVISIBLE}(?!${INVISIBLE})`;

const allBut = (...kept: string[]) =>
  new RegExp(`(?=${INVISIBLE})(?:(${[...NEEDED, ...kept].join('|')})|[^])`, 'gu');

const ANY = new RegExp(INVISIBLE, 'u');
const IN_PROSE = allBut();
const IN_RIGHT_TO_LEFT = allBut(DIRECTION_MARKS);
const IN_CODE = allBut(ALONE);

export function hasInvisible(text: string): boolean {
  return ANY.test(text);
}

export function withoutInvisible(text: string): string {
  if (!hasInvisible(text)) return text;
  return text.replace(RIGHT_TO_LEFT.test(text) ? IN_RIGHT_TO_LEFT : IN_PROSE, '$1');
}

export function withoutInvisibleInCode(text: string): string {
  return hasInvisible(text) ? text.replace(IN_CODE, '$1') : text;
}
