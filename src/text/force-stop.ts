import type { IssueRecord } from '../core/record/record.js';
import { type Assessment, type Preview, TOKEN_MINUTES } from '../core/runs/force-stop.js';
import type { Inspection } from '../core/runs/holder.js';
import { age } from './figures.js';
import { bullets, paragraphs } from './markdown.js';
import { stepsOf, whereRuns } from './status.js';
import { pauseOf } from './view.js';

const WARNING =
  'A force stop kills this worker and every process that it started. Its commits and uncommitted ' +
  'changes are kept, unless its runner goes away before they are saved.';

const MEANING: Record<Assessment, string> = {
  healthy_active:
    'The worker is within its time limit, and has not been asked to stop. Try `/shipper stop` first.',
  stopping: 'The worker was asked to stop, and still has time to do so.',
  ignoring_stop: 'The worker was asked to stop, and has not stopped in time.',
  overdue: 'The worker has run for longer than the time limits of all its attempts allow.',
  unsupervised: "Nothing enforces the worker's time limit or reacts to a stop request.",
  gone: 'The worker has ended, but the issue is still locked.',
};

export function previewText(record: IssueRecord, preview: Preview, now: string): string {
  const { holder, liveness, assessment, evidence, token } = preview;
  const state = liveness === 'alive' ? 'Running' : 'Locked';

  return paragraphs(
    '**Force stop: nothing has been done yet.**',
    bullets([
      `${state}: ${record.run ? stepsOf(record.run.step, holder) : ''}, for ${age(holder.since, now)}: ${whereRuns(holder)}`,
      `Evidence: ${evidence}`,
      `Assessment: \`${assessment}\`. ${MEANING[assessment]}`,
    ]),
    WARNING,
    `To confirm, use this within ${TOKEN_MINUTES} minutes:`,
    `\`/shipper force-stop ${token}\``,
  );
}

/** What a person should know about a holder that its record shows as working. */
export function troubleWith(inspection: Inspection): string | undefined {
  if (inspection.state === 'alive' && (inspection.suspended || !inspection.supervised)) {
    return `${inspection.evidence} ${MEANING.unsupervised} \`/shipper force-stop\` ends the worker and keeps its work.`;
  }
  if (inspection.state === 'ended' && !inspection.settling) {
    return `The worker has ended. ${inspection.evidence} \`/shipper unlock\` saves its work and unlocks the issue.`;
  }
  return undefined;
}

/** A public interface: MCP's result and the CLI's `--json`. */
export function previewView(record: IssueRecord, preview: Preview) {
  return {
    status: 'confirmation_required' as const,
    issue: `S#${record.id}`,
    pause: pauseOf(record),
    liveness: preview.liveness,
    assessment: preview.assessment,
    evidence: preview.evidence,
    warning: WARNING,
    confirmation_token: preview.token,
  };
}
