// The few shapes that prompts are built from.

type Part = string | false | undefined;

export function paragraphs(...parts: Part[]): string {
  return parts
    .map((part) => (part ? part.trim() : ''))
    .filter(Boolean)
    .join('\n\n');
}

/** Empty if it has no content. */
export function section(title: string, ...parts: Part[]): string {
  const content = paragraphs(...parts);
  return content && `# ${title}\n\n${content}`;
}

/** Marks off text that Shipper did not write. The text cannot close its own tag, or forge another. */
export function tagged(
  tag:
    | 'issue'
    | 'document'
    | 'note'
    | 'answer'
    | 'comment'
    | 'thread'
    | 'diff'
    | 'quotation'
    | 'feedback'
    | 'output',
  attributes: Record<string, string | number | undefined>,
  text: string,
): string {
  const named = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}=${defused(JSON.stringify(String(value)))}`);

  return `<${tag}${named.join('')}>\n${defused(text)}\n</${tag}>`;
}

function defused(text: string): string {
  return text.replace(
    /<(?=\/?(issue|document|note|answer|comment|thread|diff|quotation|feedback|output)[\s>])/gi,
    '&lt;',
  );
}

export function excerpt(text: string, characters: number): string {
  return text.length > characters ? `${text.slice(0, characters)}… [shortened]` : text;
}

/** The first of these texts that together fit. */
export function within(characters: number, texts: string[]): string[] {
  let total = 0;
  return texts.filter((text) => (total += text.length) <= characters);
}
