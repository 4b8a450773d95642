import type { StageDocument } from '../../core/record.js';
import { ruleOf } from '../../core/stages.js';
import { folded, paragraphs } from '../markdown.js';
import { neutralise } from '../neutralise.js';

const AFTER_GROOMING =
  '`/shipper ship` builds this. To change it first, write `/shipper groom` followed by your changes.';

/** The specification is for people to read. The others are mostly for the next step, so they fold. */
export function documentText({ step, message, text }: StageDocument): string {
  const title = ruleOf(step).document ?? step;
  const body = neutralise(text);

  return paragraphs(
    `## ${title}`,
    message !== text && neutralise(message),
    step === 'groom' ? body : folded(`Read the ${title.toLowerCase()}`, body),
    step === 'groom' && `---\n\n${AFTER_GROOMING}`,
  );
}
