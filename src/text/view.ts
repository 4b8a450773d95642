// An issue as programs see it: the CLI's `--json`, and MCP's structured content. This is a public
// interface, so a field may be added but never removed or changed.

import type { Ending } from '../core/issues/ending.js';
import { cycleOf } from '../core/issues/links.js';
import { adviceOf } from '../core/pipeline/advice.js';
import { isShipping } from '../core/pipeline/goal.js';
import { nextStep } from '../core/pipeline/next-step.js';
import { statusOf, waitOf } from '../core/pipeline/status.js';
import { verificationOf } from '../core/pulls/facts.js';
import { ciOf } from '../core/pulls/merge-decision.js';
import { assumptionDueAt, assumptionsOf } from '../core/questions/assumptions.js';
import { answerText } from '../core/questions/question.js';
import { openQuestions, sessionOf, standingRound } from '../core/questions/rounds.js';
import type { IssueRecord } from '../core/record/record.js';
import { causeOf } from '../core/runs/run.js';
import { parkedOf } from './parked.js';
import { verificationJson } from './verification/json.js';

export function viewOf(record: IssueRecord) {
  const { run, goal, pullRequest: pull, spend } = record;
  const session = sessionOf(record);
  const verification = verificationOf(record);
  const wait = waitOf(record);
  const { waitsFor, from, commands } = adviceOf(record);
  const findings = record.inbox
    .filter(
      ({ source, state, needs }) =>
        source === 'finding' && (state === 'open' || needs === 'nothing'),
    )
    .map(({ id, path, line, body, needs }) => {
      return { id, path, line, body, severity: needs === 'change' ? 'blocking' : 'minor' };
    });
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
    waiting_for: parkedOf(record) ?? (wait && { reason: wait.reason, detail: wait.detail }),
    advice: { waits_for: waitsFor, from, commands },
    endings: record.endings.length > 0 ? record.endings.map(endingJson) : undefined,
    reverting: record.reverting && true,
    next_step: nextStep(record),
    priority: record.priority,
    shipping: isShipping(record),
    until: goal?.until === 'merged' ? undefined : goal?.until,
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
      cause: causeOf(run),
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
    pull_request: pull && { number: pull.number, url: pull.url, ci: ciOf(record, pull).state },
    verification: verification && verificationJson(verification),
    findings: findings.length > 0 ? findings : undefined,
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

function endingJson(ending: Ending) {
  const { as, at, by } = ending;

  return ending.as === 'closed'
    ? { as, at, by, verdict: ending.verdict, see: ending.see, words: ending.words }
    : { as, at, by, pull_request: ending.pull, revision: ending.head };
}

export function pauseOf({ pause }: IssueRecord) {
  return pause ? { state: 'paused' as const, ...pause } : { state: 'none' as const };
}
