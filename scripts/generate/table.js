export function table(header, rows) {
  const line = (cells) => `| ${cells.map(cell).join(' | ')} |`;
  return [header, header.map(() => '---'), ...rows].map(line).join('\n');
}

export function code(text) {
  return `\`${text}\``;
}

/** Outside code, GitHub would take `<issue>` for a tag and drop it. */
function cell(text = '') {
  return text
    .trim()
    .replace(/\s+/g, ' ')
    .replaceAll('|', '\\|')
    .replace(/`[^`]*`|</g, (match) => (match === '<' ? '\\<' : match));
}
