// The exact bodies of Shipper's comments.

import { documentsInStatus } from '../../core/projection/documents.js';
import { STANDING_ORDER } from '../../core/orders/order.js';
import { type Entry, keyOfRound } from '../../core/projection/projection.js';
import { isAssumable } from '../../core/questions/assumptions.js';
import type { Round } from '../../core/questions/question.js';
import type { IssueRecord } from '../../core/record/record.js';
import { paragraphs, startOf } from '../markdown.js';
import { withMarker } from '../marker.js';
import { neutralise } from '../neutralise.js';
import { evidenceIn } from '../pull-request.js';
import { statusOnIssue, statusOnPull } from '../status.js';
import { documentText, foldedDocument, resultText } from './document.js';
import { questionsText } from './questions.js';

/** GitHub takes 65,536 characters. The rest is for the marker and the mention. */
const PART_CHARACTERS = 64_000;

export type CommentEntry = Extract<
  Entry,
  { kind: 'status' | 'questions' | 'document' | 'comment' | 'evidence' }
>;

/** One comment, or several if the text is too long for one. */
export function render(record: IssueRecord, entry: CommentEntry): { key: string; body: string }[] {
  const { text, mention: named } = contentOf(record, entry);
  const mention = named === STANDING_ORDER.name ? record.order?.by : named;

  return splitToFit(text).map((part, index) => {
    const key = index === 0 ? entry.key : `${entry.key}.${index + 1}`;
    const body = index === 0 ? addressed(part, mention) : `_Continued._\n\n${part}`;
    return { key, body: withMarker(key, body) };
  });
}

/** An email reply quotes the questions as they were when it notified, before any answer. */
export function asFirstPosted(record: IssueRecord, round: Round): string[] {
  const questions = round.questions.map((asked) => ({ ...asked, answer: undefined }));
  const first = { ...round, questions, withdrawn: false };
  const entry = { key: keyOfRound(round), at: round.askedAt, round: first };

  return render(record, { kind: 'questions', ...entry }).map(({ body }) => body);
}

function contentOf(record: IssueRecord, entry: CommentEntry): { text: string; mention?: string } {
  switch (entry.kind) {
    case 'status': {
      const status = entry.pull ? statusOnPull(record, entry.pull) : statusOnIssue(record);
      const documents = entry.pull
        ? []
        : documentsInStatus(record).map((each) => foldedDocument(record, each));
      return { text: paragraphs(neutralise(forThread(`### Shipper\n\n${status}`)), ...documents) };
    }
    case 'questions':
      return {
        text: questionsText(entry.round, {
          assumeAt: deadlineOf(record, entry.round),
          reporter: record.reporter,
          result: resultText(record, entry.round),
        }),
        mention: entry.round.asked,
      };
    case 'document':
      return { text: documentText(record, entry.document) };
    case 'evidence':
      return { text: evidenceIn(record, entry.verification), mention: entry.mention };

    case 'comment':
      return { text: neutralise(forThread(entry.text)), mention: entry.mention };
  }
}

function deadlineOf(record: IssueRecord, { assumeAt, questions }: Round): string | undefined {
  const mustWait = questions.some((asked) => !asked.answer && !isAssumable(record, asked));
  return mustWait ? undefined : assumeAt;
}

/** On GitHub an issue is `#42`, and only a decision keeps its `S`. A run's address takes three lines on a phone. */
function forThread(text: string): string {
  return text
    .replace(/(?<=^|[ (])S(?=#\d+(?:[ ,.:)]|$))/gm, '')
    .replace(/(?<= )https?:\/\/\S+\/actions\/runs\/(\d+)(?=\.?$)/gm, '[run $1]($&)');
}

/** Only a login is mentioned: a name from git's configuration might be a stranger's login. */
function addressed(text: string, name = ''): string {
  if (!/^[a-z\d][\w-]*$/i.test(name)) return text.replace(/^[a-z]/, (first) => first.toUpperCase());
  if (/^(?:[a-z]|I )/.test(text)) return `@${name}, ${text}`;

  // A list, a heading or a fence has to start its own line.
  return /^(?:[A-Z]|\*\*)/.test(text) ? `@${name} ${text}` : `@${name}\n\n${text}`;
}

/** A cut can turn code into prose, so each part is neutralised again. */
function splitToFit(text: string): string[] {
  if (text.length <= PART_CHARACTERS) return [text];

  const middle = Math.floor(text.length / 2);
  const nearby = (separator: string) => {
    const index = text.lastIndexOf(separator, middle);
    return index > middle / 2 ? index : undefined;
  };
  const cut = nearby('\n\n') ?? nearby('\n') ?? nearby(' ') ?? startOf(text, middle).length;

  return [text.slice(0, cut), text.slice(cut)].flatMap((half) => splitToFit(neutralise(half)));
}
