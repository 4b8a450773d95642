// What issues, pull requests, comments and reviews have in common.
import { Violation } from '../../errors.js';
import { withSignedAddresses } from '../../services/attachments.js';
import { nodeId } from '../../views/ids.js';
import { actorNode, identity, userNode } from './accounts.js';

const REACTIONS = {
  THUMBS_UP: '+1',
  THUMBS_DOWN: '-1',
  LAUGH: 'laugh',
  HOORAY: 'hooray',
  CONFUSED: 'confused',
  HEART: 'heart',
  ROCKET: 'rocket',
  EYES: 'eyes',
};

export function writingFields(scope, item) {
  const { repository, grant } = scope;
  const createdAt = item.createdAt ?? item.at;

  return {
    body: item.body ?? '',
    bodyHTML: async () => withSignedAddresses(repository, await rendered(item.body ?? '')),
    author: () => actorNode(scope, item.author),
    authorAssociation: repository.associationOf(item.author),
    viewerDidAuthor: item.author === grant.login,
    createdAt,
    publishedAt: createdAt,
    updatedAt: item.updatedAt ?? createdAt,
    isMinimized: item.hiddenAs !== undefined,
    minimizedReason: item.hiddenAs,
    repository: scope.repositoryNode,
    ...editFields(scope, item),
    ...reactionFields(scope, item.reactions ?? []),
  };
}

/** In the order that `orderBy` asks for, which must be by one of the given fields. */
export function ordered(items, orderBy, fields) {
  if (!orderBy) return items;

  const key = fields[orderBy.field];
  if (!key) throw new Violation(`the stand-in cannot order by ${orderBy.field}`);

  const rising = items.toSorted((one, other) => one[key].localeCompare(other[key]));
  return orderBy.direction === 'DESC' ? rising.reverse() : rising;
}

async function rendered(markdown) {
  const { default: MarkdownIt } = await import('markdown-it');
  const html = new MarkdownIt({ html: true, linkify: true, breaks: true }).render(markdown);
  return html.replaceAll(/<!--[^]*?-->/g, '').trim();
}

function editFields(scope, { versions = [], editedAt }) {
  const editNode = ({ id, by, at, body }) => ({
    id: nodeId('UCE', id),
    editor: () => actorNode(scope, by),
    editedAt: at,
    createdAt: at,
    updatedAt: at,
    deletedAt: null,
    deletedBy: null,
    // Whatever its name says, this is the whole text of that version.
    diff: body,
  });

  return {
    lastEditedAt: editedAt,
    editor: () => actorNode(scope, versions.at(-1)?.by),
    includesCreatedEdit: versions.length > 0,
    userContentEdits: () => versions.map(editNode).reverse(),
  };
}

function reactionFields(scope, reactions) {
  const withContent = (name) => reactions.filter(({ content }) => content === REACTIONS[name]);

  const reactionNode = ({ id, login, content, at }) => ({
    ...identity('Reaction', 'REA', id),
    content: Object.keys(REACTIONS).find((name) => REACTIONS[name] === content),
    user: () => userNode(scope, login),
    createdAt: at,
  });

  const groupNode = (content) => ({
    content,
    createdAt: withContent(content)[0]?.at,
    viewerHasReacted: withContent(content).some(({ login }) => login === scope.grant.login),
    reactors: () => withContent(content).map(({ login }) => actorNode(scope, login)),
  });

  return {
    reactions: ({ content }) => (content ? withContent(content) : reactions).map(reactionNode),
    reactionGroups: () => Object.keys(REACTIONS).map(groupNode),
  };
}
