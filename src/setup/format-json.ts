const LIST = /\[\n[^\]]*\n *\]/g;

/** Lists stay on one line, as Prettier has them, so that a repository's format check passes. */
export function formatJson(value: unknown): string {
  const onOneLine = (list: string) => list.replace(/,\n */g, ', ').replace(/\n */g, '');
  return `${JSON.stringify(value, null, 2).replace(LIST, onOneLine)}\n`;
}
