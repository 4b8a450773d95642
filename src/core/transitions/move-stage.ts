// A worker may end after its issue was closed, so these also move the stage that a reopening finds.

import type { Stage } from '../names.js';
import type { IssueRecord } from '../record.js';
import { isBefore, isFinal } from '../stages.js';

export function advanceStage(record: IssueRecord, to: Stage): void {
  move(record, to, (stage) => isBefore(stage, to));
}

export function rewindStage(record: IssueRecord, to: Stage): void {
  move(record, to, (stage) => isBefore(to, stage) && !isFinal(stage));
}

function move(record: IssueRecord, to: Stage, moves: (from: Stage) => boolean): void {
  if (moves(record.stage)) record.stage = to;
  if (record.closedFrom && moves(record.closedFrom)) record.closedFrom = to;
}
