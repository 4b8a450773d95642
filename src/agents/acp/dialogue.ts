// Shipper's side of one turn: the prompt, and the answers to the agent's requests.

import {
  client,
  type ClientContext,
  type PromptResponse,
  type RequestPermissionRequest,
  type StopReason,
} from '@agentclientprotocol/sdk';
import * as z from 'zod';
import { addUsage, NO_USAGE } from '../usage.js';
import { answer, isPermitted } from './permissions.js';
import type { Launch, Setup } from './preset.js';
import { howToReport, reportIn } from './report-tool.js';
import { type OpenSession, openSession } from './session.js';
import { Updates } from './updates.js';

/** Some agents take a refusal for a person who wants to speak, and end their turn. */
const PROMPTS_AFTER_REFUSALS = 5;
const GO_ON = 'That is not allowed in this step, which only reads. Go on without it.';

/** Not yet a stable part of the protocol, but most agents send it. */
const responseSchema = z
  .object({
    usage: z.object({
      inputTokens: z.number(),
      outputTokens: z.number(),
      totalTokens: z.number().default(0),
    }),
  })
  // Only the total is sure to include what came from the cache.
  .transform(({ usage: { inputTokens, outputTokens, totalTokens } }) => ({
    inputTokens: Math.max(inputTokens, totalTokens - outputTokens),
    outputTokens,
  }));

export class Dialogue {
  readonly updates: Updates;
  readonly app = client({ name: 'shipper' })
    .onRequest('session/request_permission', ({ params }) => ({ outcome: this.decide(params) }))
    .onNotification('session/update', ({ params }) => {
      // Before that, the updates replay the earlier turns.
      if (!this.session) return;

      const { usd } = this.updates;
      this.updates.read(params.update);
      if (this.updates.usd !== usd) this.onCost();
    });

  /** Set when the prompt is sent. */
  session: OpenSession | undefined;
  stopReason: StopReason | undefined;
  tokens = NO_USAGE;

  private hasRefused = false;

  constructor(
    private readonly setup: Setup,
    private readonly onCost: () => void,
  ) {
    this.updates = new Updates((activity) => setup.runtime.log(activity));
  }

  async talk(agent: ClientContext, launch: Launch, savedId: string | undefined): Promise<void> {
    const { turn } = this.setup;
    this.session = await openSession(agent, this.setup, launch.session, savedId);

    const { id, isResumed } = this.session;
    const prompt = isResumed ? turn.prompt.next : turn.prompt.whole;
    await this.prompt(agent, id, `${prompt}\n\n${howToReport(turn, !isResumed)}`);

    for (let left = PROMPTS_AFTER_REFUSALS; left > 0 && this.hasRefused; left--) {
      if ((await this.report()) !== undefined) return;
      await this.prompt(agent, id, GO_ON);
    }
  }

  report(): Promise<unknown> {
    this.updates.endMessage();
    return reportIn(this.setup.turnDir, this.updates.lastMessage);
  }

  private async prompt(agent: ClientContext, sessionId: string, text: string): Promise<void> {
    this.hasRefused = false;
    this.setup.runtime.log({ prompt: text });

    const prompt = [{ type: 'text' as const, text }];
    const response = await agent.request<PromptResponse>('session/prompt', { sessionId, prompt });

    this.stopReason = response.stopReason;
    this.tokens = addUsage(this.tokens, responseSchema.safeParse(response).data ?? NO_USAGE);
  }

  private decide(request: RequestPermissionRequest) {
    const call = this.updates.readCall(request.toolCall);
    const permitted = isPermitted(call, this.setup.turn);
    this.updates.show(call);

    if (!permitted) {
      this.hasRefused = true;
      const result = 'Refused, because this step only reads.';
      this.setup.runtime.log({ id: call.toolCallId, result, failed: true });
    }
    return answer(request, permitted);
  }
}
