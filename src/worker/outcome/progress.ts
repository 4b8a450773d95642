// What a holder has done so far. It is kept on disk, so that an outcome can still be written after
// the holder's process was killed.

import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import * as z from 'zod';
import { outcomeSchema } from '../../core/runs/outcome.js';
import type { Assignment } from '../assignment.js';
import { hasCode } from '../error-code.js';
import { meteredSchema } from '../sandbox/metered.js';

const progressSchema = outcomeSchema
  .pick({
    session: true,
    readThrough: true,
    attempts: true,
    usage: true,
    verification: true,
    start: true,
    learnedHosts: true,
  })
  .extend({
    startedAt: z.number(),
    metered: meteredSchema.optional(),
    /** The names of the variables that the settings pass on, which may hold secrets. */
    agentEnv: z.array(z.string()),
    /** The workspace, and the conversation, are complete enough to replace the saved ones. */
    hasWork: z.boolean(),
    hasConversation: z.boolean(),
  });

export type Progress = z.infer<typeof progressSchema>;

export class ProgressFile {
  private constructor(
    private readonly path: string,
    public current: Progress,
  ) {}

  static blank(agentEnv: string[]): Progress {
    return {
      session: '',
      readThrough: 0,
      attempts: 0,
      usage: { inputTokens: 0, outputTokens: 0 },
      start: 'fresh',
      startedAt: Date.now(),
      agentEnv,
      hasWork: false,
      hasConversation: false,
    };
  }

  static begin(path: string, { record, session }: Assignment, agentEnv: string[]): ProgressFile {
    const progress = new ProgressFile(path, ProgressFile.blank(agentEnv));
    progress.update({ session: session.id, readThrough: record.readThrough });

    return progress;
  }

  /** Undefined if no work began there. */
  static read(path: string): Progress | undefined {
    try {
      return progressSchema.parse(JSON.parse(readFileSync(path, 'utf8')));
    } catch (error) {
      if (hasCode(error, 'ENOENT')) return undefined;
      throw error;
    }
  }

  update(change: Partial<Progress>): void {
    this.current = { ...this.current, ...change };

    writeFileSync(`${this.path}.new`, JSON.stringify(this.current));
    renameSync(`${this.path}.new`, this.path);
  }
}
