// An outcome that GitHub refuses as an artifact goes into the work job's log, which has no quota.
// All else that the job prints of an agent's is behind a bar, so the agent cannot write such lines.

import { lstatSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import * as z from 'zod';
import { type Outcome, OUTCOME_FILES } from '../../core/runs/outcome.js';
import { InvalidArtifact } from './archive.js';

const MAX_BYTES = 2 * 2 ** 20;
const LINE_CHARACTERS = 4000;

/** Room for the files in base64 twice over, and for the lines that follow them. */
export const LOG_BYTES = 3 * MAX_BYTES;

const FILES = [OUTCOME_FILES.outcome, OUTCOME_FILES.bundle, OUTCOME_FILES.pictures] as const;

const contentSchema = z.object({
  /** Why it is no artifact. */
  cause: z.string(),
  files: z.partialRecord(z.enum(FILES), z.base64()),
});

/** The job ends here, and its conversation is too large to keep. */
export function asLogLines(
  name: string,
  folder: string,
  outcome: Outcome,
  cause: string,
): string[] {
  const last = { ...outcome, next: undefined, conversation: undefined };
  writeFileSync(join(folder, OUTCOME_FILES.outcome), JSON.stringify(last));

  // An agent could have made a link to any file on the runner.
  const statOf = (file: string) => lstatSync(join(folder, file), { throwIfNoEntry: false });
  const present = FILES.filter((file) => statOf(file)?.isFile());
  const bytes = present.reduce((sum, file) => sum + (statOf(file)?.size ?? 0), 0);
  const kept = bytes > MAX_BYTES ? [] : present;

  const files = Object.fromEntries(
    kept.map((file) => [file, readFileSync(join(folder, file), 'base64')]),
  );
  const packed = gzipSync(JSON.stringify({ cause, files })).toString('base64');

  const lines = packed.match(new RegExp(`.{1,${LINE_CHARACTERS}}`, 'g')) ?? [];
  return lines.map((line) => `${name} ${line}`);
}

/** Writes the outcome's files into `folder`. False if the log has none. */
export function extractFromLog(name: string, log: string, folder: string): boolean {
  const lines = log.matchAll(/^\uFEFF?\S+Z (shipper-outcome-\S+) (\S+)\r?$/gm);
  const packed = [...lines].flatMap(([, of, part]) => (of === name ? part : [])).join('');
  if (!packed) return false;

  const { cause, files } = unpack(packed);
  if (!files[OUTCOME_FILES.outcome]) {
    throw new InvalidArtifact(`It is too large to keep without an artifact. ${cause}`);
  }

  for (const [file, content] of Object.entries(files)) {
    writeFileSync(join(folder, file), content, 'base64');
  }
  return true;
}

function unpack(packed: string) {
  try {
    const text = gunzipSync(Buffer.from(packed, 'base64'), { maxOutputLength: LOG_BYTES });
    return contentSchema.parse(JSON.parse(text.toString()));
  } catch (error) {
    const message = "GitHub refused it as an artifact, and its copy in the job's log is damaged.";
    throw new InvalidArtifact(message, { cause: error });
  }
}
