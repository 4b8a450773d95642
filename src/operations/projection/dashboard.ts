// Keeps the dashboard issue true. It is made from the records alone, so whoever comes last mends it.

import { overviewOf } from '../../core/issues/overview.js';
import type { IssueEdit, Tracker } from '../../core/ports/forge.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import { DASHBOARD_TITLE, dashboardText } from '../../text/dashboard.js';
import { ACTIONS_LOGIN, isDashboard } from '../../text/marker.js';
import { type Context, millisecondsSince } from '../context.js';
import { nearLimitUntil } from '../record/rate-limit.js';
import { AUTHORS_TURN_MS } from './project.js';

const EDITS = 3;

/** `body` is what it holds, if that is known. */
interface Found {
  number: number;
  body?: string;
}

/** After a change that it shows. A sweep has to `compare`, and then edits only what is untrue. */
export async function updateDashboard(context: Context, { compare = false } = {}): Promise<void> {
  const { settings, effects } = context;
  if (!settings.dashboard || !(compare || effects.changedOverview)) return;

  const known = compare ? undefined : effects.dashboard;
  effects.changedOverview = false;
  delete effects.dashboard;

  try {
    const { tracker } = await context.forge();
    if (!tracker || (await nearLimitUntil(context))) return;

    const found = known ?? (await findOrOpen(context, tracker, compare));
    if (found) await rewrite(context, tracker, found);
  } catch (error) {
    context.warn(
      `The dashboard is out of date until the next change or sweep. ${messageOf(error)}`,
    );
  }
}

/** Its new text, for a request that is made anyway. `updateDashboard` still follows, and does what is left. */
export async function dashboardEdit(context: Context): Promise<IssueEdit['beside']> {
  const { settings, effects } = context;
  if (!settings.dashboard || !effects.changedOverview) return undefined;

  try {
    const { tracker } = await context.forge();
    const found = (effects.dashboard ??= tracker && (await findOrOpen(context, tracker, false)));
    if (!found) {
      effects.changedOverview = false;
      return undefined;
    }

    const body = await currentText(context);
    return { number: found.number, body, onWritten: () => (found.body = body) };
  } catch (error) {
    // The issue's own edit goes ahead. `updateDashboard` tries again, and warns.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Another job's newer text may have been overwritten, so the records are read again after an edit. */
async function rewrite(context: Context, tracker: Tracker, { number, body }: Found): Promise<void> {
  let shown = body?.replaceAll('\r\n', '\n').trim();

  for (let edits = 0; edits < EDITS; edits++) {
    const text = await currentText(context);
    if (text === shown) return;

    await tracker.updateIssue(number, text);
    shown = text;
  }
}

async function currentText(context: Context): Promise<string> {
  const { records, unreadable } = await context.store.list();
  const site = { repository: await context.repositoryName(), now: context.clock.now() };

  return dashboardText(
    overviewOf(records, site.now, context.settings.caps),
    site,
    unreadable.length,
  );
}

/** Undefined if a person has closed it, or someone else is opening it. */
async function findOrOpen(
  context: Context,
  tracker: Tracker,
  withBody: boolean,
): Promise<Found | undefined> {
  const { dashboard, clock } = context;
  const { commit, value } = await dashboard.read();

  if (value && 'issue' in value) {
    if (!withBody) return (await tracker.isOpen(value.issue)) ? { number: value.issue } : undefined;

    const issue = await tracker.issue(value.issue);
    return issue?.open ? issue : undefined;
  }

  // An issue cannot be deleted, so the right to open it is won first.
  const earlier = value?.opening;
  if (earlier && millisecondsSince(context, earlier.at) <= AUTHORS_TURN_MS) return undefined;

  const opening = { id: clock.newId(), by: await tracker.self(), at: clock.now() };
  const won = await dashboard.write({ opening }, commit);
  if (!won) return undefined;

  // Whoever tried before may have died after opening it, and the ref may have been lost.
  const authors = [ACTIONS_LOGIN, opening.by, earlier?.by];
  const issues = earlier ? await tracker.issuesSince(earlier.at) : await tracker.openIssues();
  const issue =
    issues.find((each) => isDashboard(each) && authors.includes(each.author)) ??
    (await tracker.createIssue(DASHBOARD_TITLE, await currentText(context)));

  await dashboard.write({ issue: issue.number }, won);
  return issue.open ? issue : undefined;
}
