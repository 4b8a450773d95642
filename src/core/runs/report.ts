// What an agent says at the end of its turn.

import * as z from 'zod';
import { proposedSchema } from '../issues/ending.js';
import { LIMITS } from '../limits.js';
import { questionSchema } from '../questions/question.js';
import { verificationReportFields } from '../verification/verification.js';

const message = z.string().max(LIMITS.messageCharacters);
const list = <T extends z.ZodType>(item: T) => z.array(item).max(LIMITS.listItems).optional();

export const prioritySchema = z.enum(['high', 'normal', 'low']);

export const childSchema = z.object({
  title: z.string().min(1).max(LIMITS.titleCharacters),
  body: message,
});

const findingSchema = z.object({
  path: z.string().max(1000).optional(),
  line: z.int().optional().describe('A line of the new version of the file.'),
  body: message.min(1).describe('What is wrong, why it matters, and the fix.'),
  severity: z
    .enum(['blocking', 'minor'])
    .optional()
    .describe('Only a blocking one, which is the default, starts a round of fixes.'),
});

const followUpSchema = z.object({ id: z.string().max(100), fixed: z.boolean() });

const replySchema = z.object({
  id: z.string().max(100),
  body: message,
  resolved: z.boolean().optional().describe('It is done as asked, so its thread can be closed.'),
});

const understoodSchema = z.object({
  question: message.min(1).describe('What was to be decided.'),
  answer: message.min(1).describe('What the person decided.'),
  supersedes: z.string().max(40).optional().describe('The id of the decision that this replaces.'),
});

/** Every field that a report can have. `worker/` tells each step's agent about its own. */
export const reportSchema = z.object({
  outcome: z.enum(['ask', 'accept', 'reject', 'fail']),
  message: message.default('').describe('A few sentences for the people on the issue.'),
  batches: list(z.array(questionSchema)).describe('With ask: the questions, in groups.'),
  document: z
    .string()
    .max(LIMITS.documentCharacters)
    .optional()
    .describe("With accept: the step's result, in Markdown."),
  decisions: list(understoodSchema).describe('Decisions that people took in their notes.'),

  ending: proposedSchema.optional().describe('With ask: why the issue needs no code.'),

  priority: prioritySchema.optional(),
  small: z.boolean().optional().describe('The change needs no design and no plan.'),
  blockedBy: list(z.int().positive()).describe('Open issues that must be done first.'),
  duplicates: list(z.int().positive()).describe('Short for an `ending` as a duplicate.'),
  split: list(childSchema).describe('With ask: smaller issues to propose in place of this one.'),

  title: z
    .string()
    .max(LIMITS.titleCharacters)
    .optional()
    .describe("With accept: the pull request's title, in the style of the repository's commits."),
  description: z
    .string()
    .max(LIMITS.documentCharacters)
    .optional()
    .describe("With accept: the pull request's whole description, if the old one is now untrue."),
  commitMessage: message
    .optional()
    .describe('With accept: the commit message for the changes that you have left uncommitted.'),

  ...verificationReportFields,

  findings: list(findingSchema).describe('What is wrong, and has not been found before.'),
  earlierFindings: list(followUpSchema).describe(
    'Whether each earlier finding is fixed, by its id.',
  ),
  replies: list(replySchema).describe('One reply for each piece of feedback, by its id.'),
});

/** As the id of a reply: each piece of feedback that the agent was given, and names nowhere else. */
export const ALL_OTHERS = '*';

export function replyTo(id: string, { replies = [] }: Report): Reply | undefined {
  return (
    replies.find((reply) => reply.id === id) ?? replies.find((reply) => reply.id === ALL_OTHERS)
  );
}

export type Reply = z.infer<typeof replySchema>;
export type Report = z.infer<typeof reportSchema>;
export type Finding = z.infer<typeof findingSchema>;
export type Priority = z.infer<typeof prioritySchema>;
