import * as z from 'zod';

const eventSchema = z.enum([
  // The issue
  'created',
  'closed',
  'reopened',
  'revert_requested',
  'revert_called_off',
  'edit_held',
  'split',
  'unblocked',
  'cycle_found',
  'reset',
  'record_lost',

  // A run
  'requested',
  'claimed',
  'accepted',
  'rejected',
  'failed',
  'agent_timeout',
  'overtaken',
  'refused',
  'parked',
  'unparked',
  'continuation_void',
  'recovered',

  // Questions and notes
  'asked',
  'answered',
  'approved',
  'assumed',
  'reminded',
  'reporter_replied',
  'note',
  'replied',
  'retracted',
  'comment_deleted',
  'session_discarded',
  'session_renamed',
  'base_renamed',

  // Pausing and stopping
  'paused',
  'resumed',
  'checked_out',
  'cap_reached',
  'until_reached',
  'stop_requested',
  'force_stop_confirmed',
  'stopped',
  'cleanup_failed',
  'abandoned',

  // The pull request
  'feedback',
  'ci_rerun',
  'ready',
  'person_needed',
  'merge_authorised',
  'merge_withdrawn',
  'merged',
  'missed_merge',
  'base_broken',
  'pull_request_closed',
  'pull_request_reopened',
  'pull_request_adopted',
  'branch_updated',
  'base_changed',
]);

export const historyEntrySchema = z.object({
  at: z.string(),
  event: eventSchema,
  by: z.string().optional(),
  detail: z.string().optional(),
  /** What was requested, so that these ids are still known once others have taken their place. */
  run: z.string().optional(),
  session: z.string().optional(),
});

export type HistoryEvent = z.infer<typeof eventSchema>;
export type HistoryEntry = z.infer<typeof historyEntrySchema>;
