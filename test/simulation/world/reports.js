// What a simulated agent comes up with. Once the faults have ended, it accepts.

import { openQuestions } from '../../../src/core/questions/rounds.js';
import { MINUTE } from '../timeline.js';

const ENDINGS = { accept: 30, ask: 12, reject: 1, fail: 1, crash: 1, timeout: 1, noAnswer: 3 };

const QUESTION = {
  question: 'Which format?',
  header: 'Format',
  analysis: '',
  multiSelect: false,
  options: ['JSON', 'YAML'].map((label) => ({
    label,
    description: '',
    recommended: label === 'JSON',
  })),
};

export function resultOf(world, assignment) {
  const ending = world.isStormy ? world.random.weighted(ENDINGS) : 'accept';
  if (ending === 'timeout') return { kind: 'timeout', limitMinutes: 60 };
  if (ending === 'noAnswer') return noAnswer(world);
  if (ending === 'crash') return { kind: 'failed', cause: 'agent_crashed', message: 'It crashed.' };

  const details = { accept: acceptance, ask: questions }[ending]?.(world, assignment);
  return { kind: 'report', report: { outcome: ending, message: 'As follows.', ...details } };
}

/** The reset time may be true, past, forged or absent. */
function noAnswer({ random, time }) {
  const cause = random.pick(['usage_limit', 'model_unavailable']);
  const minutes = random.pick([1, 3, 40, 300, -5, 1e8, undefined]);
  const resetsAt = minutes && new Date(time.now + minutes * MINUTE).toISOString();

  return { kind: 'failed', cause, message: 'No answer.', resetsAt };
}

function acceptance({ random, isStormy }, { step, record, feedback }) {
  const sometimes = (chance, value) => (isStormy && random.chance(chance) ? value : undefined);

  if (step === 'pr-review') {
    return { findings: sometimes(0.25, [{ body: `It needs test ${random.between(1, 3)}.` }]) };
  }
  if (step === 'pr-remediate') {
    // `bots-stop` counts turns, so each round of a bot's findings gets its replies in one.
    const answered = feedback.filter(
      ({ source }, index) => index === 0 || source === 'bot' || !sometimes(0.3, true),
    );
    return { replies: answered.map(({ id }) => ({ id, body: 'Done.' })) };
  }
  if (step !== 'groom') return { document: 'The result.' };

  // The first issue waits for none but its children, which have a body, so no circle forms.
  const blockedBy = record.id > 1 && !record.body ? sometimes(0.2, [1]) : undefined;
  return { small: !isStormy || random.chance(0.7), blockedBy, duplicates: sometimes(0.08, [99]) };
}

function questions({ random }, { step, record }) {
  if (openQuestions(record).length > 0 && random.chance(0.6)) return {};

  const mayEnd = step !== 'ask' && !record.contribution && !record.reverting;
  if (mayEnd && random.chance(0.15)) {
    return {
      ending: { verdict: random.pick(['duplicate', 'not_a_bug', 'already_fixed']), see: 99 },
    };
  }

  const maySplit = step === 'groom' && !record.body && random.chance(0.1);
  if (maySplit) return { split: [{ title: `Half of ${record.id}`, body: 'One half.' }] };

  const questions = Array(random.between(1, 2)).fill(QUESTION);
  if (random.chance(0.2)) questions[0] = { ...QUESTION, forReporter: true };

  return { batches: [questions] };
}
