/** Whether this is one of Node's system errors, with one of these codes. */
export function hasCode(error: unknown, ...codes: string[]): boolean {
  const code = typeof error === 'object' && error !== null && 'code' in error && error.code;
  return codes.some((wanted) => wanted === code);
}
