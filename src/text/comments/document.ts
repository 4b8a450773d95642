import { definitionOf } from '../../core/pipeline.js';
import type { StageDocument } from '../../core/record.js';
import { folded, paragraphs } from '../markdown.js';
import { neutralise } from '../neutralise.js';

export function documentText({ step, message, text }: StageDocument): string {
  const { title = step, invitation } = definitionOf(step).document ?? {};
  const body = neutralise(text);

  return paragraphs(
    `## ${title}`,
    message !== text && neutralise(message),
    invitation ? body : folded(`Read the ${title.toLowerCase()}`, body),
    invitation && `---\n\n${invitation}`,
  );
}
