// The session that one turn leaves for the next, and what it has used so far.

import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { messageOf } from '../../core/refusal.js';
import type { Usage } from '../../core/runs/outcome.js';
import { parseJson } from '../parse-json.js';
import { NO_USAGE, usedSince } from '../usage.js';
import type { Dialogue } from './dialogue.js';
import type { ModelError } from './errors.js';
import type { Conversation, Setup, Transcript } from './preset.js';
import { CannotResume } from './session.js';

const sessionSchema = z.object({
  /** The agent chooses it, and it becomes part of paths and command lines. */
  id: z.string().regex(/^\w[\w.:-]*$/, 'The agent gave its session an id that Shipper cannot use.'),
  /** What the agent has said the session cost so far. */
  usd: z.number().optional(),
});

export class SavedSession {
  private readonly file: string;
  private saved: z.infer<typeof sessionSchema> | undefined;
  private before: Transcript | undefined;

  constructor(
    private readonly setup: Setup,
    private readonly conversation: Conversation | undefined,
  ) {
    this.file = join(setup.savedDir, 'session.json');
  }

  /** Returns the id of the session to load, if there is one. */
  async restore(): Promise<string | undefined> {
    if (!existsSync(this.file)) return undefined;

    try {
      this.saved = sessionSchema.parse(parseJson(await readFile(this.file, 'utf8')));
      this.before = await this.conversation?.read();
      await this.conversation?.restore(this.saved.id);
    } catch (error) {
      // A stop can cut this short, and then no agent starts either.
      if (!this.setup.runtime.isStopped()) throw new CannotResume(reasonOf(error));
    }
    return this.saved?.id;
  }

  async save(dialogue: Dialogue): Promise<{ usage: Usage; modelError?: ModelError }> {
    const after = await this.write(dialogue).catch((error: unknown) => {
      this.setup.runtime.log(`This turn's conversation was not saved. ${reasonOf(error)}`);
    });
    if (!after) return { usage: this.usageOf(dialogue) };

    const before = dialogue.session?.isResumed ? this.before : undefined;
    return {
      usage: usedSince(before?.total ?? NO_USAGE, after.total),
      modelError: after.error?.id === before?.error?.id ? undefined : after.error,
    };
  }

  /** Of this turn, as far as the protocol has told. */
  usageOf(dialogue: Dialogue): Usage {
    const before = { ...NO_USAGE, usd: this.usdBefore(dialogue) };
    return usedSince(before, { ...dialogue.tokens, usd: dialogue.updates.usd });
  }

  private async write(dialogue: Dialogue): Promise<Transcript | undefined> {
    if (!dialogue.session) return undefined;

    const { updates } = dialogue;
    const { id } = dialogue.session;
    const session = sessionSchema.parse({ id, usd: updates.usd ?? this.usdBefore(dialogue) });
    await this.conversation?.save(id);

    // Until the agent has done something, it may not have stored the prompt either.
    if (dialogue.stopReason || updates.hasCalledTool) {
      await writeFile(this.file, JSON.stringify(session));
    }
    return this.conversation?.read();
  }

  private usdBefore(dialogue: Dialogue): number | undefined {
    return dialogue.session?.isResumed ? this.saved?.usd : undefined;
  }
}

function reasonOf(error: unknown): string {
  return error instanceof z.ZodError ? (error.issues[0]?.message ?? '') : messageOf(error);
}
