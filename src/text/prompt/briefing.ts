// All that a prompt is made from.

import type { Verification } from '../../core/verification/verification.js';
import type { Feedback } from '../../core/inbox/entry.js';
import type { Step } from '../../core/pipeline/names.js';
import type { Backlog } from '../../core/ports/snapshot.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Holder } from '../../core/runs/holder.js';
import type { Session } from '../../core/runs/run.js';
import type { ForkBriefing } from './contribution.js';
import type { Spoken } from './conversation.js';
import type { Attached, Linked } from './linked.js';

/** What comes from outside the issue's record. */
export interface Background {
  /** The step's prompt, the repository's addition to it, and the part that all steps share. */
  instructions: { step: string; addition?: string; reporting: string };
  /** The records of all other issues, for their decisions. */
  others: IssueRecord[];
  comments: Spoken[];
  /** The pull request's, as it is now. A person may have added a picture to it. */
  description?: string;
  labels?: string[];
  backlog?: Backlog;
}

export interface ContextFiles {
  decisions: string;
  comments: string;
  diff: string;
  /** For a review: what has changed since the last one, and the text of the base's `REVIEW.md`. */
  sinceReview?: string;
  reviewGuide?: string;
}

/** What became of the last worker's uncommitted changes, and whether a merge is in progress. */
export interface Restored {
  uncommitted?: 'exact' | 'reapplied' | 'lost';
  /** `conflicts` is empty if an earlier worker began it, and so has told the agent. */
  merging?: { commit: string; conflicts: string[] };
}

/** What stays the same through a holder's turns. */
export interface Briefing extends Background {
  step: Step;
  holder: Holder;
  session: Session;
  feedback: Feedback[];
  workspace: string;
  /** Of the base's latest commits, which show the repository's convention. */
  subjects: string[];
  files: ContextFiles;
  fork?: ForkBriefing;
  restored: Restored;
  installFailure?: string;
  /** Of the commit that the step starts from. */
  verification?: Verification;
  fullAbilities: boolean;
  checks: string[];
  protectedPaths: string[];
}

/** What changes from turn to turn. */
export interface Turn {
  record: IssueRecord;
  /** The agent has read every answer and note up to this version. */
  readThrough: number;
  /** The agent has not yet finished a turn in this workspace. */
  arriving: boolean;
  remark?: string;
  linked?: Linked;
  attached?: Attached;
}
