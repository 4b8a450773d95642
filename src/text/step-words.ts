// A step's name is for those who type it. On GitHub, whoever reported the issue reads the status too.

import type { Step } from '../core/pipeline/names.js';
import { definitionOf } from '../core/pipeline/steps.js';

export type StepNamer = (step: Step) => string;

const WORDS: Partial<Record<string, string>> = {
  implement: 'the change',
  'pr-open': 'the pull request',
  'pr-review': 'the review',
  'pr-remediate': 'the next fix',
  ask: 'a reply',
  verify: 'the verification',
};

export function stepInWords(step: Step): string {
  return WORDS[step] ?? `the ${definitionOf(step).document?.title.toLowerCase() ?? step}`;
}
