// What each step's agent may report, and what is wrong with a report that it gave.

import * as z from 'zod';
import type { Feedback } from '../../core/inbox/entry.js';
import type { Proposed } from '../../core/issues/ending.js';
import { LIMITS } from '../../core/limits.js';
import type { Step } from '../../core/pipeline/names.js';
import { definitionOf } from '../../core/pipeline/steps.js';
import { replyTo, type Report, reportSchema } from '../../core/runs/report.js';
import { redact } from '../secrets.js';

const COMMON_FIELDS = ['outcome', 'message', 'batches', 'document', 'decisions'] as const;

const PROBLEMS_SHOWN = 10;

export type Reading = { report: Report } | { problem: string };

interface ReportContext {
  step: Step;
  issue?: number;
  hasOpenQuestions: boolean;
  /** What the agent was given to deal with. */
  feedback?: Feedback[];
  secrets: string[];
}

/** Without a step, it has the fields of them all. */
export function jsonSchemaFor(step?: Step): Record<string, unknown> {
  const schema = z.toJSONSchema(step ? schemaFor(step) : reportSchema, { io: 'input' });

  // Agents' validators differ in the drafts that they know by name.
  delete schema.$schema;
  return schema;
}

/** The report comes back redacted, and without the fields of other steps. */
export function readReport(given: unknown, context: ReportContext): Reading {
  const { step, secrets } = context;
  if (given === undefined || given === null) return { problem: 'The turn ended without a report.' };

  const json = JSON.stringify(given);
  const tooLarge = { problem: `The report is larger than ${LIMITS.reportBytes} bytes.` };
  if (Buffer.byteLength(json) > LIMITS.reportBytes) return tooLarge;

  const redacted: unknown = JSON.parse(json, (_, value: unknown) =>
    typeof value === 'string' ? redact(value, secrets) : value,
  );

  const { data: report, error } = schemaFor(step).safeParse(redacted);
  if (!report) {
    return { problem: z.prettifyError({ issues: error.issues.slice(0, PROBLEMS_SHOWN) }) };
  }

  // Defaults and redaction can add to it, and settle measures what it gets.
  if (Buffer.byteLength(JSON.stringify(report)) > LIMITS.reportBytes) return tooLarge;

  const problem = problemWith(report, context);
  return problem ? { problem } : { report };
}

export function reportFieldsOf(step: Step): (keyof Report)[] {
  const { reportFields = [], interrupts } = definitionOf(step);
  return [...COMMON_FIELDS, ...(interrupts ? [] : ['ending' as const]), ...reportFields];
}

function schemaFor(step: Step) {
  const mask: Partial<Record<keyof Report, true>> = {};

  for (const field of reportFieldsOf(step)) mask[field] = true;
  return reportSchema.pick(mask);
}

function problemWithEnding({ verdict, see }: Proposed, { message }: Report, issue?: number) {
  const pointsElsewhere = verdict === 'duplicate' || verdict === 'other_pull_request';

  if (pointsElsewhere && (see === undefined || see === issue)) {
    return `\`${verdict}\` needs the number of the other one in \`ending.see\`.`;
  }
  return message.trim() ? undefined : 'An `ending` needs its evidence in `message`.';
}

function problemWith(report: Report, context: ReportContext) {
  const { step, issue, hasOpenQuestions, feedback = [] } = context;
  const { document } = definitionOf(step);
  if (report.ending) return problemWithEnding(report.ending, report, issue);

  const unanswered = feedback.filter(
    ({ id, source }) => !['ci', 'conflict'].includes(source) && !replyTo(id, report),
  );
  if (report.outcome === 'accept' && unanswered.length > 0) {
    return `\`replies\` has nothing for ${unanswered.map(({ id }) => id).join(', ')}.`;
  }
  if (report.outcome === 'accept' && document && !report.document?.trim()) {
    return `\`accept\` needs the ${document.title.toLowerCase()} in \`document\`.`;
  }
  if (report.outcome !== 'ask') return undefined;

  const questions = report.batches?.flat() ?? [];
  if (questions.length > LIMITS.questionsPerRound) {
    return `Ask at most ${LIMITS.questionsPerRound} questions at once, not ${questions.length}.`;
  }
  if (questions.length === 0 && !report.split?.length && !hasOpenQuestions) {
    return '`ask` needs a question in `batches`, because none is open.';
  }

  const ambiguous = questions.find(
    ({ options }) => new Set(options.map(({ label }) => label.toLowerCase())).size < options.length,
  );
  return ambiguous && `Two options of the question "${ambiguous.header}" have the same label.`;
}
