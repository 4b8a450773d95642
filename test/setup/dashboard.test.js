import { join } from 'node:path';
import { checkDashboard } from '../../src/setup/doctor/dashboard.js';
import { readGitHubFacts } from '../../src/setup/doctor/github-facts.js';
import { openProject } from '../../src/setup/project.js';
import { inventoryText, restoreText } from '../../src/setup/uninstall/report.js';
import { planUninstall, uninstall } from '../../src/setup/uninstall/uninstall.js';
import { dashboardStore } from '../../src/store/dashboard-store.js';
import { scratchFolder } from '../support/scratch.js';
import { hosted } from './hosted.js';

async function withDashboard() {
  const { repository, surroundings } = await hosted();
  const project = await openProject(surroundings);

  await dashboardStore(project).write({ issue: repository.openIssue().number });
  return { repository, project };
}

test('doctor says where the dashboard is, or why it is not kept', async () => {
  const { repository, project } = await withDashboard();
  const facts = await readGitHubFacts(project);

  async function said(dashboard) {
    const verdicts = await checkDashboard({
      ...facts,
      project: { ...project, settings: { ...project.settings, dashboard } },
    });
    return verdicts.map(({ status, message, fix = '' }) => `${status}: ${message} ${fix}`).join();
  }

  expect(await said(true)).toMatch(/^ok: The dashboard is #1\./);
  expect(await said(false)).toMatch(/^warning: .*no longer updates it/);

  repository.closeIssue(1);
  expect(await said(true)).toMatch(/^ok: .*#1 is closed/);
  expect(await said(false)).toBe('');

  repository.deleteIssue(1);
  expect(await said(true)).toMatch(/^warning: .*git push origin :refs\/shipper\/dashboard/);
});

test('uninstall closes it, removes its ref, and says how to reopen it', async () => {
  const { repository, project } = await withDashboard();
  const folder = join(scratchFolder(), 'export');

  const found = await planUninstall(project, folder);
  expect(inventoryText(project, found, 'It removes')).toContain('dashboard #1');
  await uninstall(project, found, folder);

  expect(repository.issue(1).state).toBe('closed');
  expect(repository.tip('refs/shipper/dashboard')).toBeUndefined();
  expect(restoreText(project, found, folder)).toContain('gh issue reopen 1');
});
