import type { GitHub } from '../github/http/client.js';
import { gitHubTracker } from '../github/issues/tracker.js';
import { dashboardNumber, dashboardStore } from '../store/dashboard-store.js';
import type { Project } from './project.js';

/** Undefined if none has been opened. */
export async function findDashboard(
  project: Project,
  github: GitHub,
): Promise<{ number: number; state: 'open' | 'closed' | 'gone' } | undefined> {
  const number = await dashboardNumber(dashboardStore(project, project.timeoutMs));
  if (!number) return undefined;

  const issue = await gitHubTracker(github).issue(number);
  if (!issue) return { number, state: 'gone' };
  return { number, state: issue.open ? 'open' : 'closed' };
}
