// What Shipper measured of one commit. It comes from a worker, so every part has a limit.

import * as z from 'zod';
import { shaSchema } from '../runs/holder.js';

export const VERIFICATION_LIMITS = {
  nameCharacters: 300,
  outputCharacters: 2000,
  /** Of each list of tests, checks or parts. A count beside a list says how many there were. */
  listed: 30,
  paths: 200,
  demos: 3,
  /** For each demo, before and after. */
  pictures: 3,
  pictureBytes: 2 * 1024 * 1024,
} as const;

const count = z.int().nonnegative();
const name = z.string().max(VERIFICATION_LIMITS.nameCharacters);
const output = z.string().max(VERIFICATION_LIMITS.outputCharacters);
const list = <T extends z.ZodType>(item: T) => z.array(item).max(VERIFICATION_LIMITS.listed);

const testSchema = z.object({ name, file: name.optional() });

const checkSchema = z.object({
  command: name,
  /**
   * `old_failures`: each test that fails also fails on the base. `fails_on_base`: it fails on both
   * and names no test, so it may hide a new failure. `no_tests`: its runner ran no test.
   */
  result: z.enum([
    'passed',
    'old_failures',
    'no_tests',
    'fails_on_base',
    'could_not_run',
    'failed',
  ]),
  seconds: z.number().nonnegative(),
  /** Absent if it gives no results by test. */
  tests: z.object({ passed: count, failed: count, skipped: count }).optional(),
  /** With `failed` the tests that the change broke, and with `old_failures` the old ones. */
  failing: list(testSchema).optional(),
  /** With `could_not_run`: why, as the rest of a sentence. */
  cause: name.optional(),
  /** Only for one without results by test: how it ends with the new tests on the base's code. */
  withNewTestsOnBase: z.enum(['passes', 'fails']).optional(),
});

const alteredSchema = testSchema.extend({
  /** `cannot_load` and `edited` name a file, and `check_fails` a check's command. */
  how: z.enum(['fails', 'cannot_load', 'check_fails', 'removed', 'skipped', 'edited']),
  /** The agent's words. */
  reason: name.optional(),
});

const demoRunSchema = z.object({
  /** Absent if it did not run to its end. */
  exitCode: z.int().optional(),
  output,
  pictures: z
    .array(z.object({ name, file: z.string().regex(/^[0-9a-f]{64}\.(png|jpg)$/) }))
    .max(VERIFICATION_LIMITS.pictures),
});

const demoSchema = z.object({
  title: name,
  command: output,
  before: demoRunSchema,
  after: demoRunSchema,
});

export const verificationSchema = z.object({
  revision: shaSchema,
  /** The commit that it was compared with: where it left its base. */
  base: shaSchema,
  verdict: z.enum(['verified', 'unverified', 'not_applicable']),
  /** Absent only if it is `verified`. The first two are those of `not_applicable`. */
  reason: z
    .enum([
      'no_checks',
      'no_code',
      'checks_failed',
      'no_new_test',
      'only_tests',
      'passes_on_base',
      'cannot_load',
      'inside_source',
      'not_run',
      'flaky',
      'no_results',
      'base_unusable',
    ])
    .optional(),
  checks: list(checkSchema),

  /** The tests that fail twice on the base's code and pass on the new, each with its failure. */
  shownBy: list(testSchema.extend({ failure: name.optional() })),
  shownCount: count,
  altered: list(alteredSchema),
  alteredCount: count,
  /** Whether the base's tests were compared test by test. If not, more may be altered. */
  comparedByTest: z.boolean(),
  /** Tests that both failed and passed on the same code. They show nothing. */
  flaky: list(testSchema),

  /** Changed parts of the code that were undone in turn. Absent if none was. */
  parts: z
    .object({
      total: count,
      tried: count,
      unnoticed: list(z.object({ path: name, line: count, lines: count })),
    })
    .optional(),

  demos: z.array(demoSchema).max(VERIFICATION_LIMITS.demos),
  /** The commit that has the demos' pictures, each under its `file`. Only settle sets it. */
  picturesCommit: shaSchema.optional(),

  changed: z.object({
    /** Both paths of a moved file. It has them all only if it is as long as `files` says. */
    paths: z.array(name).max(VERIFICATION_LIMITS.paths),
    files: count,
    /** Added and removed. Absent if a file that is no picture cannot be counted in lines. */
    lines: count.optional(),
  }),
});

/** The fields that a step which writes code adds to its report. */
export const verificationReportFields = {
  demos: z
    .array(z.object({ title: name.min(1), command: output.min(1) }))
    .max(VERIFICATION_LIMITS.demos)
    .optional()
    .describe('With accept: shell commands that show the change, run on the old and the new code.'),
  alteredTests: list(z.object({ name: name.min(1), reason: name.min(1) }))
    .optional()
    .describe('With accept: why each existing test, or file of tests, had to change or go.'),
};

export type Verification = z.infer<typeof verificationSchema>;
export type VerifiedCheck = z.infer<typeof checkSchema>;
export type NamedTest = z.infer<typeof testSchema>;
export type AlteredTest = z.infer<typeof alteredSchema>;
export type Demo = z.infer<typeof demoSchema>;
export type DemoRun = z.infer<typeof demoRunSchema>;

/** The checks that hold every merge: the change broke them, or they could not run. */
export function failedChecks({ checks }: Pick<Verification, 'checks'>): VerifiedCheck[] {
  return checks.filter(({ result }) => result === 'failed' || result === 'could_not_run');
}

/** The checks that neither passed nor can be blamed on the change. A person must judge those. */
export function doubtfulChecks({ checks }: Pick<Verification, 'checks'>): VerifiedCheck[] {
  return checks.filter(({ result }) => result === 'fails_on_base' || result === 'no_tests');
}
