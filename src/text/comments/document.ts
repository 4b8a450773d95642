import { isShipping } from '../../core/pipeline/goal.js';
import { definitionOf } from '../../core/pipeline/steps.js';
import type { Round } from '../../core/questions/question.js';
import type { IssueRecord, StageDocument } from '../../core/record/record.js';
import { folded, paragraphs } from '../markdown.js';
import { neutralise } from '../neutralise.js';

/** For the status comment. */
export function foldedDocument({ documents }: IssueRecord, document: StageDocument): string {
  const { step, at, message, text } = document;
  const title = definitionOf(step).document?.title ?? 'Review, with no findings';
  const age = documents.includes(document) ? '' : ` (earlier, of ${at.slice(0, 10)})`;

  return folded(title + age, neutralise(paragraphs(message !== text && message, text)));
}

/** For the comment that asks for an approval. A step that writes code has its message there already. */
export function resultText({ branch }: IssueRecord, { step, result }: Round): string {
  if (!result) return '';

  const { message, text } = result;
  const { document } = definitionOf(step);
  if (document) {
    return paragraphs(
      `## ${document.title}`,
      message !== text && neutralise(message),
      neutralise(text),
    );
  }

  // On an issue's page, this leads to the repository.
  const range = branch && [branch.base, branch.name].map(inAddress).join('...');
  return paragraphs(
    message !== text && neutralise(text),
    range && `[See the change](../compare/${range})`,
  );
}

function inAddress(name: string): string {
  return name.split('/').map(encodeURIComponent).join('/').replace(/[()]/g, '\\$&');
}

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
