import type { FailureCause, Result } from '../core/outcome.js';

/** Ends the work phase early, from any depth, with this result. What was done is still saved. */
export class Halt extends Error {
  override readonly name = 'Halt';

  constructor(readonly result: Result) {
    super(result.kind === 'failed' ? result.message : result.kind);
  }

  static stopped(): Halt {
    return new Halt({ kind: 'stopped' });
  }

  static failed(cause: FailureCause, message: string): Halt {
    return new Halt({ kind: 'failed', cause, message });
  }
}
