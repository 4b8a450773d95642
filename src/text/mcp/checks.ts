import { statusOf } from '../../core/pipeline/status.js';
import type { Observation } from '../../core/ports/forge.js';
import { verificationOf } from '../../core/pulls/facts.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { VerifiedCheck } from '../../core/verification/verification.js';
import { shortSha } from '../figures.js';
import { bullets, code, paragraphs } from '../markdown.js';
import { viewOf } from '../view.js';
import { heading, type Reply, unlabelled } from './reply.js';

/** This tool has three words for a result. `verification` has the finer ones. */
const RESULT_NAMES: Record<VerifiedCheck['result'], string> = {
  passed: 'passed',
  failed: 'failed',
  could_not_run: 'failed',
  no_tests: 'failed',
  old_failures: 'fails-on-base',
  fails_on_base: 'fails-on-base',
};

export function checksReply(record: IssueRecord, seen: Observation): Reply {
  const { pullRequest } = record;
  const checks = (verificationOf(record)?.checks ?? []).map(({ command, result, seconds }) => {
    return { command, result: RESULT_NAMES[result], seconds };
  });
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
