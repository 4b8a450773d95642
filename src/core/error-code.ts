/** Whether this is one of Node's system errors with one of these codes, such as `ENOENT`. */
export function hasCode(error: unknown, ...codes: string[]): boolean {
  // Not `instanceof`: an error may come from another realm.
  const isCoded = typeof error === 'object' && error !== null && 'code' in error;
  return isCoded && codes.some((code) => code === error.code);
}
