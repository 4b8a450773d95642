// Reads what an agent tells of its work: for the log, and for its last message and its cost.

import type { SessionUpdate, ToolCallUpdate } from '@agentclientprotocol/sdk';
import * as z from 'zod';
import type { Activity } from '../agent.js';

const commandSchema = z.object({ command: z.string() });

export class Updates {
  /** Of the whole conversation, if the agent tells it. */
  usd: number | undefined;
  lastMessage = '';
  hasCalledTool = false;

  /** The message that is still arriving, piece by piece. */
  private words = '';
  private messageId: string | null | undefined;
  /** The calls that have not ended. An update has only the fields that changed. */
  private readonly calls = new Map<string, ToolCallUpdate>();
  /** The calls that are in the log, each with whether its edits or its input were known by then. */
  private readonly shown = new Map<string, boolean>();

  constructor(private readonly log: (activity: Activity) => void) {}

  read(update: SessionUpdate): void {
    if (update.sessionUpdate === 'agent_message_chunk' && update.content.type === 'text') {
      if (update.messageId && update.messageId !== this.messageId) this.endMessage();
      this.messageId = update.messageId;
      this.words += update.content.text;
    }
    if (update.sessionUpdate === 'usage_update' && update.cost?.currency === 'USD') {
      this.usd = update.cost.amount;
    }
    if (update.sessionUpdate === 'tool_call' || update.sessionUpdate === 'tool_call_update') {
      this.readCall(update);
    }
  }

  /** Returns all that is known of the call. */
  readCall(update: ToolCallUpdate): ToolCallUpdate {
    const { toolCallId: id } = update;
    const given = Object.entries(update).filter(
      ([, value]) => value !== null && value !== undefined,
    );
    const call: ToolCallUpdate = {
      ...this.calls.get(id),
      ...Object.fromEntries(given),
      toolCallId: id,
    };

    this.endMessage();
    this.hasCalledTool = true;
    this.calls.set(id, call);

    // A pending call may not have its input yet. But a long command can be pending until it ends.
    const hasStarted = call.status && call.status !== 'pending';
    if (hasStarted || commandSchema.safeParse(call.rawInput).success) this.show(call);

    if (call.status === 'completed' || call.status === 'failed') {
      if (!this.shown.get(id)) for (const edit of editsOf(call)) this.log({ id, edit });
      this.log({ id, result: textOf(call), failed: call.status === 'failed' });
      this.calls.delete(id);
    }
    return call;
  }

  show(call: ToolCallUpdate): void {
    const { toolCallId: id, kind, title, rawInput } = call;
    if (this.shown.has(id)) return;

    const edits = editsOf(call);
    const input = edits[0]?.path ?? rawInput;
    this.shown.set(id, input !== undefined);

    const isNamed = kind && kind !== 'other';
    const named = isNamed ? { tool: kind, input: input ?? title } : { tool: title ?? 'tool' };
    this.log({ id, ...named, isCommand: kind === 'execute' });
    for (const edit of edits) this.log({ id, edit });
  }

  endMessage(): void {
    if (!this.words) return;

    this.log(this.words);
    this.lastMessage = this.words;
    this.words = '';
  }
}

function textOf({ content }: ToolCallUpdate): string {
  return (content ?? [])
    .map((part) =>
      part.type === 'content' && part.content.type === 'text' ? part.content.text : '',
    )
    .join('\n');
}

function editsOf({ content }: ToolCallUpdate) {
  return (content ?? []).flatMap((part) =>
    part.type === 'diff'
      ? { path: part.path, before: part.oldText ?? undefined, after: part.newText }
      : [],
  );
}
