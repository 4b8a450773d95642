// All that happened on an issue, in order: sessions, questions and answers, people's words, events.

import type { InboxEntry } from '../../core/inbox/entry.js';
import type { Ending } from '../../core/issues/ending.js';
import { merge, prOpen } from '../../core/pipeline/steps.js';
import {
  answerText,
  type AskedQuestion,
  type GivenAnswer,
  optionLetter,
  type Round,
} from '../../core/questions/question.js';
import type { HistoryEntry, HistoryEvent } from '../../core/record/history.js';
import type { IssueRecord } from '../../core/record/record.js';
import { closedBecause } from '../ending.js';
import { dollars, duration, plural } from '../figures.js';
import { shortened } from '../markdown.js';
import { endOf, type IssueSession, resultOf } from '../session/sessions.js';
import type { Conversation } from './conversation.js';
import { type Content, type Html, inline, markup, prose } from './html.js';
import { aside, badge, facts, fold, type Room, time, type Tone } from './page.js';

/** `missing` says in Markdown why its log is not here. */
export type ShownSession = IssueSession & ({ conversation: Conversation } | { missing: string });

interface Entry {
  at: string;
  tone: Tone;
  /** It gets the time to show. */
  html: (when: Html) => Html;
}

/** Sessions, questions, people's words and endings say these better, and the rest is bookkeeping. */
const UNSHOWN: HistoryEvent[] = [
  ...([
    'requested',
    'claimed',
    'rejected',
    'agent_timeout',
    'replied',
    'feedback',
    'note',
  ] as const),
  ...(['asked', 'answered', 'approved', 'assumed', 'reporter_replied'] as const),
  ...(['session_renamed', 'session_discarded', 'comment_deleted', 'merged', 'closed'] as const),
];

/** Any other is shown by its own name. */
const EVENTS: Partial<Record<HistoryEvent, [string, Tone]>> = {
  created: ['Given to Shipper', 'neutral'],
  ready: ['Ready to merge', 'good'],
  failed: ['Failed', 'bad'],
  merge_authorised: ['Merge agreed', 'neutral'],
  person_needed: ['Needs a person', 'doubt'],
  cap_reached: ['Reached a limit', 'doubt'],
  until_reached: ['Went as far as asked', 'neutral'],
  parked: ['Waited for the model', 'neutral'],
  unparked: ['Tried the model again', 'neutral'],
  overtaken: ['Someone pushed meanwhile', 'neutral'],
  continuation_void: ['Started again', 'doubt'],
  ci_rerun: ['CI was run again', 'neutral'],
  base_broken: ['CI failed on the base after the merge', 'bad'],
  edit_held: ['The issue was edited', 'doubt'],
};

const TONES: Partial<Record<string, Tone>> = {
  ...{ finished: 'good', running: 'busy', asked: 'doubt', 'sent back': 'doubt' },
  ...{ failed: 'bad', 'timed out': 'bad' },
};

const OWN_QUESTIONS = {
  approval: 'Approval',
  findings: 'Findings that remain',
  ending: 'Proposal to close',
};

const SOURCES = {
  note: 'Note',
  comment: 'Comment',
  review: 'Review comment',
  bot: "A bot's finding",
  finding: 'Review finding',
};

export function timelineHtml(record: IssueRecord, sessions: ShownSession[], room: Room): Html {
  // What a step left was stored when its job ended, which may be several steps later.
  const ends = new Map(sessions.map((session) => [session.spent?.at, endOf(session)]));
  const stored = [
    ...record.history.flatMap((entry) => eventEntry(entry, sessions) ?? []),
    ...record.inbox
      .filter(({ state }) => state !== 'deleted')
      .map((said) => wordsEntry(said, room)),
    ...record.rounds.map((round) => roundEntry(round, room)),
    ...record.endings.map(endingEntry),
  ].map((entry) => {
    const end = ends.get(entry.at);
    return end && end < entry.at ? { ...entry, at: end } : entry;
  });

  const items = [...stored, ...sessions.map((session) => sessionEntry(record, session, room))]
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
    .map(({ at, tone, html }) => markup`<li class="${tone}">${html(time(at))}</li>`);

  return items.length > 0 ? markup`<ol class="timeline">${items}</ol>` : aside('Nothing yet.');
}

function card(heading: Content, content: Content): Html {
  return markup`<div class="card"><div class="row">${heading}</div>${content}</div>`;
}

