// The names of steps and stages. They are branded strings and not a list, because the list follows
// from the steps' definitions, and those are written in terms of the record that stores the names.

import * as z from 'zod';

export const stepSchema = z.string().brand<'Step'>();

export type Step = z.infer<typeof stepSchema>;

/** A stage that is there whatever the steps are, or one that a step leads to. */
export type Stage = 'new' | 'ready' | 'merged' | 'closed' | (string & z.$brand<'Stage'>);

// Whether this release has the stage is checked when a record is read.
export const stageSchema = z.string() as z.ZodType as z.ZodType<Stage>;
