// What must hold when one holder runs several steps.

/** The message of a report for a step that was not due. */
export const FORGED = 'Forged.';

/** The nonce that the record has for the holder, whichever of its steps this is. */
export function lockOf({ nonce }) {
  return nonce.replace(/-step\d+$/, '');
}

export function checkStepsTaken(world, { id, documents, branch }) {
  if (documents.some(({ message }) => message === FORGED)) {
    world.violate('only-due-steps', `#${id} has taken a result for a step that was not due.`);
  }
  if (branch?.posts) world.reached.add('an early review');
}

/** `agents` are those of the holder that the write releases. Each that went on had finished. */
export function checkStepsKept(world, agents, { before, after, events }) {
  const finished = agents.filter(({ next }) => next === 'due').length;
  const accepted = events.filter((event) => event === 'accepted').length;

  if (accepted > 1) world.reached.add('several steps in one write');
  if (finished > 0 && after.run?.cause === 'outcome_missing') {
    world.reached.add('a worker lost after it went on');
  }

  // A person's push, or the end of the pull request, costs a single step its result too.
  const hasLostPull = agents[0]?.record.pullRequest && !before.pullRequest;
  const isOvertaken =
    events.includes('overtaken') ||
    after.run?.cause === 'push_refused' ||
    isKeptAfterPush(world, before, after) ||
    isKeptUnfinished(world, after);
  if (accepted < finished && !isOvertaken && !hasLostPull && before.stage !== 'merged') {
    world.violate(
      'steps-kept',
      `${finished} steps of #${before.id} finished, and ${accepted} count.`,
    );
  }
}

/** On a closed issue, a step that a push has overtaken is recorded as stopped, with its work kept. */
function isKeptAfterPush({ remote }, { branch, holder }, { stage, run }) {
  return stage === 'closed' && run?.kept && branch && remote.tip(branch.name) !== holder.revision;
}

/** If the commits cannot be made fit to land, they are kept. After a stop, the run does not say why. */
function isKeptUnfinished({ trace }, { run }) {
  const writer = trace.at(-1).who;
  return run?.kept && trace.some(({ who, text }) => who === writer && text.startsWith('finish '));
}
