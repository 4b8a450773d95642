// The issue and its pull request as one conversation: who said what, and with what standing.

import { inOrder, type Message } from '../../core/inbox/messages.js';
import type { IssueRecord } from '../../core/record/record.js';
import { markerOf } from '../marker.js';
import { visibleText } from '../page/visible.js';
import { excerpt, paragraphs, section, tagged, within, wrapped } from './layout.js';
import { CAUTION, withoutReasons } from './quotations.js';

const MESSAGE_CHARACTERS = 4_000;
const BUDGET = { trusted: 48_000, others: 16_000 };

/** A message of anyone else has no standing, and reaches the agent only as a quotation. */
export interface Spoken extends Message {
  standing?: 'maintainer' | 'shipper';
}

export interface Speakers {
  maintainers: string[];
  /** The accounts that Shipper posts from. */
  own: string[];
}

/** Leaves out what the prompt has from the record: commands, notes, questions and documents. */
export function conversationOf(
  messages: Message[],
  record: IssueRecord,
  speakers: Speakers,
): Spoken[] {
  const withoutReason = withoutReasons(record);

  return inOrder(messages).flatMap((message): Spoken[] => {
    const { author, fromBot, review, inline, on } = message;
    const key = markerOf(message.body);
    const shown = (byMaintainer: boolean) =>
      withoutReason(visibleText(message.body, { byMaintainer }));

    if (key) {
      const isTalk = on === record.pullRequest?.number && /^(post-|finding\.)/.test(key);
      const isOwn = isTalk && speakers.own.includes(author);
      return isOwn ? [{ ...message, body: shown(false), standing: 'shipper' }] : [];
    }
    if (!review && !inline && (fromBot || isOnlyCommand(message, record))) return [];

    const isMaintainer = !fromBot && speakers.maintainers.includes(author);
    return [
      { ...message, body: shown(isMaintainer), standing: isMaintainer ? 'maintainer' : undefined },
    ];
  });
}

/** On the pull request, the lines around a command are part of the discussion. */
function isOnlyCommand({ body, on }: Message, { pullRequest: pull }: IssueRecord): boolean {
  return /^\s*\/shipper\b/i.test(body) && (on !== pull?.number || !body.trim().includes('\n'));
}

/**
 * The newest that fits, oldest first. Outsiders have a budget of their own, so that they cannot push
 * a maintainer's words out, and their reviews stay in the file until a maintainer takes one up.
 */
export function conversationSection(title: string, all: Spoken[], file: string): string {
  if (all.length === 0) return '';

  const entries = exchangesIn(all).map((messages) => ({
    isTrusted: messages.some(({ standing }) => standing),
    isReview: messages.some(({ review, inline }) => review ?? inline),
    text: exchangeText(messages, MESSAGE_CHARACTERS),
  }));
  const fitting = (budget: number, some: typeof entries) =>
    within(budget, some.map(({ text }) => text).reverse());

  const shown = new Set([
    ...fitting(
      BUDGET.trusted,
      entries.filter(({ isTrusted }) => isTrusted),
    ),
    ...fitting(
      BUDGET.others,
      entries.filter(({ isTrusted, isReview }) => !isTrusted && !isReview),
    ),
  ]);

  return section(
    title,
    all.some(({ standing }) => !standing) && CAUTION,
    ...entries.map(({ text }) => shown.has(text) && text),
    `The whole conversation is in ${file}.`,
  );
}

export function conversationFile(all: Spoken[]): string {
  return `${paragraphs(CAUTION, ...exchangesIn(all).map((each) => exchangeText(each, Infinity)))}\n`;
}

/** Each message alone, except that a review thread stays together, where it was last added to. */
function exchangesIn(all: Spoken[]): Spoken[][] {
  const exchanges = new Map<unknown, Spoken[]>();

  for (const message of all) {
    const key = message.inline?.opener ?? message;
    const earlier = exchanges.get(key) ?? [];

    exchanges.delete(key);
    exchanges.set(key, [...earlier, message]);
  }
  return [...exchanges.values()];
}

function exchangeText(messages: Spoken[], characters: number): string {
  const texts = messages.map((message) => messageText(message, characters));
  const inline = messages[0]?.inline;
  if (!inline) return paragraphs(...texts);

  const { path, startLine, line, side, resolved, outdated } = inline.thread;
  const place = { path, start_line: startLine, line, side: side === 'LEFT' ? 'old' : 'new' };
  const state = { resolved: String(resolved), outdated: outdated ? 'true' : undefined };

  // A hunk ends at the line that was commented on, so its end is what matters.
  const hunk = inline.hunk && tagged('diff', {}, inline.hunk.slice(-characters / 4));
  return wrapped('thread', { id: inline.opener, ...place, ...state }, paragraphs(hunk, ...texts));
}

function messageText(message: Spoken, characters: number): string {
  const { standing, on, createdAt: at, review, inline, body } = message;
  const author = standing === 'shipper' ? 'Shipper' : message.author;
  const where = inline ? {} : { on: `#${on}`, review };

  return tagged(
    standing ? 'comment' : 'quotation',
    { author, standing, at, ...where },
    excerpt(body, characters),
  );
}
