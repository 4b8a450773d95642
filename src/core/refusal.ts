export type RefusalCode =
  | 'already_completed'
  | 'ambiguous_session'
  | 'blocked'
  | 'busy'
  | 'cleanup_failed'
  | 'closed'
  | 'compact_format'
  | 'corrupt_record'
  | 'dispatch_failed'
  | 'foreign_session'
  | 'github_error'
  | 'holder_changed'
  | 'invalid_answer'
  | 'invalid_input'
  | 'invalid_reference'
  | 'invalid_settings'
  | 'invalid_token'
  | 'newer_format'
  | 'no_log'
  | 'no_open_question'
  | 'no_token'
  | 'not_a_repository'
  | 'paused'
  | 'pull_refused'
  | 'store_unreachable'
  | 'too_large'
  | 'unconfirmed'
  | 'unknown_decision'
  | 'unknown_issue'
  | 'unknown_session'
  | 'unknown_step'
  | 'unsafe_holder'
  | 'unsupported'
  | 'wrong_stage';

/**
 * Shipper declines to do something, and nothing has changed. The message names the cause and the
 * fix. It spells commands as a comment would (`/shipper resume`); other surfaces respell them.
 */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly code: RefusalCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function messageOf(error: unknown): string {
  // Not `instanceof`: an error may come from another realm.
  const hasMessage = typeof error === 'object' && error !== null && 'message' in error;
  return String(hasMessage ? error.message : error);
}
