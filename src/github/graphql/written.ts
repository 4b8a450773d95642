// What issues and pull requests have in common: authors, labels and comments.

import type { Comment, Written } from '../../core/ports/snapshot.js';
import type { GitHub } from '../http/client.js';
import type { List } from './query.js';

export type Actor = { __typename: string; login: string } | null;

export interface WrittenNode {
  fullDatabaseId: string;
  author: Actor;
  body: string;
  createdAt: string;
  updatedAt: string;
  isMinimized: boolean;
}

export interface CommentNode extends WrittenNode {
  id: string;
  reactionGroups: { content: string; createdAt: string | null }[] | null;
}

export const ACTOR = '{ __typename login }';
export const WRITTEN = `fullDatabaseId author ${ACTOR} body createdAt updatedAt isMinimized`;

export const LABELS: List = { field: 'labels', items: 'name' };

export const COMMENTS: List = {
  field: 'comments',
  // A group has a time once someone has reacted so. Counting reactions would cost a point more.
  items: `id ${WRITTEN} reactionGroups { content createdAt }`,
};

/** As REST names the account. Without `[bot]`, an App could pass for the person of its name. */
export function loginOf(actor: Actor): string {
  if (!actor) return 'ghost';
  return actor.__typename === 'Bot' ? actor.login.replace(/(\[bot\])?$/, '[bot]') : actor.login;
}

export function authorOf({ author }: { author: Actor }) {
  const login = loginOf(author);
  return { author: login, fromBot: login.endsWith('[bot]') };
}

export function writtenOf(node: WrittenNode): Written {
  const { fullDatabaseId, body, createdAt, updatedAt } = node;
  const written = { id: Number(fullDatabaseId), ...authorOf(node), body, createdAt, updatedAt };

  return node.isMinimized ? { ...written, hidden: true } : written;
}

export function commentOf({ known }: GitHub, node: CommentNode, on: number): Comment {
  known.comments.set(Number(node.fullDatabaseId), node.id);

  const rockets = node.reactionGroups?.find(({ content }) => content === 'ROCKET');
  return { ...writtenOf(node), on, acknowledged: Boolean(rockets?.createdAt) };
}
