import type { Observation } from '../../core/ports/forge.js';
import type { IssueRecord } from '../../core/record.js';
import { statusOf } from '../../core/status.js';
import { shortSha } from '../figures.js';
import { bullets, code, paragraphs } from '../markdown.js';
import { viewOf } from '../view.js';
import { heading, unlabelled, type Reply } from './reply.js';

export function checksReply(record: IssueRecord, seen: Observation): Reply {
  const { checks, pullRequest } = record;
  const open = seen.state === 'open' ? seen : undefined;

  const ci = open
    ? `CI on ${shortSha(open.head)}: ${open.ci.state}. ${open.ci.detail}`
    : `The pull request is ${seen.state}.`;
  const own = bullets(checks.map(({ command, result }) => `${code(command)}: ${result}`));

  return {
    text: paragraphs(
      heading(record, statusOf(record)),
      unlabelled(paragraphs(ci, own && `Shipper's own checks:\n${own}`)),
    ),
    data: {
      ...viewOf(record),
      pull_request: { number: pullRequest?.number, url: pullRequest?.url, state: seen.state },
      head: open?.head,
      ci: open?.ci,
      checks,
    },
  };
}
