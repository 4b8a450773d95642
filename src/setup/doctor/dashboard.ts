import { DASHBOARD_REF } from '../../store/dashboard-store.js';
import { NAMESPACE } from '../../store/refs.js';
import { findDashboard } from '../dashboard.js';
import { ok, warning, type Verdict } from './finding.js';
import type { GitHubFacts } from './github-facts.js';

export async function checkDashboard({ project, github }: GitHubFacts): Promise<Verdict[]> {
  const found = await findDashboard(project, github);

  if (!project.settings.dashboard) {
    const message = `The dashboard #${found?.number ?? ''} is open, but Shipper no longer updates it.`;
    const fix = 'Close it, or set `dashboard` to true in the settings.';
    return found?.state === 'open' ? [warning(message, fix)] : [];
  }

  switch (found?.state) {
    case undefined:
      return [ok('The next change or sweep opens the dashboard.')];
    case 'open':
      return [ok(`The dashboard is #${found.number}.`)];
    case 'closed':
      return [
        ok(`The dashboard is off, because #${found.number} is closed. Reopening turns it on.`),
      ];
    case 'gone':
      return [
        warning(
          `The dashboard is off, because #${found.number} was deleted or transferred.`,
          `For a new one, run \`git push ${project.settings.remote} :${NAMESPACE}/${DASHBOARD_REF}\`.`,
        ),
      ];
  }
}
