// The report of one issue.

import { adviceOf } from '../../core/pipeline/advice.js';
import { findStep } from '../../core/pipeline/steps.js';
import { latestVerification } from '../../core/pulls/facts.js';
import type { IssueRecord } from '../../core/record/record.js';
import { dollars, duration, plural, tokenCount } from '../figures.js';
import { forTerminal } from '../respell.js';
import { headline } from '../status.js';
import { byStep, sum, timeSplit } from './charts.js';
import { type Content, type Html, inline, link, markup, prose } from './html.js';
import {
  badge,
  count,
  facts,
  fold,
  type Origin,
  page,
  Room,
  tiles,
  time,
  type Tone,
} from './page.js';
import { timeSpent } from './time.js';
import { type ShownSession, timelineHtml } from './timeline.js';
import { type Pictures, verificationHtml } from './verification.js';

/** In bytes. With the parts that have limits of their own, a report stays under 10 MB. */
export const ROOM = {
  sessions: 3_800_000,
  pictures: 3_000_000,
  words: 800_000,
  documents: 800_000,
};

export interface IssueReport {
  record: IssueRecord;
  origin: Origin;
  sessions: ShownSession[];
  pictures: Pictures;
  /** A work job writes it, before its results are checked and stored. */
  isOfJob?: boolean;
}

/** `leftOut` has a phrase for each thing that was too large to show. */
export function issueReport(report: IssueReport): { html: string; leftOut: string[] } {
  const { record, origin, sessions, pictures } = report;
  const rooms = {
    picture: new Room(ROOM.pictures),
    message: new Room(ROOM.words),
    document: new Room(ROOM.documents),
  };

  const verification = latestVerification(record);
  const spent = timeSpent(record, origin.now);

  const sections = [
    verification && {
      title: 'Verification',
      content: verificationHtml(verification, pictures, rooms),
    },
    { title: 'Timeline', content: timelineHtml(record, sessions, rooms.message) },
    { title: 'Documents', content: documentsHtml(record, rooms.document) },
    {
      title: 'Time and cost',
      content: markup`<div class="card"><h3>Where the time went</h3>${timeSplit(spent)}</div>
        <div class="card"><h3>By step</h3>${byStep(sessions)}</div>`,
    },
  ];

  const leftOut = [
    ...sessions.flatMap(leftOutOf),
    ...Object.entries(rooms).flatMap(([noun, room]) =>
      room.leftOut ? plural(room.leftOut, noun) : [],
    ),
  ];
  const lead = [
    headingHtml(report),
    figuresHtml(report, sum(Object.values(spent))),
    leftOutHtml(leftOut),
  ];

  return {
    html: page({ title: `${labelOf(record)} ${record.title}`, origin, lead, sections }),
    leftOut,
  };
}

export function labelOf({ id, github }: Pick<IssueRecord, 'id' | 'github'>): string {
  return github === undefined ? `S#${id}` : `#${github}`;
}

/** With its commands as they are typed where the issue lives. */
export function spelled(
  { id, github }: Pick<IssueRecord, 'id' | 'github'>,
  markdown: string,
): Html {
  return inline(github === undefined ? forTerminal(markdown, id) : markdown);
}

function headingHtml({ record, origin, isOfJob }: IssueReport): Html {
  const { title, stage, github, pullRequest: pull, branch } = record;
  const { from } = adviceOf(record);
  const tones = { person: 'doubt', shipper: 'busy', others: 'busy', nobody: 'neutral' } as const;
  const tone: Tone = stage === 'merged' ? 'good' : tones[from];

  const places = facts(
    origin.url &&
      github !== undefined &&
      link(`${origin.url}/issues/${github}`, 'The issue on GitHub'),
    pull?.number !== undefined && link(pull.url, `Pull request #${pull.number}`),
    branch && markup`<code>${branch.name}</code>`,
  );
  const standing = isOfJob
    ? 'This is the work as its job left it, before Shipper checked and stored it. The issue shows where it stands now.'
    : from !== 'nobody' && spelled(record, headline(record));

  return markup`<h1>${title} <span>${labelOf(record)}</span></h1>
    <p>${badge(tone, stage)} ${places}</p>
    ${standing && markup`<p class="notice">${standing}</p>`}`;
}

function figuresHtml({ record, sessions }: IssueReport, seconds: number): Html {
  const { usd, inputTokens, outputTokens, runnerSeconds } = record.spend;
  const tokens = inputTokens + outputTokens;
  const questions = record.rounds.flatMap((round) => round.questions);
  const answered = questions.filter(({ answer }) => answer && !answer.assumed);

  return tiles([
    {
      label: 'Cost',
      value: usd === undefined ? '–' : dollars(usd),
      note: tokens > 0 ? tokenCount(tokens) : usd === undefined && 'None reported',
    },
    {
      label: 'Agent time',
      value: duration(runnerSeconds),
      note: plural(sessions.length, 'session'),
    },
    { label: 'Elapsed', value: duration(seconds), note: 'Waits included' },
    { label: 'Questions', value: questions.length, note: `${answered.length} answered` },
  ]);
}

function documentsHtml(record: IssueRecord, room: Room): Html {
  const { body, documents, earlierDocuments = [] } = record;
  const item = (title: string, text: string, note?: Content) =>
    markup`<li>${fold(markup`<span class="row"><b>${title}</b>${facts(note)}</span>`, room.take(prose(text)))}</li>`;

  const results = [...earlierDocuments, ...documents].map(({ step, text, at }) =>
    item(findStep(step)?.document?.title ?? `Result of ${step}`, text, time(at)),
  );
  return markup`<ul class="card list">${item('Request', body || 'The issue has only its title.')}${results}</ul>`;
}

function leftOutOf(session: ShownSession): string[] {
  if ('missing' in session) return [];

  const { passages, characters } = session.conversation.leftOut;
  const parts = [
    passages > 0 && `${count(passages)} of the passages in its middle`,
    characters > 0 && `${count(characters)} characters from the middle of long texts`,
  ].filter(Boolean);

  return parts.length > 0
    ? [`Of session ${session.number} (${session.step}): ${parts.join(', and ')}`]
    : [];
}

function leftOutHtml(leftOut: string[]): Html | false {
  return (
    leftOut.length > 0 &&
    markup`<div class="notice">
      <p><b>Left out, to stay under 10 MB.</b> A session's <code>events.jsonl</code> has all of its log.</p>
      <ul>${leftOut.map((each) => markup`<li>${each}</li>`)}</ul>
    </div>`
  );
}
