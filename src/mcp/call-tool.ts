// One tool call from request to result: a fresh context, a time limit, and refusals as results.

import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { Refusal } from '../core/refusal.js';
import { openClone } from '../operations/wiring/open-clone.js';
import { oneLine, paragraphs } from '../text/markdown.js';
import { refusalReply } from '../text/mcp/refusal.js';
import { lines, type Reply } from '../text/mcp/reply.js';
import { forMcp } from '../text/respell.js';
import type { Bridge, ShowForm, SoFar } from './call.js';
import { handlerFor } from './handlers.js';
import { keepLate } from './late-calls.js';
import { reportProgress, type Extra } from './progress.js';
import { callLimitMs, within } from './time-limit.js';

interface Request {
  name: string;
  args: Record<string, unknown>;
  extra: Extra;
  /** By `performance.now()`, from before this module was loaded. */
  receivedAt: number;
  /** The client has gone. */
  disconnect: AbortSignal;
  showForm?: ShowForm;
}

export async function callTool(bridge: Bridge, request: Request): Promise<CallToolResult> {
  const limitMs = callLimitMs(bridge.env, performance.now() - request.receivedAt);
  if (limitMs instanceof Refusal) return resultOf(refusalReply(limitMs));

  const { name, args, extra, disconnect, showForm } = request;
  const over = new AbortController();
  const signal = AbortSignal.any([over.signal, extra.signal, disconnect]);
  const progress = reportProgress(extra, over.signal);

  const soFar: SoFar = {};
  const warnings = new Set<string>();
  const warn = (message: string) => warnings.add(oneLine(forMcp(message, soFar.issue)));

  async function work(): Promise<Reply> {
    try {
      const handle = handlerFor(name, args);
      const clone = await openClone({ ...bridge, warn });
      return await handle({ clone, signal, soFar, progress, showForm, env: bridge.env });
    } catch (error) {
      if (!(error instanceof Refusal)) console.error(error);
      return refusalReply(error, soFar.issue);
    }
  }

  const working = work();
  const reply = (await within(limitMs, working)) ?? soFar.interim ?? keepLate(working, soFar.issue);
  over.abort();

  return resultOf(reply, [...warnings]);
}

/** Some clients show a model only the structured content, so that carries the words too. */
function resultOf(reply: Reply, warnings: string[] = []): CallToolResult {
  const { data, ending, isError = false, asJson } = reply;

  const summary = paragraphs(reply.text, lines(...warnings.map((each) => `Warning: ${each}`)));
  const structuredContent = { ...data, ...(warnings.length > 0 && { warnings }), summary };
  const text = asJson ? JSON.stringify(structuredContent, null, 2) : paragraphs(summary, ending);

  return { content: [{ type: 'text', text }], structuredContent, isError };
}
