import { DetailedRefusal } from '../../core/questions/batch.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import { paragraphs } from '../markdown.js';
import { forMcp } from '../respell.js';
import { lines, type Reply, unlabelled } from './reply.js';

/** `standing`, such as the unchanged batch, follows the diagnostics and saves another call. */
export function refusalReply(error: unknown, issue?: number, standing?: Reply): Reply {
  const isRefusal = error instanceof Refusal;
  const code = isRefusal ? error.code : 'internal';
  const details = error instanceof DetailedRefusal ? error.details : {};

  const message = isRefusal
    ? forMcp(error.message, issue)
    : `Shipper failed unexpectedly: ${messageOf(error)}\n` +
      '`shipper_get_issue` shows whether the call took effect.';

  return {
    text: paragraphs(lines(unlabelled(message), `Code: ${code}`), standing?.text),
    ending: standing?.ending,
    data: { status: 'refused', ...standing?.data, code, ...details },
    isError: true,
  };
}
