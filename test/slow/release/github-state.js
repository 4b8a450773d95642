// Saves what is on the GitHub stand-in beside git, and puts it on another one. It uses only the
// stand-in's controls and API, so that a fixture outlives changes inside the stand-in.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../../support/scratch.js';

const EVENTS = { APPROVED: 'APPROVE', CHANGES_REQUESTED: 'REQUEST_CHANGES', COMMENTED: 'COMMENT' };
const STAMPS = ['id', 'createdAt', 'updatedAt'];
const RUN = ['workflow', 'event', 'actor', 'inputs', 'headSha', 'headBranch', 'conclusion'];

const pick = (object, keys) => Object.fromEntries(keys.map((key) => [key, object[key]]));

export async function saveGitHub(github, folder) {
  const labels = await rest(github, 'labels?per_page=100');
  const events = await rest(github, 'issues/1/events?per_page=100');
  // Shipper never reads a report back.
  const artifacts = github.artifacts().filter(({ name }) => !name.startsWith('shipper-report-'));
  const [issue, ...otherIssues] = github
    .issues()
    .filter(({ number }) => !github.pulls().some((pull) => pull.number === number))
    .map((each) => pick(each, [...STAMPS, 'title', 'body', 'author']));

  const labelling = (name) => {
    const event = events.findLast((each) => each.event === 'labeled' && each.label.name === name);
    return { id: event.id, name, by: event.actor.login, at: event.created_at };
  };

  writeFiles(folder, {
    'github.json': {
      labels: labels.map((label) => pick(label, ['name', 'color', 'description'])),
      issue,
      otherIssues,
      labellings: github.issue(1).labels.map(labelling),
      pulls: github.pulls().map(savedPull),
      comments: github.comments().map((each) => ({
        ...pick(each, [...STAMPS, 'on', 'author', 'body']),
        reactions: each.reactions.map((reaction) => pick(reaction, ['login', 'content'])),
      })),
      runs: github.runs().map((run) => ({
        ...pick(run, [...STAMPS, ...RUN]),
        jobs: Object.fromEntries(run.jobs.map(({ name, conclusion }) => [name, { conclusion }])),
      })),
      artifacts: artifacts.map((artifact) => pick(artifact, ['runId', 'name'])),
      lastId: takeId(github),
    },
  });

  mkdirSync(join(folder, 'artifacts'));
  for (const { name, bytes } of artifacts) writeFileSync(archiveOf(folder, name), bytes);
}

function savedPull(pull) {
  const commentsOf = ({ id }) =>
    pull.reviewComments
      .filter(({ reviewId }) => reviewId === id)
      .map((comment) => pick(comment, [...STAMPS, 'path', 'line', 'body', 'replyTo']));

  return {
    ...pick(pull, [...STAMPS, 'title', 'body', 'author', 'head', 'base']),
    reviews: pull.reviews.map((review) => ({
      ...pick(review, ['id', 'at', 'author', 'state', 'commit', 'body']),
      comments: commentsOf(review),
    })),
  };
}

/** Everything gets the id and the times that it had. `setClock` sets the stand-in's own. */
export async function restoreGitHub(github, folder, setClock) {
  const saved = JSON.parse(readFileSync(join(folder, 'github.json'), 'utf8'));

  for (const { description, ...label } of saved.labels) {
    await rest(github, 'labels', { ...label, description: description ?? undefined });
  }
  const issue = github.openIssue({ ...saved.issue, by: saved.issue.author });

  // An event cannot be given an id afterwards, so each is made when its id is the next one.
  let lastId = takeId(github);
  for (const { id, name, by, at } of saved.labellings) {
    while (lastId < id - 1) lastId = takeId(github);

    setClock(at);
    github.addLabel(1, name, { by });
    lastId = id;
  }
  while (lastId < saved.lastId) lastId = takeId(github);

  // No fixture has both these and a pull request, so each gets the number that it had.
  for (const other of saved.otherIssues ?? []) {
    Object.assign(github.openIssue({ ...other, by: other.author }), pick(other, STAMPS));
  }
  const pulls = saved.pulls.map((pull) => restorePull(github, pull));

  for (const { on, body, author, reactions, ...stamps } of saved.comments) {
    const { id } = Object.assign(github.comment(on, body, { by: author }), stamps);
    for (const { login, content } of reactions) github.react(id, content, { by: login });
  }
  for (const run of saved.runs) {
    setClock(run.updatedAt);
    github.createRun(run);
  }

  Object.assign(issue, pick(saved.issue, STAMPS));
  pulls.forEach((pull, index) => Object.assign(pull, pick(saved.pulls[index], STAMPS)));

  // Uploaded now, because by their own dates they would have expired.
  setClock(undefined);
  for (const { runId, name } of saved.artifacts) {
    await upload(github, runId, name, readFileSync(archiveOf(folder, name)));
  }
}

function restorePull(github, { title, body, head, base, author, reviews }) {
  const pull = github.openPull({ title, body, head, base, by: author });

  for (const { id, at, author: by, state, commit, body, comments } of reviews) {
    const [first] = comments;
    const before = pull.reviewComments.length;

    if (first?.replyTo) github.replyInThread(pull.number, first.replyTo, first.body, { by });
    else {
      github.review(pull.number, { event: EVENTS[state], commit_id: commit, body, comments, by });
    }

    Object.assign(pull.reviews.at(-1), { id, at });
    pull.reviewComments.slice(before).forEach((comment, index) => {
      Object.assign(comment, pick(comments[index], STAMPS), { reviewId: id });
    });
  }
  return pull;
}

const archiveOf = (folder, name) => join(folder, 'artifacts', `${name}.zip`);

/** The stand-in gives out all ids from one sequence. */
function takeId(github) {
  const { id } = github.comment(1, 'This only uses up an id.');
  github.deleteComment(id);
  return id;
}

async function upload(github, runId, name, bytes) {
  const { ACTIONS_RESULTS_URL: url, ACTIONS_RUNTIME_TOKEN: token } = github.artifactEnv(runId);
  const service = `${url}twirp/github.actions.results.api.v1.ArtifactService`;
  const artifact = { workflow_run_backend_id: String(runId), name };

  const created = await request(`${service}/CreateArtifact`, token, artifact);
  await fetch(created.signed_upload_url, { method: 'PUT', body: bytes });
  await request(`${service}/FinalizeArtifact`, token, { ...artifact, size: String(bytes.length) });
}

function rest(github, path, body) {
  return request(`${github.apiUrl}/repos/${github.fullName}/${path}`, github.token(), body);
}

async function request(url, token, body) {
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: body && JSON.stringify(body),
  });

  if (!response.ok) throw new Error(`${url} gave ${response.status}: ${await response.text()}`);
  return response.json();
}
