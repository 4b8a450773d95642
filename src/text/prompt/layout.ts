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

type Tag =
  | 'issue'
  | 'document'
  | 'note'
  | 'answer'
  | 'comment'
  | 'thread'
  | 'diff'
  | 'quotation'
  | 'feedback'
  | 'output';

type Attributes = Record<string, string | number | undefined>;

/** Marks off text that Shipper did not write. The text cannot close its own tag, or forge another. */
export function tagged(tag: Tag, attributes: Attributes, text: string): string {
  return wrapped(tag, attributes, defused(text));
}

/** For content that is made of other tags. */
export function wrapped(tag: Tag, attributes: Attributes, content: string): string {
  const named = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}=${defused(JSON.stringify(String(value)))}`);

  return `<${tag}${named.join('')}>\n${content}\n</${tag}>`;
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
