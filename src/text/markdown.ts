type Block = string | false | undefined;

/** Joins the blocks that are there, with a blank line between them. */
export function paragraphs(...blocks: Block[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

export function bullets(items: Block[]): string {
  return items
    .filter((item) => typeof item === 'string')
    .map((item) => `- ${item.replaceAll('\n', '\n  ')}`)
    .join('\n');
}

/** A quotation also ends any code fence that its text leaves open. */
export function quoted(text: string): string {
  return text.trim() && text.trim().replace(/^/gm, '> ');
}

export function code(text: string): string {
  const longest = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longest + 1);
  const padding = longest > 0 ? ' ' : '';

  return [fence, padding, text.replace(/\s*\n\s*/g, ' '), padding, fence].join('');
}

export function folded(summary: string, body: string): string {
  return `<details>\n<summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

export function shortened(text: string, length: number): string {
  const line = text.replace(/\s*\n\s*/g, ' · ');
  return line.length <= length ? line : `${startOf(line, length - 1).trimEnd()}…`;
}

/** At most `length` code units, and never half of a character, which UTF-8 cannot carry. */
export function startOf(text: string, length: number): string {
  return text.slice(0, length).replace(/[\ud800-\udbff]$/, '');
}
