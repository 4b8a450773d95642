import type { SpokenAt } from '../inbox/entry.js';
import { refuseOversized } from '../inbox/receive.js';
import { LIMITS } from '../limits.js';
import { refuseFinal } from '../pipeline/stages.js';
import { redescribe } from '../pulls/description.js';
import type { Actor } from '../record/actor.js';
import type { IssueRecord } from '../record/record.js';
import { log, type Moment } from '../record/transition.js';
import { Refusal } from '../refusal.js';
import { type Answer, answerText, type AskedQuestion, type GivenAnswer } from './question.js';
import {
  isGate,
  openQuestions,
  questionNumbered,
  sessionOf,
  standingRound,
  stateOf,
} from './rounds.js';

export interface Answering extends SpokenAt {
  /** By the number that people see. */
  answers: Record<number, Answer>;
  by: Actor;
  /** Present when an agent decided on the person's behalf. */
  delegation?: Pick<GivenAnswer, 'reason'>;
  inForm?: boolean;
}

export interface Answered {
  numbers: number[];
  remaining: number[];
  /** Other people's answers that these took the place of. */
  replaced: { number: number; by: string }[];
  /** The note that has to follow answers which overturn assumptions. */
  change?: ChangeOfMind;
}

/** Stores all of the answers or none. Whoever answers owns the session from then on. */
export function answer(record: IssueRecord, answering: Answering, moment: Moment): Answered {
  const { by, delegation, inForm, comment, pull } = answering;
  const all = Object.entries(answering.answers).map(([number, given]) => ({
    asked: answerable(record, Number(number), given),
    given,
  }));

  const late = all.filter(({ asked }) => stateOf(record, asked) === 'assumed');
  const entries = all.filter((entry) => !late.includes(entry));
  if (late.length > 0) refuseFinal(record);

  const change = late.length > 0 ? answerLate(record, late, answering, moment) : undefined;
  if (entries.some(({ asked }) => asked.answer?.assumed)) redescribe(record, moment);

  const replaced = entries.flatMap(({ asked: { number, answer: earlier } }) =>
    earlier && !earlier.assumed && earlier.by.name !== by.name
      ? [{ number, by: earlier.by.name }]
      : [],
  );
  for (const { asked, given } of entries) {
    asked.answer = { ...given, by, at: moment.now, version: record.version, inForm, comment, pull };
    if (delegation) Object.assign(asked.answer, { delegated: true, ...delegation });
  }

  const numbers = all.map(({ asked }) => asked.number);
  const session = sessionOf(record);
  if (session && entries.length > 0) session.owner = by.origin;
  log(record, moment, { event: 'answered', by: by.name, detail: numbers.join(', ') });

  const remaining = openQuestions(record).map(({ number }) => number);
  return { numbers, remaining, replaced, change };
}

function answerable(record: IssueRecord, number: number, given: Answer): AskedQuestion {
  const asked = questionNumbered(record, number);
  if (!asked || stateOf(record, asked) === 'closed') {
    throw new Refusal(
      'no_open_question',
      `Question ${number} is not open, so nothing was stored. \`/shipper status\` shows what ` +
        'is, and `/shipper note <words>` reaches the worker at any time.',
    );
  }

  const { choose = [], text = '', skip = false } = given;
  const round = record.rounds.find(({ questions }) => questions.includes(asked));
  const labels = asked.question.options.map(({ label }) => label);
  const unknown = choose.find((label) => !labels.includes(label));
  const refuse = (cause: string) =>
    new Refusal('invalid_answer', `Question ${number} ${cause}. Nothing was stored.`);

  refuseOversized(text, `answer to question ${number}`);
  if (unknown) throw refuse(`has no option "${unknown}"; it has ${labels.join(', ') || 'none'}`);
  if (choose.length > 1 && !asked.question.multiSelect) throw refuse('takes only one option');
  if (skip && round && isGate(round)) throw refuse('cannot be skipped: say yes, or what to change');
  if (skip === (choose.length > 0 || text.trim() !== '')) {
    throw refuse('needs an option or some words, or else a skip');
  }
  return asked;
}

export interface ChangeOfMind {
  text: string;
  /** An earlier step has built on the assumption. */
  wantsChange: boolean;
}

/**
 * For answers to questions whose assumptions the work has gone on from. Each is a decision like any
 * other. Those that differ are also a change of mind, which travels as a note.
 */
function answerLate(
  record: IssueRecord,
  answers: { asked: AskedQuestion; given: Answer }[],
  { by, comment, pull }: Answering,
  moment: Moment,
): ChangeOfMind | undefined {
  const changes: string[] = [];

  for (const { asked, given } of answers) {
    const { number, question, answer: assumed } = asked;
    if (!assumed || given.skip) continue;

    // With the old version it counts as read, so that only a difference takes an agent's turn.
    asked.answer = {
      ...given,
      by,
      at: moment.now,
      version: assumed.version,
      late: true,
      comment,
      pull,
    };

    const [before, now] = [answerText(assumed) ?? '', answerText(given) ?? ''];
    if (before === now) continue;

    changes.push(
      `For question ${number} (${question.header}), "${before}" was assumed. Change whatever ` +
        `does not fit my answer:\n\n${now}`,
    );
  }
  redescribe(record, moment);

  const isOwnStep = answers.every(({ asked }) => standingRound(record)?.questions.includes(asked));
  const text = changes.join('\n\n').slice(0, LIMITS.replyCharacters);
  return text ? { text, wantsChange: !isOwnStep } : undefined;
}
