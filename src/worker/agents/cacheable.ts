import type { Turn } from '../../agents/agent.js';
import type { Step } from '../../core/pipeline/names.js';
import type { Briefing } from '../../text/prompt/briefing.js';
import { jsonSchemaFor, reportFieldsOf } from '../turns/report.js';

/** Takes the rules out of a whole prompt. In their place it says which fields the step may use. */
export function cacheableParts(
  step: Step,
  whole: string,
  { instructions }: Briefing,
): Turn['cacheable'] {
  const rules = instructions.reporting.trim();
  const fields = reportFieldsOf(step).map((field) => `\`${field}\``);
  const ownFields = `The report's schema serves every step. This step uses only ${fields.join(', ')}.`;

  return { rules, schema: jsonSchemaFor(), prompt: whole.replace(rules, () => ownFields) };
}
