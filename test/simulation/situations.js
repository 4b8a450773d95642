// What the schedules are counted for, to show that they test something.

/** History entries that show that a schedule got somewhere interesting. */
export const MILESTONES = {
  asked: 'a question',
  answered: 'an answer',
  approved: 'an approval',
  reminded: 'a reminder',
  assumed: 'an assumption',
  note: 'a note',
  stopped: 'a stop',
  force_stop_confirmed: 'a force stop',
  cleanup_failed: 'a cleanup failure',
  abandoned: 'an abandoned worker',
  agent_timeout: 'a timeout',
  parked: 'a wait for the model',
  reset: 'a reset',
  reopened: 'a reopened issue',
  cap_reached: 'a cap',
  feedback: 'feedback on a pull request',
  split: 'a split',
  unblocked: 'an unblocked issue',
  refused: 'a step that was not due',
  recovered: "a repeated step of Shipper's own",
};

export const SITUATIONS = [
  ...Object.values(MILESTONES),
  'a conflict between writers',
  'a re-run job',
  'a recovery',
  'a wait for a slot',
  'several steps in one write',
  'an early review',
  'a worker lost after it went on',
  'a wait behind a parked issue',
  'an overturned assumption',
  'an answer just in time',
  'projection debt',
  'a duplicate comment, later removed',
  'the last turn for a review bot',
  'a merge amid faults',
  'a merge after faults',
];
