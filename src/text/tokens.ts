// Access tokens that can be known by their shape alone, whoever they belong to.

export const REDACTED = '[redacted]';

const SHAPES = [
  /gh[pousr]_[A-Za-z0-9]{36,400}/,
  /ghs_\d+_eyJ[\w.-]{40,1000}/,
  /github_pat_\w{60,400}/,
  /sk-ant-[a-z]+\d\d-[\w-]{40,400}/,
  /sk-(?:proj|svcacct|admin)-[\w-]{40,400}/,
  /sk-[A-Za-z0-9]{20}T3BlbkFJ[A-Za-z0-9]{20}/,
];

/** The source of a pattern. */
export const TOKEN_SHAPE = SHAPES.map(({ source }) => source).join('|');

/** How documentation fills a token's shape. A random token all but never starts so. */
export const PLACEHOLDER = /^.{0,20}?(x{12}|0{12}|example|placeholder|your.?(token|key|api))/i;

/** Not the end of a word, as in a branch named `task-admin-…`. An escape such as `\n` is no word. */
const TOKENS = new RegExp(String.raw`(?!(?<=(?<!\\)[A-Za-z])sk-)(?:${TOKEN_SHAPE})`, 'g');

/** It leaves JSON valid. */
export function withoutTokens(text: string): string {
  return text.replace(TOKENS, (token) => (PLACEHOLDER.test(token) ? token : REDACTED));
}
