/** Bugs to put into the real source, one at a time, and the invariants that may catch each. */
export const SEEDED_BUGS = {
  'settle-ignores-nonce': {
    file: 'src/operations/settle/release.ts',
    from: ' || holder.nonce !== held.holder?.nonce',
    to: '',
    caughtBy: ['stopped-means-gone', 'round-once', 'outcome-kept', 'comes-to-rest'],
  },
  'write-skips-compare': {
    file: 'src/operations/record/transact.ts',
    from: 'write({ record, previous, moves, onWritten })',
    to: 'write({ record, previous: await context.store.read(id), moves })',
    caughtBy: [
      'one-live-holder',
      'words-kept',
      'comments-match',
      'round-once',
      'stopped-means-gone',
    ],
  },
  'stop-without-proof': {
    file: 'src/operations/settle/settle.ts',
    from: "inspection.state === 'ended' && inspection.proven",
    to: "inspection.state === 'ended'",
    caughtBy: ['stopped-means-gone'],
  },
  'earlier-receipt-trusted': {
    file: 'src/operations/settle/settle.ts',
    from: 'deliveries.at(-1)',
    to: '{ ...deliveries[0], outcome: { ...deliveries[0].outcome, next: undefined } }',
    caughtBy: ['stopped-means-gone'],
  },
  'named-step-trusted': {
    file: 'src/core/transitions/go-on.ts',
    from: 'after?.run?.step === named?.step ? after : undefined',
    to: 'after',
    caughtBy: ['only-due-steps'],
  },
  'late-note-undoes-steps': {
    file: 'src/core/transitions/as-of.ts',
    from: 'notes.filter((note) => !isSince(note))',
    to: 'notes',
    caughtBy: ['steps-kept'],
  },
  'unread-note-ignored': {
    file: 'src/core/transitions/take-report.ts',
    from: '(hasUnreadNote(record) || hasUnreadAnswer(record))',
    to: 'hasUnreadAnswer(record)',
    caughtBy: ['words-read'],
  },
  'plain-comment-ignored': {
    file: 'src/operations/catch-up/meaning.ts',
    from: "around.listen === 'all' || ",
    to: '',
    caughtBy: ['merge-words-read'],
  },
  'reminder-repeats': {
    file: 'src/core/transitions/remind.ts',
    from: 'round.reminded = true;',
    to: '',
    caughtBy: ['one-reminder'],
  },
  'bots-have-no-limit': {
    file: 'src/core/transitions/take-feedback.ts',
    from: 'pull.botRounds = botRounds + 1;',
    to: '',
    caughtBy: ['bots-stop'],
  },
  'sweep-forgets-parked': {
    file: 'src/operations/catch-up/activity.ts',
    from: 'if (hasSomethingDue(record, now)) return 2;',
    to: '',
    caughtBy: ['parking-ends'],
  },
  'comment-heard-twice': {
    file: 'src/operations/catch-up/comments.ts',
    from: 'if (!unreadState(draft, message) || isInDoubt(message, thread.before, draft)) continue;',
    to: '',
    caughtBy: ['words-once'],
  },
  'rerun-job-works-again': {
    file: 'src/worker/assignment.ts',
    from: '[place.runId, place.attempt]',
    to: '[place.runId]',
    caughtBy: ['round-once', 'stopped-means-gone'],
  },
  'lost-dispatch-forgotten': {
    file: 'src/operations/follow-through/dispatch.ts',
    from: 'millisecondsSince(context, run.since) > LOST_AFTER_MS',
    to: 'false',
    caughtBy: ['never-stuck'],
  },
};
