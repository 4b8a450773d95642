// Takes a person's words as they were read: from a comment, a dispatch or the CLI's reply file.

import type { InboxEntry, SpokenAt } from '../../core/inbox/entry.js';
import { notesFor } from '../../core/inbox/inbox.js';
import { addNote, receiveNote, type Words } from '../../core/inbox/receive.js';
import { isAgentStep } from '../../core/pipeline/steps.js';
import { answer, type Answering } from '../../core/questions/answer.js';
import type { AskedQuestion, Round } from '../../core/questions/question.js';
import { hasUnreadAnswer, sessionOf, stateOf } from '../../core/questions/rounds.js';
import type { Actor } from '../../core/record/actor.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Moment } from '../../core/record/transition.js';
import { Refusal } from '../../core/refusal.js';
import type { CommandFacts } from '../../core/runs/force-stop.js';
import { runUnderWay, stepUnderWay } from '../../core/runs/queue.js';
import { capWait, modelWait } from '../../core/runs/run.js';
import { asFirstPosted } from '../../text/comments/render.js';
import { keptNoteText, whyWordsWait } from '../../text/note.js';
import type { Reading, ReplyContext } from '../../text/reply/read-reply.js';
import { applyCommand, type CommandResult } from './apply-command.js';
import { refuseDashboard } from './find.js';

/** `rounds` are those that the author can have seen, and `posted` Shipper's comments as they are. */
export function replyContext(
  record: IssueRecord,
  author: string,
  { rounds, posted }: { rounds: Round[]; posted: string[] },
): ReplyContext {
  const latest = rounds.at(-1);
  const listening = !!latest && latest.session === sessionOf(record)?.id && !isStopped(record);

  // A stop ends the talk with the worker, but an assumption that it never read can still be answered.
  const stateFor = (asked: AskedQuestion) =>
    !listening && asked.answer?.assumed ? 'assumed' : stateOf(record, asked);

  return {
    questions: rounds.flatMap(({ questions, own }) =>
      questions.map((asked) => ({ ...asked, own, state: stateFor(asked) })),
    ),
    earlierRound: rounds.length > 1,
    listening,
    asked: latest?.asked.toLowerCase() === author.toLowerCase(),
    ownComments: [...posted, ...rounds.flatMap((round) => asFirstPosted(record, round))],
  };
}

interface Spoken {
  by: Actor;
  spokenAt?: SpokenAt;
  reading: Reading;
  facts: CommandFacts;
}

/** One result for each thing that the words asked for. A refusal of one does not undo another. */
export function applyReading(
  record: IssueRecord,
  spoken: Spoken,
  moment: Moment,
): (CommandResult | Refusal)[] {
  const { reading, by, facts, spokenAt } = spoken;

  switch (reading.outcome) {
    case 'command': {
      const applied = reading.commands.map((command) =>
        orRefusal(() => applyCommand(record, { command, by, facts, spokenAt }, moment)),
      );
      const rest = reading.also
        ? applyReading(record, { ...spoken, reading: reading.also }, moment)
        : [];
      return [...applied, ...rest];
    }
    case 'answers':
      return [
        orRefusal(() => {
          const response = applyAnswers(
            record,
            { answers: reading.answers, by, ...spokenAt },
            moment,
          );
          if (reading.note?.trim()) {
            addNote(record, { text: reading.note, by, ...spokenAt }, 'nothing', moment);
          }
          return response;
        }),
      ];
    case 'note': {
      const words = { text: reading.note, by, ...spokenAt, onlyAsks: reading.onlyAsks };
      return [orRefusal(() => applyNote(record, words, moment))];
    }
    case 'refused':
      return [new Refusal('invalid_answer', reading.reason)];
    case 'ignored':
      return [];
  }
}

export function applyAnswers(
  record: IssueRecord,
  answering: Answering,
  moment: Moment,
): CommandResult {
  const { numbers, remaining, replaced, change } = answer(record, answering, moment);
  const { by, pull, thread, comment } = answering;
  const passedOn = change && applyNote(record, { ...change, by, pull, thread, comment }, moment);
  const waits = !runUnderWay(record) && hasUnreadAnswer(record);
  const ending = isStopped(record) ? 'was stopped' : 'has failed';

  const text = [
    `Stored your answer to ${numbers.join(', ')}.`,
    ...replaced.map(({ number, by }) => `For ${number} it replaces the one from ${by}.`),
    remaining.length > 0 && `Still open: ${remaining.join(', ')}.`,
    passedOn && `It differs from what was assumed. ${passedOn.text}`,
    waits &&
      `The step ${ending}; \`/shipper ${isStopped(record) ? 'advance' : 'retry'}\` tries it again with your answers.`,
  ];
  const needsComment = waits || replaced.length > 0 || !!passedOn?.needsComment;
  return { text: text.filter(Boolean).join(' '), needsComment };
}

/** `note` is the id of its entry, which gets the reply. */
export function applyNote(record: IssueRecord, words: Words, moment: Moment) {
  refuseDashboard(record);

  const entry = receiveNote(record, words, moment);
  return { ...responseTo(record, entry), note: entry.id };
}

function responseTo(record: IssueRecord, entry: InboxEntry): CommandResult {
  const step = stepUnderWay(record);
  const isNote = notesFor(record).includes(entry);
  const hasReader = isNote
    ? step && isAgentStep(step)
    : entry.needs !== 'change' || record.pullRequest;

  if (!hasReader) return { text: keptNoteText(record), needsComment: true };
  if (isNote && !(modelWait(record.run) ?? capWait(record.run))) {
    return { text: 'The worker will read your note.', needsComment: false };
  }

  const wait = whyWordsWait(record);
  return { text: wait ?? 'An agent will read that and reply.', needsComment: wait !== undefined };
}

function isStopped({ run }: IssueRecord): boolean {
  return run?.status === 'stopped';
}

/** Transitions refuse before they edit, so the record is whole after one has. */
function orRefusal(act: () => CommandResult): CommandResult | Refusal {
  try {
    return act();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
