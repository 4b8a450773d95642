// What a step's file says about it. docs/contributing.md shows how to add one.

import type { Holder } from '../holder.js';
import type { Stage, Step } from '../names.js';
import type { IssueRecord } from '../record.js';
import type { Report } from '../report.js';
import type { Moment } from '../transition.js';

export interface StepDefinition {
  /** A step with an agent has a prompt of this name, `prompts/<name>.md`. */
  name: Step;
  /** The stage that the issue is at once the step is accepted. */
  leadsTo: Stage;
  /** Whether an agent `reads` the code or `writes` it. With `none`, Shipper does the step itself. */
  agent: 'reads' | 'writes' | 'none';

  /** It runs between other steps to reply to notes, and moves no stage. */
  isAside?: boolean;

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
  /** The command that asks for it out of turn, as on a pull request that Shipper did not open. */
  request?: string;
  /** The issue goes straight on to the step after this one. */
  isSkipped?: (record: IssueRecord) => boolean;
  /** It may run while the issue waits for others. */
  runsWhileBlocked?: boolean;
  /** `ship` does not run it until a person has agreed, or `autoMerge` is on. */
  needsAgreement?: boolean;
  /** It follows the step before it even if the issue is not being shipped. */
  startsItself?: boolean;

  /** What its report does to the record, beside moving the stage and storing the document. */
  onAccept?: ReportHandler;
  onReject?: ReportHandler;
}

/** A step that has no place in the order, and runs whenever it is due. */
export interface ConditionalStep extends StepDefinition {
  /** The earliest stage at which it can be due. */
  from: Stage;
  isDue: (record: IssueRecord) => boolean;
}

export type Shown = 'openIssues' | 'diff' | 'feedback';

export type ReportHandler = (
  record: IssueRecord,
  reported: { report: Report; holder: Holder },
  moment: Moment,
) => void;

type Written<Definition> = Omit<Definition, 'name' | 'leadsTo'> & { name: string; leadsTo: string };

export function defineStep(written: Written<StepDefinition>): StepDefinition {
  // A definition is what makes a string the name of a step or of a stage.
  return written as StepDefinition;
}

export function defineConditionalStep(written: Written<ConditionalStep>): ConditionalStep {
  return { ...written, ...defineStep(written) };
}
