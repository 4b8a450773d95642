// What an issue waits for, from whom, and which commands would move it on. The status, refusals,
// the inbox and MCP all show this one answer.

import { cycleOf } from '../issues/links.js';
import { decideMerge } from '../pulls/merge-decision.js';
import { takesCommits } from '../pulls/contribution.js';
import { waysPastCi } from '../pulls/merge-words.js';
import type { IssueRecord } from '../record/record.js';
import { runUnderWay } from '../runs/queue.js';
import { capWait, modelWait } from '../runs/run.js';
import type { Step } from './names.js';
import { nextStep } from './next-step.js';
import { isFinal } from './stages.js';
import { isClaimable, statusOf } from './status.js';
import { definitionOf, merge, writesCode } from './steps.js';

/** The reasons for which only a person can move an issue on. */
export type Need =
  'answers' | 'merge' | 'retry' | 'resume' | 'unlock' | 'ci' | 'rule' | 'unblock' | 'start';

/** `commands` are spelled as after `/shipper`, best first. `<words>` stands for the person's own. */
export type Advice = { commands: string[] } & (
  | { from: 'person'; waitsFor: Need }
  | { from: 'shipper'; waitsFor: 'worker' | 'runner' }
  | {
      from: 'others';
      waitsFor: 'model' | 'budget' | 'pull_requests' | 'blockers' | 'checks' | 'github';
    }
  | { from: 'nobody'; waitsFor: 'nothing' }
);

export function adviceOf(record: IssueRecord): Advice {
  const { stage, holder, pause, run } = record;
  const status = statusOf(record);

  if (holder?.cleanupFailure) return needs('unlock', 'unlock', 'unlock --abandon');
  if (holder) return { from: 'shipper', waitsFor: 'worker', commands: [] };
  if (isClaimable(record)) return adviceOnQueue(record);
  if (isFinal(stage) && !runUnderWay(record)) {
    return { from: 'nobody', waitsFor: 'nothing', commands: [] };
  }

  if (status === 'awaiting_answer') return needs('answers', 'answer <words>');
  if (status === 'failed') return needs('retry', wayPastHold(record) ?? 'retry');
  if (pause) return needs('resume', 'resume');
  if (modelWait(run)) return { from: 'others', waitsFor: 'model', commands: ['resume'] };

  if (status === 'blocked') {
    const commands = [`reset ${stage}`];
    if (cycleOf(record)) return needs('unblock', ...commands);
    return { from: 'others', waitsFor: 'blockers', commands };
  }
  if (status === 'awaiting_checks') return adviceOnWait(record);

  const step = nextStep(record);
  return step === merge.name
    ? needs('merge', 'merge')
    : needs('start', ...waysToStart(record, step));
}

/** A sentence for the end of a refusal. It is empty if no command would help. */
export function howToGoOn(record: IssueRecord): string {
  const { from, commands } = adviceOf(record);
  const [command] = from === 'person' ? commands : [];

  return command ? `To move it on, use \`/shipper ${command}\`.` : '';
}

function needs(waitsFor: Need, ...commands: string[]): Advice {
  return { from: 'person', waitsFor, commands };
}

/** What has to come before a `retry`. */
function wayPastHold({ pause, blockedBy, run, stage }: IssueRecord): string | undefined {
  if (pause) return 'resume';

  const isBlocked = blockedBy.length > 0 && run && !definitionOf(run.step).runsWhileBlocked;
  return isBlocked ? `reset ${stage}` : undefined;
}

function adviceOnQueue({ run, contribution }: IssueRecord): Advice {
  const { reason } = capWait(run) ?? {};

  if (!reason) return { from: 'shipper', waitsFor: 'runner', commands: [] };
  if (reason === 'pull_requests') return { from: 'others', waitsFor: reason, commands: ['ship'] };

  // With a maintainer's command it is no longer an outsider's.
  const commands = reason === 'budget' ? [] : [contribution ? 'review' : 'groom'];
  return { from: 'others', waitsFor: 'budget', commands };
}

function adviceOnWait(record: IssueRecord): Advice {
  const decision = decideMerge(record);

  if (decision.next === 'wait') {
    const { reason, endsByItself } = decision.wait;
    if (endsByItself) return { from: 'others', waitsFor: 'github', commands: [] };
    return reason === 'checks' ? needs('rule', 'merge') : needs('rule');
  }

  if (decision.next !== 'ci' || decision.ci.state === 'pending') {
    return { from: 'others', waitsFor: 'checks', commands: [] };
  }
  return needs('ci', ...waysPastCi(record, decision.ci));
}

function waysToStart(record: IssueRecord, step: Step | undefined): string[] {
  if (!record.contribution) return ['ship', (step && definitionOf(step).command) ?? 'advance'];

  return step && writesCode(step) && takesCommits(record.contribution)
    ? ['fix', 'review']
    : ['review'];
}
