// The report of the backlog: the dashboard's facts, with plots.

import {
  type Ended,
  type Expense,
  type Overview,
  RECENT_DAYS,
  type Standing,
} from '../../core/issues/overview.js';
import type { IssueRecord } from '../../core/record/record.js';
import { hoursAfter } from '../../core/record/transition.js';
import { age, dollars, plural, tokenCount } from '../figures.js';
import { endingText, pullToActOn, reasonOf } from '../overview.js';
import { byDay, byStep, type Series, sum, timeSplit } from './charts.js';
import { type Content, type Html, link, markup } from './html.js';
import { labelOf } from './issue.js';
import { aside, badge, count, facts, fold, type Origin, page, tiles, time } from './page.js';
import { type TimeSpent, timeSpent } from './time.js';

/** Of each list: how many are in full view, and how many with those that are folded. */
const FIRST_ROWS = 5;
const ROWS = 100;

const ENDINGS = [
  { as: 'merged', name: 'Merged', colour: 'teal', tone: 'good' },
  { as: 'closed', name: 'Closed', colour: 'grey', tone: 'neutral' },
  { as: 'reverted', name: 'Reverted', colour: 'red', tone: 'bad' },
] as const;

/** `clean` takes the secrets out of what is shown. To do that to every record would take too long. */
export function backlogReport(
  overview: Overview,
  origin: Origin,
  clean: <Data>(data: Data) => Data,
): string {
  const { needsPerson, working, waiting, idle, recent } = overview;
  const underWay = [...working, ...waiting];

  function row(record: IssueRecord, after: Content, below?: Content, pull?: number): Html {
    const address = origin.url && `${origin.url}/${pull ? `pull/${pull}` : `issues/${record.id}`}`;

    return markup`<li>
      <div class="row"><b>${link(address, `${labelOf(record)} ${clean(record.title)}`)}</b>${after}</div>
      ${below}
    </li>`;
  }

  const standingRow = (standing: Standing) =>
    row(
      standing.record,
      facts(`for ${age(standing.since, origin.now)}`),
      markup`<p>${reasonOf(clean(standing))}</p>`,
      pullToActOn(standing),
    );

  const endedRow = (ended: Ended) => {
    const tone = ENDINGS.find(({ as }) => as === ended.ending.as)?.tone ?? 'neutral';
    return row(ended.record, [badge(tone, endingText(ended)), facts(time(ended.ending.at))]);
  };

  const sections = [
    { title: 'Needs you', content: list(needsPerson, standingRow, 'Nothing waits for a person.') },
    { title: `Last ${RECENT_DAYS} days`, content: plots(overview, origin.now) },
    {
      title: 'Under way',
      content: [
        list(underWay, standingRow, 'Nothing is working or waiting.'),
        idle.length > 0 &&
          aside(`Idle until someone asks for a step: ${plural(idle.length, 'issue')}.`),
      ],
    },
    {
      title: 'Finished',
      content: list(recent.endings, endedRow, 'Nothing has finished in these days.'),
    },
  ];

  const lead = [markup`<h1>Backlog</h1>`, figuresHtml(overview)];
  return page({ title: `Backlog of ${origin.name}`, origin, lead, sections });
}

function list<Item>(items: Item[], row: (item: Item) => Html, ifEmpty: string): Html {
  if (items.length === 0) return markup`<p class="card">${ifEmpty}</p>`;

  const rows = (from: number, to: number) =>
    markup`<ul class="card list">${items.slice(from, to).map(row)}</ul>`;
  const unlisted =
    items.length > ROWS &&
    aside(
      markup`And ${count(items.length - ROWS)} more. <code>shipper status</code> lists every issue.`,
    );

  return markup`${rows(0, FIRST_ROWS)}
    ${items.length > FIRST_ROWS && fold(`${count(items.length - FIRST_ROWS)} more`, [rows(FIRST_ROWS, ROWS), unlisted])}`;
}

function figuresHtml({ needsPerson, working, waiting, recent, budget }: Overview): Html {
  const { merged, closed, reverted, usd, tokens, usdPerMerge } = recent;

  return tiles([
    {
      label: 'Needs you',
      value: count(needsPerson.length),
      note: `${count(working.length)} working, ${count(waiting.length)} waiting`,
    },
    {
      label: `Merged in ${RECENT_DAYS} days`,
      value: count(merged),
      note: `${count(closed)} closed, ${count(reverted)} reverted`,
    },
    {
      label: `Spent in ${RECENT_DAYS} days`,
      value: usd === undefined ? tokenCount(tokens) : dollars(usd),
      note: usdPerMerge !== undefined && `${dollars(usdPerMerge)} for each merge`,
    },
    {
      label: 'Daily budget left',
      value: budget ? dollars(budget.leftUsd) : '–',
      note: budget ? `of ${dollars(budget.capUsd)}` : 'No limit is set',
    },
  ]);
}

function plots({ recent }: Overview, now: string): Html {
  const { endings, expenses, usd } = recent;

  // The period begins and ends in the middle of a day.
  const days = Array.from({ length: RECENT_DAYS + 1 }, (_, index) =>
    hoursAfter(now, (index - RECENT_DAYS) * 24).slice(0, 10),
  );

  function daily(items: { at: string; value: number }[]): number[] {
    const totals = new Map<string, number>();

    for (const { at, value } of items) {
      totals.set(at.slice(0, 10), (totals.get(at.slice(0, 10)) ?? 0) + value);
    }
    return days.map((day) => totals.get(day) ?? 0);
  }

  const outcomes = ENDINGS.map(({ as, name, colour }): Series => {
    const found = endings.filter(({ ending }) => ending.as === as);
    return {
      name,
      colour,
      values: daily(found.map(({ ending }) => ({ at: ending.at, value: 1 }))),
    };
  });

  const amountOf = (expense: Expense) => (usd === undefined ? expense.tokens : (expense.usd ?? 0));
  const spend: Series = {
    name: usd === undefined ? 'Tokens' : 'Spent',
    colour: 'blue',
    values: daily(expenses.map((expense) => ({ at: expense.at, value: amountOf(expense) }))),
  };

  const finished = [...new Set(endings.map(({ record }) => record))];
  const active = [...new Set(expenses.map(({ record }) => record))];
  const since = hoursAfter(now, -RECENT_DAYS * 24);
  const workers = active.flatMap(({ workers: all }) =>
    all.filter(({ spent }) => spent && spent.at > since),
  );

  return markup`<div class="pair">
      <div class="card"><h3>Outcomes</h3>${byDay(days, outcomes, count)}</div>
      <div class="card"><h3>Spend</h3>${byDay(days, [spend], usd === undefined ? count : dollars)}</div>
    </div>
    <div class="card">
      <h3>Where the time went</h3>
      ${timeSplit(meanTime(finished, now))}
      ${finished.length > 0 && aside(`The mean of ${plural(finished.length, 'finished issue')}, from the first request to the end.`)}
    </div>
    <div class="card"><h3>By step</h3>${byStep(workers)}</div>`;
}

function meanTime(records: IssueRecord[], now: string): TimeSpent {
  const all = records.map((record) => timeSpent(record, now));
  const mean = (party: keyof TimeSpent) => sum(all.map((each) => each[party])) / (all.length || 1);

  return { agent: mean('agent'), ci: mean('ci'), people: mean('people'), other: mean('other') };
}