function sessionEntry(record: IssueRecord, session: ShownSession, room: Room): Entry {
  const documents = [...(record.earlierDocuments ?? []), ...record.documents];
  const { number, step, startedAt, spent } = session;
  const result = resultOf(session);
  const tone = TONES[result ?? ''] ?? 'neutral';
  const message = documents.find((each) => each.step === step && each.at === spent?.at)?.message;

  const log =
    'missing' in session
      ? aside(inline(session.missing))
      : fold(
          markup`<span class="row">Session ${number} ${session.conversation.calls > 0 && markup`<span class="aside">${plural(session.conversation.calls, 'tool call')}</span>`}</span>`,
          session.conversation.html,
        );

  const html = (when: Html) =>
    card(
      [
        markup`<h3>${step}</h3>`,
        result && badge(tone, result),
        facts(
          spent && duration(spent.seconds),
          spent?.usd !== undefined && dollars(spent.usd),
          when,
        ),
      ],
      [message && room.take(prose(message)), log],
    );
  return { at: startedAt, tone, html };
}

function roundEntry(round: Round, room: Room): Entry {
  const { askedAt, message, questions, own, withdrawn } = round;
  const title = own ? OWN_QUESTIONS[own] : plural(questions.length, 'question');
  const unanswered = aside(withdrawn ? 'Withdrawn before an answer.' : 'No answer yet.');

  const each = questions.map((asked) =>
    room.take(markup`<div class="question">
      ${questionHtml(asked)}${asked.answer ? answerHtml(asked.answer) : unanswered}
    </div>`),
  );
  const html = (when: Html) =>
    card([markup`<h3>${title}</h3>`, facts(when)], [message && room.take(prose(message)), each]);

  return { at: askedAt, tone: 'doubt', html };
}

function questionHtml({ number, question: asked }: AskedQuestion): Html {
  const { question, analysis, recommendation, options } = asked;

  const choices = options.map(
    ({ label, description, recommended }, index) =>
      markup`<li><b>${optionLetter(index)}. ${label}</b> ${recommended && badge('busy', 'recommended')} ${inline(description)}</li>`,
  );
  const background = [
    analysis && prose(analysis),
    choices.length > 0 && markup`<ul class="options">${choices}</ul>`,
    recommendation && prose(`Recommendation: ${recommendation}`),
  ].filter(Boolean);

  return markup`<p><b>${number}. ${inline(question)}</b></p>
    ${background.length > 0 && fold(markup`<span class="aside">Background and options</span>`, background)}`;
}

/** An agent's reason for deciding is for its own user alone, so it is not shown. */
function answerHtml(answer: GivenAnswer): Html {
  const { by, at, assumed, delegated, deleted } = answer;
  const who = assumed ? 'Assumed by Shipper' : delegated ? `An agent, for ${by.name}` : by.name;
  const text = deleted ? 'This answer was deleted.' : (answerText(answer) ?? 'Left to the agent.');

  return markup`<div class="answer"><p class="typed">${text}</p>${facts(who, time(at))}</div>`;
}

function wordsEntry(said: InboxEntry, room: Room): Entry {
  const { source, author, at, path, line, body, reply, state } = said;

  const content = markup`
    ${path && markup`<p><code>${path}${line !== undefined && `:${line}`}</code></p>`}
    ${prose(body)}
    ${reply && markup`<div class="answer reply">${prose(reply)}${facts('The agent')}</div>`}`;

  const heading = (when: Html) => [
    markup`<h3>${SOURCES[source]}</h3>`,
    state === 'fixed' && badge('good', state),
    state === 'dropped' && badge('neutral', state),
    facts(author, when),
  ];
  return { at, tone: 'neutral', html: (when) => card(heading(when), room.take(content)) };
}

function eventEntry(entry: HistoryEntry, sessions: IssueSession[]): Entry | undefined {
  const { at, event, by, detail = '' } = entry;
  const hasSession = sessions.some(({ step, startedAt }) => step === detail && startedAt <= at);
  const isSaidElsewhere = event === 'accepted' && (hasSession || detail === merge.name);
  if (UNSHOWN.includes(event) || isSaidElsewhere) return undefined;

  const named = event.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase());
  const finished = detail === prOpen.name ? 'Pull request opened' : `Finished ${detail}`;
  const [title, tone]: [string, Tone] =
    event === 'accepted' ? [finished, 'good'] : (EVENTS[event] ?? [named, 'neutral']);

  // A detail of one word is an id. That an issue is ready needs no more words, once it is past.
  const explained =
    detail.includes(' ') && event !== 'ready' && aside(inline(shortened(detail, 300)));

  return { at, tone, html: (when) => eventHtml(title, facts(by, when), explained) };
}

function endingEntry(ending: Ending): Entry {
  const why =
    ending.as === 'closed' && ending.verdict && ` ${closedBecause(ending.verdict, ending.see)}`;
  const title = { merged: 'Merged', reverted: 'Reverted', closed: ['Closed', why] }[ending.as];

  return {
    at: ending.at,
    tone: ending.as === 'merged' ? 'good' : 'neutral',
    html: (when) => eventHtml(title, facts(ending.by, when)),
  };
}

function eventHtml(title: Content, about: Html, below?: Content): Html {
  return markup`<div class="event"><div class="row"><b>${title}</b>${about}</div>${below}</div>`;
}
