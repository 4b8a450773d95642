import * as z from 'zod';
import { proposedSchema } from '../issues/ending.js';
import { LIMITS } from '../limits.js';
import { stepSchema } from '../pipeline/names.js';
import { actorSchema } from '../record/actor.js';

const prose = z.string().max(LIMITS.questionCharacters);
const label = z.string().trim().min(1).max(LIMITS.labelCharacters);

const optionSchema = z.object({
  label: label.describe('A few words that name the option.'),
  description: prose.default('').describe('What choosing it means, in one sentence.'),
  recommended: z.boolean().optional(),
});

export const questionSchema = z.object({
  question: prose.min(1).describe('One decision, as a full question.'),
  header: label.describe('Its topic, in one to three words.'),
  analysis: prose.default('').describe('What the code shows, and what is at stake.'),
  recommendation: prose.optional().describe('What you would do, and why.'),
  multiSelect: z.boolean().default(false).describe('Whether several options may be chosen.'),
  options: z.array(optionSchema).max(LIMITS.optionsPerQuestion).default([]),
  forReporter: z
    .boolean()
    .optional()
    .describe("It asks for a fact that only the issue's author knows, and for no decision."),
});

/** Choices (by label), text, both, or a skip. */
const answerSchema = z.object({
  choose: z.array(z.string()).optional(),
  text: z.string().optional(),
  skip: z.literal(true).optional(),
});

const givenAnswerSchema = answerSchema.extend({
  by: actorSchema,
  at: z.string(),
  /** The record's version when it was given, which tells whether the worker has read it. */
  version: z.number(),
  /** An agent decided on the person's behalf. Its `reason` never reaches a worker. */
  delegated: z.boolean().optional(),
  reason: z.string().optional(),
  /** The person gave it in their MCP client's form, so the client's agent may not replace it. */
  inForm: z.boolean().optional(),
  /** The words of a reporter who has no write access. */
  quoted: z.boolean().optional(),
  /** Nobody gave it: Shipper took the recommendation. */
  assumed: z.boolean().optional(),
  /** It took the place of an assumption that the work had gone on from. */
  late: z.boolean().optional(),
  /** The comment that it was given in, by its key in the cursor, and the pull request that has that. */
  comment: z.string().optional(),
  pull: z.number().optional(),
  /** That comment is gone, and its words with it. */
  deleted: z.boolean().optional(),
});

const askedQuestionSchema = z.object({
  /** Numbers run on through the issue, so that a late reply cannot hit the wrong question. */
  number: z.number(),
  batch: z.number(),
  question: questionSchema,
  answer: givenAnswerSchema.optional(),
});

/** The questions of one worker turn. */
export const roundSchema = z.object({
  session: z.string(),
  step: stepSchema,
  askedAt: z.string(),
  /** The person who is notified. */
  asked: z.string(),
  /** The pull request that they are posted on, in place of the issue. */
  pull: z.number().optional(),
  message: z.string(),
  questions: z.array(askedQuestionSchema),
  /** The record's version when they were asked. */
  version: z.number(),
  /** Shipper's own question: on a step's result, on findings, or on the `ending` that is proposed. */
  own: z.enum(['approval', 'findings', 'ending']).optional(),
  /** What is to be approved, which stays here when a revision replaces it. */
  result: z.object({ message: z.string(), text: z.string() }).optional(),
  ending: proposedSchema.required({ reply: true }).optional(),
  /** From this time on, Shipper may take the recommendations. */
  assumeAt: z.string().optional(),
  reminded: z.boolean().optional(),
  /** The work went on, or was stopped, before every question had an answer. */
  withdrawn: z.boolean().optional(),
  /** Marks the compact-confirmation format, which cannot be answered. */
  confirm_unvetoed: z.unknown().optional(),
});

export type Question = z.infer<typeof questionSchema>;
export type Answer = z.infer<typeof answerSchema>;
export type GivenAnswer = z.infer<typeof givenAnswerSchema>;
export type AskedQuestion = z.infer<typeof askedQuestionSchema>;
export type Round = z.infer<typeof roundSchema>;

export function optionLetter(index: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + index);
}

/** The chosen labels on the first line, and the person's words after it. `null` is a skip. */
export function answerText(answer: Answer): string | null {
  if (answer.skip) return null;
  return [answer.choose?.join(', '), answer.text].filter(Boolean).join('\n');
}

/** `shipper_answer_question` takes only text, so a label counts as words too. */
export function hasChosen({ choose, text }: Answer, label: string): boolean {
  return choose ? choose.includes(label) : text?.trim().toLowerCase() === label.toLowerCase();
}

/** The options marked as recommended, or else the recommendation's own words. */
export function recommendedAnswer(question: Question): Answer | undefined {
  const labels = question.options.filter((option) => option.recommended).map(({ label }) => label);

  if (labels.length > 0) return { choose: question.multiSelect ? labels : labels.slice(0, 1) };
  return question.recommendation ? { text: question.recommendation } : undefined;
}
