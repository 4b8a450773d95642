// Findings reach the terminal in a line of each job's log. Any other way is one that is on trial.

import * as z from 'zod';
import { parseJson } from '../../agents/parse-json.js';
import { verdictSchema, type Finding } from '../doctor/finding.js';

const PREFIX = 'Findings for shipper doctor: ';

/** GitHub puts a time before each line. Whatever else a job prints starts with a bar. */
const LINE = new RegExp(`^\uFEFF?(?:\\S+Z )?${PREFIX}(.*)`, 'm');

const findingsSchema = z.array(verdictSchema.extend({ check: z.string() }));

/** The runner would obey `##[` in it. */
export function logLineOf(findings: Finding[]): string {
  return PREFIX + JSON.stringify(findings).replace(/[#\u2028\u2029]/g, escaped);
}

export function findingsIn(log: string): Finding[] | undefined {
  return findingsSchema.safeParse(parseJson(LINE.exec(log)?.[1] ?? '')).data;
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
