import { checkBodyLength, found, HttpError, invalid } from '../errors.js';

export function findIssue(repository, number) {
  const issue = found(repository.issues[number - 1]);
  if (issue.deleted) throw new HttpError(410, 'This issue was deleted');
  return issue;
}

/** Its number is never used again. It leaves every list, and so do its comments and links. */
export function deleteIssue(repository, issue) {
  const isOther = (number) => number !== issue.number;

  issue.deleted = true;
  repository.comments = repository.comments.filter(({ on }) => isOther(on));
  for (const other of repository.issues) {
    other.blockedBy &&= other.blockedBy.filter(isOther);
    other.subIssues &&= other.subIssues.filter(isOther);
  }
}

export function findComment(repository, id) {
  return found(repository.comments.find((comment) => comment.id === id));
}

export function touch(repository, item) {
  item.updatedAt = repository.site.timestamp();
}

export function openIssue(repository, { title, body, labels = [] }, by) {
  checkText({ title, body });
  const now = repository.site.timestamp();

  const issue = {
    id: repository.site.nextId(),
    number: repository.issues.length + 1,
    title: `${title}`,
    body: body || null,
    author: by,
    state: 'open',
    stateReason: null,
    labels: [],
    createdAt: now,
    updatedAt: now,
    closedAt: null,
  };
  repository.issues.push(issue);
  addLabels(repository, issue, labels, by);
  return issue;
}

export function editIssue(repository, issue, { title, body }, by) {
  checkText({ title, body });
  const changes = {};

  if (title && title !== issue.title) {
    record(repository, issue, by, { event: 'renamed', rename: { from: issue.title, to: title } });
    changes.title = { from: issue.title };
    issue.title = title;
  }
  if (body !== undefined && (body || null) !== issue.body) {
    changes.body = { from: issue.body ?? '' };
    rewrite(repository, issue, body || null, by);
  }
  return Object.assign(issue, { changes });
}

/** Replaces a body, and keeps its history. The first version is the author's. */
export function rewrite(repository, item, body, by = item.author) {
  const { site } = repository;
  const version = (fields) => ({ id: site.nextId(), ...fields });

  item.versions ??= [version({ by: item.author, at: item.createdAt ?? item.at, body: item.body })];
  item.formerBody = item.body;
  item.body = body;

  touch(repository, item);
  item.editedAt = item.updatedAt;
  item.versions.push(version({ by, at: item.editedAt, body }));
  return item;
}

export function setState(repository, issue, state, by, reason) {
  if (issue.state === state) return issue;
  if (issue.merged) throw invalid('PullRequest', 'state cannot be changed.', 'state');

  const closed = state === 'closed';
  issue.state = state;
  delete issue.queued;
  issue.stateReason = closed ? (reason ?? 'completed') : 'reopened';
  issue.closedAt = closed ? repository.site.timestamp() : null;
  issue.closedBy = closed ? by : undefined;
  record(repository, issue, by, { event: closed ? 'closed' : 'reopened' });
  return issue;
}

export function labelNamed(repository, name) {
  return repository.labels.find((label) => label.name.toLowerCase() === name.toLowerCase());
}

export function createLabel(repository, { name, color = 'ededed', description = null }) {
  if (name.length > 50) {
    throw invalid('Label', 'name is too long (maximum is 50 characters)', 'name');
  }

  const label = { id: repository.site.nextId(), name, color, description };
  repository.labels.push(label);
  return label;
}

export function addLabels(repository, issue, names, by) {
  for (const name of names) {
    const label = labelNamed(repository, name) ?? createLabel(repository, { name });
    if (issue.labels.includes(label.name)) continue;

    issue.labels.push(label.name);
    record(repository, issue, by, { event: 'labeled', label });
  }
  return issue;
}

export function removeLabel(repository, issue, name, by) {
  const label = labelNamed(repository, name);
  if (!issue.labels.includes(label?.name)) throw new HttpError(404, 'Label does not exist');

  issue.labels = issue.labels.filter((other) => other !== label.name);
  record(repository, issue, by, { event: 'unlabeled', label });
  return issue;
}

export function addComment(repository, issue, body, by) {
  checkComment(body);
  const now = repository.site.timestamp();

  const comment = {
    id: repository.site.nextId(),
    on: issue.number,
    author: by,
    body,
    reactions: [],
    createdAt: now,
    updatedAt: now,
  };
  repository.comments.push(comment);
  touch(repository, issue);
  return comment;
}

export function editComment(repository, comment, body, by) {
  checkComment(body);

  rewrite(repository, comment, body, by);
  touch(repository, findIssue(repository, comment.on));
  return comment;
}

export function deleteComment(repository, comment) {
  repository.comments = repository.comments.filter((other) => other !== comment);
  touch(repository, findIssue(repository, comment.on));
  return comment;
}

export function react({ site }, comment, content, login) {
  const known = comment.reactions.find((one) => one.login === login && one.content === content);
  if (known) return { reaction: known, isNew: false };

  const reaction = { id: site.nextId(), login, content, at: site.timestamp() };
  comment.reactions.push(reaction);
  return { reaction, isNew: true };
}

export function record(repository, issue, by, details) {
  const { site } = repository;
  repository.events.push({
    id: site.nextId(),
    on: issue.number,
    by,
    at: site.timestamp(),
    details,
  });
  touch(repository, issue);
}

function checkText({ title, body }) {
  if (title?.trim?.() === '') throw invalid('Issue', "title can't be blank", 'title');
  if (title?.length > 256) {
    throw invalid('Issue', 'title is too long (maximum is 256 characters)', 'title');
  }
  checkBodyLength('Issue', body);
}

function checkComment(body) {
  if (body.trim() === '') throw invalid('IssueComment', 'Body cannot be blank', 'body');
  checkBodyLength('IssueComment', body);
}
