import type { IssueRecord } from '../../core/record/record.js';
import type { Preview } from '../../core/runs/force-stop.js';
import { previewView } from '../force-stop.js';
import { paragraphs } from '../markdown.js';
import { forMcp } from '../respell.js';
import { fetchCommand, runReport } from '../run-report.js';
import { pauseOf } from '../view.js';
import { heading, type Reply } from './reply.js';
import { debtNotice } from './run.js';

export function previewReply(record: IssueRecord, preview: Preview, words: string): Reply {
  const view = previewView(record, preview);

  return {
    text: paragraphs(heading(record, view.status), forMcp(words, record.id)),
    data: { ...view, github: record.github },
    asJson: true,
  };
}

export function stoppedReply(record: IssueRecord, remote: string): Reply {
  const { id, github, run, branch } = record;
  const ref = run?.kept?.ref ?? branch?.name;

  // A step that was accepted just before the kill has no report, and still counts.
  const report = runReport(record, remote) ?? `The worker has stopped. ${run?.evidence ?? ''}`;

  return {
    text: paragraphs(heading(record, 'stopped'), forMcp(report, id), debtNotice(record)),
    data: {
      status: 'stopped',
      issue: `S#${id}`,
      github,
      pause: pauseOf(record),
      run_id: run?.id,
      evidence: run?.evidence,
      branch: branch?.name,
      kept: run?.kept?.ref,
      uncommitted: run?.uncommitted,
      fetch: ref && fetchCommand(record, remote, ref),
      log: run?.log,
    },
    asJson: true,
  };
}
