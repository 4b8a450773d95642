// A scenario has workflow runs that are to meet faults in some of their `jobs`. `leadUp` goes on from
// the run before, and gives this one unbegun. `shows` is something that is posted once it is over.

/** Its second round repeats the answers to the first, so the thread shows that they arrived. */
function askTwice({ rounds }, { ask }) {
  if (rounds.length === 0) return ask();

  const question = { question: 'Should it be compressed?', header: 'Size', analysis: 'It is big.' };
  return ask([question], `You chose ${Object.values(rounds[0].answers).join(' and ')}.`);
}

/** It goes by the workspace and not by its count of turns, which a rewind does not undo. */
function shipWithOneFinding({ step }, { accept, write, fs }) {
  const isFixed = () => fs.readFileSync('export.txt', 'utf8').includes('2');
  const finding = { path: 'export.txt', line: 2, body: 'Write it as a digit.' };

  if (step === 'groom') return accept({ small: true });
  if (step === 'pr-review') return accept({ findings: isFixed() ? [] : [finding] });

  write('export.txt', step === 'implement' ? 'one\ntwo\n' : 'one\n2\n');
  return accept({ message: step === 'implement' ? 'Written.' : 'Corrected.' });
}

export const questionRound = {
  turn: askTwice,
  runs: {
    round: {
      jobs: ['claim', 'work', 'settle'],
      shows: 'You chose CSV and Linux.',
      async leadUp({ actions }) {
        await actions.comment(1, '/shipper groom').finish();
        return actions.comment(1, '1. B\n2. A');
      },
    },
  },
};

/** Leads up to the next run that starts with this step. */
function upTo(step) {
  return async ({ actions }) => {
    let run = actions.waiting()[0] ?? actions.comment(1, '/shipper ship');

    while (run && actions.record(1)?.run.step !== step) {
      await run.finish();
      [run] = actions.waiting();
    }
    return run;
  };
}

export const shipping = {
  turn: shipWithOneFinding,
  // Only a recovery has a sweep, which would delete the merged branch that the recording still has.
  settings: { prune: false },
  runs: {
    implement: {
      jobs: ['settle'],
      shows: '**Queued:** the pull request',
      leadUp: upTo('implement'),
    },
    review: { jobs: ['claim', 'settle'], shows: 'Write it as a digit.', leadUp: upTo('pr-open') },
    remediate: { jobs: ['settle'], shows: 'inline: Corrected.', leadUp: upTo('pr-remediate') },
    merge: {
      jobs: ['claim'],
      shows: '**Merged.**',
      async leadUp({ actions }) {
        await actions.drain();
        return actions.comment(1, '/shipper merge');
      },
    },
  },
};

/** One job for all of the steps, with both reviews before the pull request is open. */
export const severalSteps = {
  turn: shipWithOneFinding,
  settings: { stepsPerJob: 0 },
  runs: {
    several: {
      jobs: ['work', 'settle'],
      shows: 'Corrected.',
      leadUp: ({ actions }) => actions.comment(1, '/shipper ship'),
    },
  },
};
