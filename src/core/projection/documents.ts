// Where on GitHub a step's document goes. A post is a notification, so a document gets its own only
// if someone has asked for it, or it is too long to share one.

import { hasReached } from '../pipeline/goal.js';
import type { IssueRecord, StageDocument } from '../record/record.js';

/** This leaves room in a comment for the rest, and for what makes the text safe to post. */
const SHARED_CHARACTERS = 30_000;

/** Those of earlier passes stay while there is room. */
export function documentsInStatus({ documents, earlierDocuments = [] }: IssueRecord) {
  const all = [...earlierDocuments, ...documents].filter(isInStatus);
  return fit(all) ? all : documents.filter(isInStatus);
}

/** For the latest document, if the work goes on from it with nobody waiting. Says whether it did. */
export function foldIntoStatus(record: IssueRecord): boolean {
  const document = record.documents.at(-1);
  const until = record.goal?.until;
  if (!document || !until || record.contribution || hasReached(record, until)) return false;
  if (!fit([...record.documents.filter(isInStatus), document])) return false;

  document.shownIn = 'status';
  return true;
}

/** Gives the latest document to the comment that asks for its approval. */
export function takeForApproval(record: IssueRecord) {
  const document = record.documents.at(-1);
  if (!document || !fit([document])) return undefined;

  document.shownIn = 'approval';
  return { message: document.message, text: document.text };
}

function isInStatus({ shownIn }: StageDocument): boolean {
  return shownIn === 'status';
}

function fit(documents: StageDocument[]): boolean {
  const texts = documents.map(({ message, text }) => message + text);
  return texts.join('').length <= SHARED_CHARACTERS;
}
