/** Columns that line up. The last one is not padded. */
export function table(header: string[], rows: string[][]): string {
  const widths = header.map((title, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), title.length),
  );
  const line = (cells: string[]) =>
    cells
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd();

  return [`**${line(header)}**`, ...rows.map(line)].join('\n');
}
