const LIST = /^.*\[\n(?: *".*",?\n)+ *\],?/gm;
const PRINT_WIDTH = 80;

/** A list that fits stays on one line, as Prettier has it, so that a repository's format check passes. */
export function formatJson(value: unknown): string {
  const text = JSON.stringify(value, null, 2).replace(LIST, (list) => {
    const line = list.replace(/,\n */g, ', ').replace(/\n */g, '');
    return line.length <= PRINT_WIDTH ? line : list;
  });
  return `${text}\n`;
}
