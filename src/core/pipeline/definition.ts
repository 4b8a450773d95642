// What there is to say about a step. The guide for contributors shows how to add one.

import type { IssueRecord } from '../record/record.js';
import type { Report } from '../runs/report.js';
import type { Stage, Step } from './names.js';

export interface StepDefinition {
  /** A step with an agent has a prompt of this name, `prompts/<name>.md`. */
  name: Step;
  /** The stage that the issue is at once the step is accepted. */
  leadsTo: Stage;
  /** For a step with no place in the order: the earliest stage at which it can run. */
  from?: Stage;
  /**
   * Whether an agent `reads` the code or `writes` it. A worker `verifies` it with no agent, and
   * with `none` Shipper does the step itself.
   */
  agent: 'reads' | 'writes' | 'verifies' | 'none';
  /** It runs between other steps, and leaves their stage, failure and conversation as they were. */
  interrupts?: boolean;
  /** It judges other agents' work, so nothing that they left behind may reach its agent. */
  isReview?: boolean;

  /** What its agent is shown, beside the issue and the results of earlier steps. */
  shown?: Shown[];
  /** The fields that its agent may report, beside those that every step has. */
  reportFields?: (keyof Report)[];
  /** Its agent must deliver this document, which is posted on the issue. */
  document?: {
    title: string;
    /** Posted unfolded and followed by this text. Other documents are mostly for the next step. */
    invitation?: string;
  };
  /** An `accept` that leaves the branch equal to its base is refused. */
  mustChangeCode?: boolean;
  /** Its result is the summary in the pull request's description. */
  describesPullRequest?: boolean;
  /** For what its agent left uncommitted, if it proposes no message. The default is the title. */
  commitSubject?: string;

  /** The command that runs just this step, if that is not `advance`. */
  command?: string;
  /** The issue goes straight on to the step after this one. */
  isSkipped?: (record: IssueRecord) => boolean;
  /** It may run while the issue waits for others. */
  runsWhileBlocked?: boolean;
  /** What its report does to the record, beside moving the stage and storing the document. */
  onAccept?: (record: IssueRecord, report: Report) => void;
}

export type Shown = 'backlog' | 'diff' | 'feedback';

type Written = Omit<StepDefinition, 'name' | 'leadsTo'> & { name: string; leadsTo: string };

export function defineStep(written: Written): StepDefinition {
  // A definition is what makes a string the name of a step or of a stage.
  return written as StepDefinition;
}
