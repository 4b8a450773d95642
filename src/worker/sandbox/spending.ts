// What the model's key pays for in one step. Any program in the sandbox can use the key's
// placeholder, so the agent's own count may be only a part of it.

import type { IncomingMessage } from 'node:http';
import type { IssueRecord } from '../../core/record/record.js';
import type { Job } from '../job.js';
import type { ProgressFile } from '../outcome/progress.js';
import { type Metered, withUnreported } from './metered.js';
import { ReplyTokens, type Tokens } from './reply-tokens.js';

const FREE_PATH = /(?:\/count_tokens|:countTokens)(?:\?|$)/;

interface Step {
  job: Pick<Job, 'settings'>;
  record: IssueRecord;
  progress: ProgressFile;
}

export class Spending {
  /** Why requests are refused, once they are. */
  refusal?: string;

  private readonly stopping = new AbortController();
  private readonly replies: ReplyTokens[] = [];
  private isClosed = false;

  /** Aborted when a request is refused, since no agent can go on without its model. */
  readonly capReached = this.stopping.signal;

  constructor(private readonly step: Step) {}

  /** Gives the reason to refuse one more request. */
  check(): string | undefined {
    const cap = this.replies.length > 0 && this.reachedCap();
    if (!cap) return undefined;

    this.refusal ??= `The step stopped at this issue's spend cap. Raise \`caps.${cap}\` to continue.`;
    this.stopping.abort();
    return this.refusal;
  }

  /** Call it as the request's body begins to flow. Undefined for one that costs nothing. */
  count(request: IncomingMessage): ReplyTokens | undefined {
    if (request.method !== 'POST' || FREE_PATH.test(request.url ?? '')) return undefined;

    const reply = new ReplyTokens(request);
    this.replies.push(reply);
    return reply;
  }

  /** Keeps the count on disk, where it outlives a worker that is killed. */
  save(): void {
    if (!this.isClosed && this.replies.length > 0) {
      this.step.progress.update({ metered: this.metered() });
    }
  }

  close(): void {
    this.save();
    this.isClosed = true;
  }

  private reachedCap(): 'spendUsd' | 'tokens' | undefined {
    const { job, record, progress } = this.step;
    const { usd, inputTokens, outputTokens } = withUnreported(
      progress.current.usage,
      this.metered(),
    );

    const cap = usd === undefined ? 'tokens' : 'spendUsd';
    const limit = job.settings.caps[cap];
    const spent = record.used[cap] + (usd ?? inputTokens + outputTokens);

    return limit > 0 && spent >= limit ? cap : undefined;
  }

  private metered(): Metered {
    const { spendUsd, tokens } = this.step.job.settings.caps;
    const all = this.replies.map(({ current }) => current);
    const sum = (kind: keyof Tokens) => all.reduce((total, each) => total + each[kind], 0);

    return {
      input: sum('input'),
      cached: sum('cached'),
      output: sum('output'),
      leastUsdPerToken: tokens > 0 ? spendUsd / tokens : 0,
    };
  }
}
