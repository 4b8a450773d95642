// The body of the dashboard issue. It is read on a phone, so it has lists and no table. It mentions
// nobody and refers to nothing, and every time in it stays true until the next edit.

import { type Overview, RECENT_DAYS, type Standing } from '../core/issues/overview.js';
import { adviceOf } from '../core/pipeline/advice.js';
import type { IssueRecord } from '../core/record/record.js';
import { BREAK } from './contain.js';
import { clockTime, plural } from './figures.js';
import { bullets, code, folded, oneLine, paragraphs, shortened } from './markdown.js';
import { DASHBOARD_KEY, withMarker } from './marker.js';
import { endingText, pullToActOn, reasonOf, recentLines } from './overview.js';
import { withoutTokens } from './tokens.js';

export const DASHBOARD_TITLE = 'Shipper dashboard';

const TITLE_CHARACTERS = 100;
const DAY_MS = 24 * 60 * 60 * 1000;

/** What each list may take. Together they stay under GitHub's 65,536 characters. */
const FIRST_LIST = { rows: 100, characters: 30_000 };
const OTHER_LIST = { rows: 30, characters: 8_000 };

const FOOTER =
  'Shipper rewrites this issue when something changes. Write commands on the issues that it ' +
  'links to. Close it to turn it off, and reopen it to turn it on.';

interface Site {
  /** `host/owner/repo` */
  repository: string;
  now: string;
}

export function dashboardText(overview: Overview, site: Site, unreadable = 0): string {
  const { needsPerson, working, waiting, idle, recent } = overview;
  const row = (standing: Standing) => rowOf(standing, site);

  const section = (heading: string, standings: Standing[]) =>
    standings.length > 0 && paragraphs(`## ${heading} (${standings.length})`, list(standings, row));

  const endings = list(recent.endings, (ended) => {
    const { record, ending } = ended;
    return `${titleLink(record, undefined, site)}: ${asText(endingText(ended))}, ${ending.at.slice(0, 10)}`;
  });

  const text = paragraphs(
    `## Needs you (${needsPerson.length})`,
    list(needsPerson, row, FIRST_LIST) || 'Nothing waits for a person.',
    unreadable > 0 &&
      `Left out: ${plural(unreadable, 'issue')} that Shipper cannot read. \`shipper doctor\` says why.`,
    section('Working', working),
    section('Waiting', waiting),
    idle.length > 0 && folded(`Idle until someone asks (${idle.length})`, list(idle, row)),
    `## Last ${RECENT_DAYS} days`,
    bullets(recentLines(overview)),
    endings && folded('Each of them, newest first', endings),
    `---\n\n${FOOTER}`,
  );
  return withMarker(DASHBOARD_KEY, text);
}

function list<Item>(items: Item[], rowFor: (item: Item) => string, limit = OTHER_LIST): string {
  let text = '';
  let shown = 0;

  for (const item of items.slice(0, limit.rows)) {
    const longer = `${text}${bullets([rowFor(item)])}\n`;
    if (longer.length > limit.characters) break;

    text = longer;
    shown += 1;
  }

  const left = items.length - shown;
  return paragraphs(text.trimEnd(), left > 0 && `And ${left} more. \`shipper status\` lists all.`);
}

function rowOf(standing: Standing, site: Site): string {
  const { record, group, waitsFor, since } = standing;

  const [command] =
    group === 'needsPerson' && waitsFor !== 'answers' ? adviceOf(record).commands : [];
  const days = Math.floor((Date.parse(site.now) - Date.parse(since)) / DAY_MS);
  const place = record.holder?.place;

  const details = [
    `Since ${clockTime(since)}${days > 0 ? `, over ${plural(days, 'day')}` : ''}`,
    place?.runner === 'actions' && `[watch](${place.url})`,
    command && code(`/shipper ${command}`),
  ];

  return [
    `**${titleLink(record, pullToActOn(standing), site)}**`,
    asText(reasonOf(standing)),
    details.filter(Boolean).join(' · '),
  ].join('\n');
}

function titleLink({ id, title }: IssueRecord, pull: number | undefined, site: Site): string {
  const name = `#${id} ${shortened(withoutTokens(oneLine(title)), TITLE_CHARACTERS)}`;
  const address = pull ? quietLink(site, 'pull', pull) : quietLink(site, 'issues', id);

  return `[${asText(name)}](${address})`;
}

/** An ordinary link leaves "mentioned this" on its target. Only github.com has a host that does not. */
function quietLink({ repository }: Site, kind: 'issues' | 'pull', number: number): string {
  return /^github\.(com|localhost)[:/]/.test(repository)
    ? `https://redirect.${repository}/${kind}/${number}`
    : `https://${repository}/issues?q=${number}`;
}

/** For one line. No part of it becomes markup, a mention, a link or a reference. */
function asText(line: string): string {
  return line
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '')
    .replace(/[\\`*_[\]~|$]|^[-+=]/g, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2')
    .replace(/[@#]|\bgh-(?=\d)|:(?=\/\/)|\bwww(?=\.)/gi, `$&${BREAK}`)
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}
