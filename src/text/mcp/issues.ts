// Issues as the tools that do not wait for work show them.

import type { Needed, Overview } from '../../core/issues/overview.js';
import { statusOf } from '../../core/pipeline/status.js';
import { definitionOf } from '../../core/pipeline/steps.js';
import { currentBatch } from '../../core/questions/batch.js';
import { sessionOf } from '../../core/questions/rounds.js';
import type { IssueRecord } from '../../core/record/record.js';
import { nameOf } from '../../core/record/reference.js';
import { plural } from '../figures.js';
import { bullets, oneLine, paragraphs } from '../markdown.js';
import { changeIn, overviewJson, reasonOf, summaryLines } from '../overview.js';
import { forMcp } from '../respell.js';
import { runReport } from '../run-report.js';
import { headline, statusText } from '../status.js';
import { viewOf } from '../view.js';
import { batchText, questionsEnding, questionsOf } from './batch.js';
import { heading, type Reply, unlabelled } from './reply.js';
import { debtNotice } from './run.js';

/** `response` is what the call did. Where the issue stands follows, unless that has said it. */
export function issueReply(record: IssueRecord, response: string): Reply {
  const standing = !response.includes(headline(record)) && headline(record);

  return {
    text: paragraphs(
      heading(record, statusOf(record)),
      unlabelled(forMcp(paragraphs(response, standing), record.id)),
      debtNotice(record),
    ),
    data: { ...viewOf(record), run_id: record.run?.id, session_id: sessionOf(record)?.id },
  };
}

/** All that there is to read: the state, the request, each step's result and the pending batch. */
export function wholeIssueReply(record: IssueRecord, remote: string): Reply {
  const { text, data } = issueReply(
    record,
    paragraphs(statusText(record), runReport(record, remote)),
  );
  const batch = currentBatch(record);
  const questions = batch && questionsOf(batch, 'whole');

  const documents = record.documents
    .filter((document) => document.text)
    .map(({ step, text }) => ({ step, title: definitionOf(step).document?.title ?? step, text }));
  const sections = [{ title: 'Request', text: record.body }, ...documents]
    .filter((section) => section.text.trim())
    .map((section) => `## ${section.title}\n\n${unlabelled(section.text)}`);

  return {
    text: paragraphs(text, batch && `Batch: ${batch.id}`, batch && batchText(record, batch)),
    ending: paragraphs(...sections, questions && questionsEnding(questions)),
    data: { ...data, body: record.body, documents, batch: questions, batch_id: batch?.id },
  };
}

export function listReply(records: IssueRecord[], overview: Overview): Reply {
  const line = (record: IssueRecord) => `${titled(record)} (${record.stage}, ${statusOf(record)})`;

  return {
    text:
      records.length > 0
        ? [`Shipper has ${plural(records.length, 'issue')}.`, ...summaryLines(overview)].join('\n')
        : 'Shipper has no issue yet. `shipper_create_issue` makes one.',
    ending: bullets(records.map(line)),
    data: { issues: records.map(rowOf), overview: overviewJson(overview) },
  };
}

export function inboxReply(waiting: Needed[]): Reply {
  const items = waiting.map((item) => {
    const { record, waitsFor: needs, since } = item;
    const { session, owner, run, questions = [] } = viewOf(record);
    const change = needs === 'merge' || needs === 'rule' ? changeIn(record) : '';
    const next = oneLine(forMcp(`${headline(record)} ${change}`, record.id));
    const asked = bullets(questions.map(({ question }) => oneLine(question)));

    return {
      line: `${titled(record)} needs ${needs}, since ${since}. ${next}\n${asked}`,
      row: {
        ...rowOf(record),
        needs,
        reason: reasonOf(item),
        since,
        run_id: run?.id,
        session_id: session,
        owner,
        questions,
      },
    };
  });

  return {
    text:
      items.length > 0
        ? 'These wait for a person, oldest first. Where one needs answers, `shipper_advance` ' +
          'takes its session over and returns the batch.'
        : 'Nothing waits for a person.',
    ending: bullets(items.map(({ line }) => line.trimEnd())),
    data: { waiting: items.map(({ row }) => row) },
  };
}

function titled(record: IssueRecord): string {
  return `${nameOf(record)}: ${oneLine(record.title)}`;
}

function rowOf(record: IssueRecord) {
  const { issue, github, title, stage, status, priority, updated_at } = viewOf(record);
  return { issue, github, title, stage, status, priority, updated_at };
}
