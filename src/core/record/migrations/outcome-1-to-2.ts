// This describes two stored formats, so it imports no type that a later release could change.

import * as z from 'zod';
import type { Migration } from './migrate.js';

export const checksSchema = z.array(
  z.object({ command: z.string(), result: z.string(), seconds: z.number() }),
);

const reportSchema = z.looseObject({
  message: z.string().default(''),
  replies: z.array(z.looseObject({ id: z.string(), body: z.string() })).optional(),
});

const format1 = z.object({
  result: z.looseObject({ report: reportSchema.optional() }),
  work: z.object({ head: z.string() }).optional(),
  checks: checksSchema.optional(),
});

export const outcomeToFormat2: Migration = (stored) => {
  const { result, work, checks } = format1.parse(stored, { jitless: true });

  // Checks ran when an agent accepted, and were of an earlier commit if it ended otherwise.
  const isOfHead = result.report?.outcome === 'accept' || result.cause === 'checks_failed';
  const verification =
    isOfHead && work && checks?.length && checksAsVerification(checks, work.head);

  return {
    ...(verification && { verification }),
    ...stored,
    result: { ...result, report: result.report && withAllAnswered(result.report) },
  };
};

/** A report of format 1 dealt with all that its agent was given, whatever it named. */
function withAllAnswered(report: z.infer<typeof reportSchema>) {
  const given = [...(report.replies ?? []).slice(0, 99), { id: '*', body: report.message }];
  const replies = given.map((reply) =>
    /^no change\b/i.test(reply.body) ? { resolved: false, ...reply } : reply,
  );

  return { ...report, replies };
}

/** They had only an exit status, and were compared with no other commit. */
export function checksAsVerification(checks: z.infer<typeof checksSchema>, revision: string) {
  return {
    revision,
    base: revision,
    verdict: 'unverified',
    reason: checks.some(({ result }) => result === 'failed') ? 'checks_failed' : 'no_results',
    checks: checks.slice(0, 30).map(({ command, result, seconds }) => ({
      command: command.slice(0, 300),
      result: result.replaceAll('-', '_'),
      seconds,
    })),
    shownBy: [],
    shownCount: 0,
    altered: [],
    alteredCount: 0,
    comparedByTest: false,
    flaky: [],
    demos: [],
    changed: { paths: [], files: 1 },
  };
}
