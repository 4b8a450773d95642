// Collects one job's findings. A probe that throws is a problem, and the others go on.

import { Refusal } from '../../core/refusal.js';
import { rejectionOf } from '../../github/http/failure.js';
import { redact } from '../../worker/secrets.js';
import { failure, unchecked, type Finding, type Verdict } from '../doctor/finding.js';

type Verdicts = Verdict | Verdict[];

export class Probes {
  readonly findings: Finding[] = [];

  constructor(
    private readonly interrupt: AbortSignal,
    private readonly secrets: string[],
  ) {}

  /** Says whether later probes can build on it. `fix` is for when GitHub says no. */
  async run(check: string, probe: () => Promise<Verdicts>, fix?: string): Promise<boolean> {
    if (this.isInterrupted()) return false;

    const verdicts = await probe().catch((error: unknown) => verdictOn(error, fix));
    if (this.isInterrupted()) return false;

    this.add(check, verdicts);
    return [verdicts].flat().every(({ status }) => status === 'ok' || status === 'warning');
  }

  add(check: string, verdicts: Verdicts): void {
    for (const verdict of [verdicts].flat()) {
      this.findings.push({ check, ...verdict, message: redact(verdict.message, this.secrets) });
    }
  }

  skip(checks: string[], need: string): void {
    if (this.isInterrupted()) return;

    const verdict = unchecked(`This needs ${need}.`, 'Fix that first.');
    for (const check of checks) this.add(check, verdict);
  }

  private isInterrupted(): boolean {
    return this.interrupt.aborted;
  }
}

/** An outage or a rate limit has its own advice, and no permission would mend it. */
function verdictOn(error: unknown, fix: string | undefined): Verdict {
  const verdict = failure(error, 'problem');
  const isOutage = error instanceof Refusal && error.code === 'github_error' && !rejectionOf(error);

  return fix && !isOutage ? { ...verdict, fix } : verdict;
}

export function grant(job: string, permission: string): string {
  return `Check that the token of the job \`${job}\` has the permission \`${permission}\`.`;
}
