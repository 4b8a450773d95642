// What every runner's report is read into.

import * as z from 'zod';

export const testResultSchema = z.object({
  /** Its groups and then its own title. Empty if it stands for a whole file. */
  path: z.array(z.string()),
  file: z.string().optional(),
  /** `broken`: it never ran, because its file could not load or its set-up failed. */
  status: z.enum(['passed', 'failed', 'skipped', 'broken']),
  message: z.string().optional().catch(undefined),
});

export type TestResult = z.infer<typeof testResultSchema>;
export type Status = TestResult['status'];
