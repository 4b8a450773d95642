import type { FailureCause, Result } from '../core/runs/outcome.js';

/** Ends the work phase early, from any depth, with this result. What was done is still saved. */
export class EarlyExit extends Error {
  override readonly name = 'EarlyExit';

  constructor(readonly result: Result) {
    super(result.kind === 'failed' ? result.message : result.kind);
  }

  static stopped(): EarlyExit {
    return new EarlyExit({ kind: 'stopped' });
  }

  static failed(cause: FailureCause, message: string): EarlyExit {
    return new EarlyExit({ kind: 'failed', cause, message });
  }
}
