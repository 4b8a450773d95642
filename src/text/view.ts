// An issue as programs see it: the CLI's `--json`, and MCP's structured content. This is a public
// interface, so a field may be added but never removed or changed.

import { assumptionDueAt, assumptionsOf } from '../core/assumptions.js';
import { cycleOf } from '../core/links.js';
import { answerText } from '../core/question.js';
import type { IssueRecord } from '../core/record.js';
import { openQuestions, standingRound } from '../core/rounds.js';
import { nextStep, statusOf, waitOf } from '../core/status.js';
import { modelWaitOf } from './parked.js';

export function viewOf(record: IssueRecord) {
  const { run, session, pullRequest: pull, spend } = record;
  const questions = openQuestions(record).map(({ number, question }) => ({ number, ...question }));
  const assumptions = assumptionsOf(record).map(({ number, question, answer }) => ({
    number,
    question: question.question,
    answer: answer && answerText(answer),
  }));

  return {
    issue: `S#${record.id}`,
    github: record.github,
    title: record.title,
    stage: record.stage,
    status: statusOf(record),
    waiting_for: modelWaitOf(record) ?? waitOf(record),
    next_step: nextStep(record),
    priority: record.priority,
    shipping: record.ship !== undefined,
    until: record.ship && record.until?.stage,
    unapproved: record.unapproved,
    base: record.branch?.base ?? record.base,
    pause: pauseOf(record),
    checked_out_by: record.checkout?.by,
    run: run && {
      id: run.id,
      step: run.step,
      status: run.status,
      origin: run.by.origin,
      runner: run.runner,
      cause: run.cause,
      attempts: run.attempts,
      log: run.log,
      kept: run.kept?.ref,
      patch: run.patch,
      evidence: run.evidence,
      continuation_void: run.continuationVoid,
    },
    message: run?.message ?? standingRound(record)?.message,
    session: session?.id,
    owner: session && (session.owner ?? 'unowned'),
    rebuilt: session?.rebuilt,
    questions: questions.length > 0 ? questions : undefined,
    assume_at: assumptionDueAt(record),
    assumptions: assumptions.length > 0 ? assumptions : undefined,
    cleanup_failure: record.holder?.cleanupFailure,
    blocked_by: record.blockedBy.length > 0 ? record.blockedBy : undefined,
    blocking_cycle: cycleOf(record),
    branch: record.branch?.name,
    revision: record.branch?.revision,
    pull_request: pull && { number: pull.number, url: pull.url, ci: pull.ci.state },
    contribution: record.contribution && {
      author: record.contribution.author,
      fork: record.contribution.fork !== undefined,
    },
    spend: {
      usd: spend.usd,
      input_tokens: spend.inputTokens,
      output_tokens: spend.outputTokens,
      runner_seconds: spend.runnerSeconds,
    },
    projection_debt: record.projection.debt,
    updated_at: record.updatedAt,
  };
}

export function pauseOf({ pause }: IssueRecord) {
  return pause ? { state: 'paused' as const, ...pause } : { state: 'none' as const };
}
