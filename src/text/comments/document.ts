import { isShipping } from '../../core/pipeline/goal.js';
import { definitionOf } from '../../core/pipeline/steps.js';
import type { IssueRecord, StageDocument } from '../../core/record/record.js';
import { folded, paragraphs } from '../markdown.js';
import { neutralise } from '../neutralise.js';

export function documentText(record: IssueRecord, { step, message, text }: StageDocument): string {
  const { title = step, invitation } = definitionOf(step).document ?? {};
  const body = neutralise(text);

  // The comment is kept up to date, so the invitation is there only while it is true.
  const isOpen =
    record.stage === definitionOf(step).leadsTo &&
    !isShipping(record) &&
    !record.unapproved &&
    record.blockedBy.length === 0;

  return paragraphs(
    `## ${title}`,
    message !== text && neutralise(message),
    invitation ? body : folded(`Read the ${title.toLowerCase()}`, body),
    isOpen && invitation && `---\n\n${invitation}`,
  );
}
