// Plots as SVG. Widths are in percent, so that they fit any screen and their text keeps its size.
// Each has its figures as text too, for a screen reader.

import type { Worker } from '../../core/runs/run.js';
import { dollars, duration, plural, tokenCount } from '../figures.js';
import { type Content, type Html, markup } from './html.js';
import { aside, facts, fold } from './page.js';
import type { Party, TimeSpent } from './time.js';

type Colour = 'blue' | 'teal' | 'amber' | 'grey' | 'red';

export interface Series {
  name: string;
  colour: Colour;
  /** One for each day. */
  values: number[];
}

interface StepTotal {
  sessions: number;
  seconds: number;
  tokens: number;
  usd?: number;
}

const PARTIES: { party: Party; name: string; colour: Colour }[] = [
  { party: 'agent', name: 'Agent', colour: 'blue' },
  { party: 'ci', name: 'CI', colour: 'teal' },
  { party: 'people', name: 'People', colour: 'amber' },
  { party: 'other', name: 'Runners and other waits', colour: 'grey' },
];

/** In pixels from the top: where the tallest column ends, and where all begin. */
const [TOP, BASE] = [20, 140];

export function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

function percent(part: number, whole: number): string {
  return `${(whole > 0 ? (100 * part) / whole : 0).toFixed(2)}%`;
}

function legend(items: { colour: Colour; name: string; figure: string }[]): Html {
  const each = items.map(
    ({ colour, name, figure }) => markup`<li class="${colour}">${name} <b>${figure}</b></li>`,
  );
  return markup`<ul class="legend">${each}</ul>`;
}

export function timeSplit(spent: TimeSpent): Html {
  const seconds = PARTIES.map(({ party }) => spent[party]);
  const total = sum(seconds);
  if (total === 0) return aside('There is nothing to measure yet.');

  const parts = PARTIES.map(({ party, colour }, index) => {
    const x = percent(sum(seconds.slice(0, index)), total);
    return markup`<rect class="${colour}" x="${x}" width="${percent(spent[party], total)}" height="20"/>`;
  });
  const figures = PARTIES.map(({ party, ...named }) => {
    const share = Math.round((100 * spent[party]) / total);
    return { ...named, figure: `${duration(spent[party])} (${share}%)` };
  });

  return markup`<svg class="split" height="20" aria-hidden="true">${parts}</svg>${legend(figures)}`;
}

/** The series are stacked. `days` are dates. */
export function byDay(days: string[], series: Series[], format: (value: number) => string): Html {
  const totals = days.map((_, day) => sum(series.map(({ values }) => values[day] ?? 0)));
  const most = Math.max(...totals);
  if (most === 0) return aside('Nothing in these days.');

  const columns = days.map((date, day) => {
    let y = BASE;

    return series.map(({ name, colour, values: { [day]: value = 0 } }) => {
      const height = ((BASE - TOP) * value) / most;
      const [x, width] = [percent(day + 0.14, days.length), percent(0.72, days.length)];
      y -= height;

      return (
        value > 0 &&
        markup`<rect class="${colour}" x="${x}" y="${y.toFixed(1)}" width="${width}" height="${height.toFixed(1)}" rx="1.5"><title>${date}: ${name} ${format(value)}</title></rect>`
      );
    });
  });

  const rows = days.flatMap((date, day) =>
    totals[day] ? [[date, ...series.map(({ values }) => format(values[day] ?? 0))]] : [],
  );

  return markup`
    ${legend(series.map((each) => ({ ...each, figure: format(sum(each.values)) })))}
    <svg height="${BASE + 20}" aria-hidden="true">
      <text y="${TOP - 6}">${format(most)}</text>
      ${[TOP, (TOP + BASE) / 2, BASE].map((y) => markup`<line x2="100%" y1="${y}" y2="${y}"/>`)}
      ${columns}
      <text y="${BASE + 17}">${days[0]}</text>
      <text x="100%" y="${BASE + 17}" text-anchor="end">${days.at(-1)}</text>
    </svg>
    ${fold(markup`<span class="aside">As a table</span>`, table(['Day', ...series.map(({ name }) => name)], rows))}`;
}

/** Time and cost for each step, in the order in which the steps first ran. */
export function byStep(workers: Pick<Worker, 'step' | 'spent'>[]): Html {
  const steps = new Map<string, StepTotal>();

  for (const { step, spent } of workers) {
    if (!spent) continue;

    const total = steps.get(step) ?? { sessions: 0, seconds: 0, tokens: 0 };
    total.sessions += 1;
    total.seconds += spent.seconds;
    total.tokens += spent.inputTokens + spent.outputTokens;
    if (spent.usd !== undefined) total.usd = (total.usd ?? 0) + spent.usd;
    steps.set(step, total);
  }
  if (steps.size === 0) return aside('No step has recorded its time and cost.');

  const totals = [...steps.values()];
  const longest = Math.max(...totals.map(({ seconds }) => seconds));
  const isPriced = totals.some(({ usd }) => usd !== undefined);
  const amountOf = ({ usd = 0, tokens }: StepTotal) => (isPriced ? usd : tokens);
  const dearest = Math.max(...totals.map(amountOf));

  const rows = [...steps].map(([step, total]) => {
    const { sessions, seconds, tokens, usd } = total;
    const cost = [usd !== undefined && dollars(usd), tokens > 0 && tokenCount(tokens)];
    const [first = '–', second] = cost.filter(Boolean);

    return [
      [step, facts(plural(sessions, 'session'))],
      [duration(seconds), bar('blue', seconds, longest)],
      [first, bar('teal', amountOf(total), dearest), second && facts(second)],
    ];
  });
  return table(['Step', 'Time', 'Cost'], rows);
}

function bar(colour: Colour, value: number, most: number): Html {
  return markup`<svg height="6" aria-hidden="true"><rect class="${colour}" width="${percent(value, most)}" height="6" rx="3"/></svg>`;
}

function table(headings: string[], rows: Content[][]): Html {
  const body = rows.map(
    ([name, ...cells]) =>
      markup`<tr><th scope="row">${name}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`,
  );
  return markup`<table class="figures">
    <thead><tr>${headings.map((each) => markup`<th scope="col">${each}</th>`)}</tr></thead>
    <tbody>${body}</tbody>
  </table>`;
}
