import type { Actor } from '../actor.js';
import { LIMITS } from '../limits.js';
import type { Answer, AskedQuestion, GivenAnswer, Note } from '../question.js';
import type { IssueRecord } from '../record.js';
import { Refusal } from '../refusal.js';
import { isGate, openQuestions, questionNumbered, stateOf } from '../rounds.js';
import { log, type Moment } from '../transition.js';
import { answerLate, type ChangeOfMind } from './answer-late.js';
import { redescribe } from './describe.js';
import { refuseFinal } from './start.js';

export interface Answering {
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
  const { by, delegation, inForm } = answering;
  const all = Object.entries(answering.answers).map(([number, given]) => ({
    asked: answerable(record, Number(number), given),
    given,
  }));

  const late = all.filter(({ asked }) => stateOf(record, asked) === 'assumed');
  const entries = all.filter((entry) => !late.includes(entry));
  if (late.length > 0) refuseFinal(record);

  const change = late.length > 0 ? answerLate(record, late, by, moment) : undefined;
  if (entries.some(({ asked }) => asked.answer?.assumed)) redescribe(record, moment);

  const replaced = entries.flatMap(({ asked: { number, answer: earlier } }) =>
    earlier && !earlier.assumed && earlier.by.name !== by.name
      ? [{ number, by: earlier.by.name }]
      : [],
  );
  for (const { asked, given } of entries) {
    asked.answer = { ...given, by, at: moment.now, version: record.version, inForm };
    if (delegation) Object.assign(asked.answer, { delegated: true, ...delegation });
  }

  const numbers = all.map(({ asked }) => asked.number);
  if (record.session && entries.length > 0) record.session.owner = by.origin;
  log(record, moment, { event: 'answered', by: by.name, detail: numbers.join(', ') });

  const remaining = openQuestions(record).map(({ number }) => number);
  return { numbers, remaining, replaced, change };
}

export function addNote(
  record: IssueRecord,
  note: Pick<Note, 'text' | 'wakes' | 'wants' | 'spokenAt' | 'reason'> & { by: Actor },
  moment: Moment,
): void {
  const { by, ...kept } = note;
  const { text, wakes, wants } = note;
  refuseFinal(record);
  refuseOversized(text, 'note');
  if (!text.trim()) throw new Refusal('invalid_input', 'The note is empty. Give it some words.');

  record.notes.push({
    ...kept,
    author: by.name,
    origin: by.origin,
    at: moment.now,
    version: record.version,
  });
  if (wakes || wants) log(record, moment, { event: 'note', by: by.name });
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
  const labels = asked.question.options.map(({ label }) => label);
  const unknown = choose.find((label) => !labels.includes(label));
  const refuse = (cause: string) =>
    new Refusal('invalid_answer', `Question ${number} ${cause}. Nothing was stored.`);

  refuseOversized(text, `answer to question ${number}`);
  if (unknown) throw refuse(`has no option "${unknown}"; it has ${labels.join(', ') || 'none'}`);
  if (choose.length > 1 && !asked.question.multiSelect) throw refuse('takes only one option');
  if (skip && isGate(record, asked)) throw refuse('cannot be skipped: say yes, or what to change');
  if (skip === (choose.length > 0 || text.trim() !== '')) {
    throw refuse('needs an option or some words, or else a skip');
  }
  return asked;
}

export function refuseOversized(text: string, what: string): void {
  if (text.length <= LIMITS.replyCharacters) return;

  throw new Refusal(
    'too_large',
    `The ${what} has ${text.length} characters, and the limit is ${LIMITS.replyCharacters}. ` +
      'Nothing was stored. Shorten it, or point to a file in the repository.',
  );
}
