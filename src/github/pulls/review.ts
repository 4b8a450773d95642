// Posts Shipper's review. It is looked for first, so delivering it again does nothing.

import { LIMITS } from '../../core/limits.js';
import type { Tracker } from '../../core/ports/forge.js';
import type { PullConversation } from '../../core/ports/snapshot.js';
import type { PostOf } from '../../core/projection/outbox.js';
import { Refusal } from '../../core/refusal.js';
import { withMarker } from '../../text/marker.js';
import { neutraliseWithin } from '../../text/neutralise.js';
import { findOwn } from '../accounts.js';
import { FULL_PAGE, type GitHub } from '../http/client.js';
import { isRateLimit, tolerating } from '../http/failure.js';

type Review = PostOf<'review'>;
type Finding = Review['findings'][number];

const SEPARATOR = '\n\n---\n\n';
const SHORTENED = "… (shortened; the full text is in the issue's record)";

/** Room in each part of a review for those two, and for the marker. */
const PART_OVERHEAD = 150;

/** GitHub's answers to line comments that it cannot place, and to a diff that is too large. */
const LINES_REFUSED = [406, 422];

/** Each page of a diff is a request, and findings further on are as readable in the review's body. */
const DIFF_PAGES = 10;

export async function postReview(
  github: GitHub,
  tracker: Tracker,
  post: Review,
  known?: PullConversation,
): Promise<void> {
  const { reviews = [] } = known ?? (await tracker.conversation(post.pull)) ?? {};
  if (await findOwn(tracker, reviews, post.key)) return;

  const { pulls } = github.octokit.rest;
  const review = { ...github.repo, pull_number: post.pull, event: 'COMMENT' } as const;
  const { comments, outsideDiff } = await placeFindings(github, post);

  const body = reviewBody(post, outsideDiff);
  const request = pulls.createReview({ ...review, commit_id: post.revision, body, comments });
  if (await tolerating(LINES_REFUSED, request)) return;

  // The diff is too large, or the reviewed commit or its lines are no longer in it.
  await pulls.createReview({ ...review, body: reviewBody(post, post.findings) });
}

/** GitHub refuses a whole review for one comment on a line that is not in the diff. */
async function placeFindings(github: GitHub, { pull, findings }: Review) {
  const paths = findings.flatMap(({ path, line }) => (line === undefined ? [] : (path ?? [])));
  const patches = await readPatches(github, pull, paths);

  const comments = [];
  const outsideDiff = [];

  for (const finding of findings) {
    const { id, path, line, body } = finding;

    if (path !== undefined && line !== undefined && isInPatch(patches.get(path), line)) {
      comments.push({ path, line, side: 'RIGHT', body: withMarker(`finding.${id}`, body) });
    } else {
      outsideDiff.push(finding);
    }
  }
  return { comments, outsideDiff };
}

/** A binary file has no patch, and nor has one whose diff is very large. */
async function readPatches({ octokit, repo }: GitHub, pull: number, paths: string[]) {
  const patches = new Map<string, string | undefined>();
  const query = { ...repo, ...FULL_PAGE, pull_number: pull };

  try {
    for (let page = 1; page <= DIFF_PAGES && !paths.every((path) => patches.has(path)); page++) {
      const { data } = await octokit.rest.pulls.listFiles({ ...query, page });
      for (const { filename, patch } of data) patches.set(filename, patch);
      if (data.length < FULL_PAGE.per_page) break;
    }
  } catch (error) {
    // A diff that GitHub cannot work out in time fails on every try, and must not cost the review.
    if (!(error instanceof Refusal) || isRateLimit(error)) throw error;
  }
  return patches;
}

function isInPatch(patch = '', line: number): boolean {
  const hunks = patch.matchAll(/^@@ -[\d,]+ \+(\d+)(?:,(\d+))? @@/gm);

  return [...hunks].some(
    ([, first, count = 1]) => line >= Number(first) && line < Number(first) + Number(count),
  );
}

function reviewBody({ key, text }: Review, findings: Finding[]): string {
  const parts = [text, ...findings.map(findingText)];

  const whole = withMarker(key, parts.join(SEPARATOR));
  if (whole.length <= LIMITS.replyCharacters) return whole;

  const share = Math.floor(LIMITS.replyCharacters / parts.length) - PART_OVERHEAD;
  const shortened = parts.map((part) => neutraliseWithin(part, share, SHORTENED));
  return withMarker(key, shortened.join(SEPARATOR));
}

function findingText({ path, line, body }: Finding): string {
  if (path === undefined) return body;

  // The path is the agent's, and must not get out of its code span.
  const place = path.replace(/[`\r\n]/g, ' ') + (line === undefined ? '' : `:${line}`);
  return `\`${place}\`\n\n${body}`;
}
