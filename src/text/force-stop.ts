import { TOKEN_MINUTES, type Assessment, type Preview } from '../core/force-stop.js';
import type { Inspection } from '../core/holder.js';
import type { IssueRecord } from '../core/record.js';
import { age } from './figures.js';
import { bullets, paragraphs } from './markdown.js';
import { whereRuns } from './status.js';
import { pauseOf } from './view.js';

const WARNING =
  'A force stop kills this worker and every process that it started. Its commits and uncommitted ' +
  'changes are kept, unless its runner is lost first.';

const MEANING: Record<Assessment, string> = {
  healthy_active: 'It is not overdue, and has not been asked to stop. Try `/shipper stop` first.',
  stopping: 'It was asked to stop, and still has time to do so.',
  ignoring_stop: 'It was asked to stop, and has not done so in time.',
  overdue: 'It has run for longer than all its attempts may take.',
  unsupervised: 'Nothing enforces its time limit or hears a stop.',
  gone: 'Its work has ended, and its lock has not been released.',
};

export function previewText(record: IssueRecord, preview: Preview, now: string): string {
  const { holder, liveness, assessment, evidence, token } = preview;
  const state = liveness === 'alive' ? 'Running' : 'Locked';

  return paragraphs(
    '**Force stop: nothing has been done yet.**',
    bullets([
      `${state}: ${record.run?.step ?? ''}, for ${age(holder.since, now)}: ${whereRuns(holder)}`,
      `Evidence: ${evidence}`,
      `Assessment: \`${assessment}\`. ${MEANING[assessment]}`,
    ]),
    WARNING,
    `To confirm, within ${TOKEN_MINUTES} minutes:`,
    `\`/shipper force-stop ${token}\``,
  );
}

/** What a person should know about a holder that its record shows as working. */
export function troubleWith(inspection: Inspection): string | undefined {
  if (inspection.state === 'alive' && (inspection.suspended || !inspection.supervised)) {
    return `${inspection.evidence} ${MEANING.unsupervised} \`/shipper force-stop\` ends it and keeps its work.`;
  }
  if (inspection.state === 'ended' && !inspection.settling) {
    return `The worker has ended. ${inspection.evidence} \`/shipper unlock\` settles it and keeps its work.`;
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
