// Each scenario leads up to the workflow run that is to meet the faults, and gives that run unbegun.
// `shows` is something that Shipper has posted once that run is over.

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
  shows: 'You chose CSV and Linux.',
  async leadUp({ actions }) {
    await actions.comment(1, '/shipper groom').finish();
    return actions.comment(1, '1. B\n2. A');
  },
};

/** The first run of `/shipper ship` that starts with this step. */
export function shipping(step, shows) {
  return {
    turn: shipWithOneFinding,
    shows,
    async leadUp({ actions }) {
      let run = actions.comment(1, '/shipper ship');

      while (run && actions.record(1)?.run.step !== step) {
        await run.finish();
        [run] = actions.waiting();
      }
      return run;
    },
  };
}

/** One job for all of the steps, with both reviews before the pull request is open. */
export const severalSteps = {
  turn: shipWithOneFinding,
  settings: { stepsPerJob: 0 },
  shows: 'Corrected.',
  leadUp: ({ actions }) => actions.comment(1, '/shipper ship'),
};

export const merging = {
  turn: shipWithOneFinding,
  shows: '**Merged.**',
  async leadUp({ actions }) {
    actions.comment(1, '/shipper ship');
    await actions.drain();
    return actions.comment(1, '/shipper merge');
  },
};
