// The standing orders: work that Shipper starts by itself.

import * as z from 'zod';
import { LIMITS } from '../core/limits.js';
import { PERIODS } from '../core/orders/tasks.js';

const TITLE = 'Invalid input: expected the title of its issue, such as "Update the dependencies"';

export const taskSchema = z.strictObject({
  title: z
    .string({ error: TITLE })
    .trim()
    .min(1, TITLE)
    .max(LIMITS.titleCharacters)
    .refine((title) => !/\p{Cc}/u.test(title), 'Invalid input: expected one line of plain text')
    .describe('The title of its issues, by which Shipper also knows the task.'),
  body: z.string().max(LIMITS.messageCharacters).default('').describe('What to do.'),
  every: z
    .preprocess(
      (typed) => (typeof typed === 'string' ? typed.trim().toLowerCase() : typed),
      z.enum(PERIODS, { error: 'Invalid input: expected "day", "week" or "month"' }),
    )
    .describe('How often to do it.'),
});

export const autoSchema = z.strictObject({
  triage: z.boolean().default(false).describe('Groom each new issue.'),
  review: z
    .boolean()
    .default(false)
    .describe('Review each new pull request, and what is pushed to it.'),
  tasks: z
    .array(taskSchema)
    .superRefine((tasks, check) => {
      for (const [index, { title }] of tasks.entries()) {
        if (tasks.findIndex((task) => task.title === title) === index) continue;

        const message = 'Invalid input: expected a title that no other task has';
        check.addIssue({ code: 'custom', path: [index, 'title'], message });
      }
    })
    .prefault([])
    .describe(
      'Issues to open and ship again and again, each with a `title`, a `body` and `every`: `day`, `week` or `month`.',
    ),
});
