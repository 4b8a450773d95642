// Checks of the token, and of the repository that it reaches.

import { ok, problem, unchecked, type Verdict } from './finding.js';
import type { GitHubFacts } from './github-facts.js';

export function checkToken({ project, repository }: GitHubFacts): Verdict[] {
  const { full_name: name, permissions, archived, has_issues } = repository;
  const source =
    ['GITHUB_TOKEN', 'GH_TOKEN'].find((key) => project.env[key]?.trim()) ?? '`gh auth token`';

  const verdicts = [
    accessOf(`The token from ${source}`, name, permissions),
    archived && problem(`${name} is archived.`, 'Unarchive it in Settings → General.'),
    !has_issues && problem(`${name} has issues turned off.`, 'Turn them on in Settings → General.'),
  ];
  return verdicts.filter((verdict) => verdict !== false);
}

function accessOf(token: string, name: string, role?: { pull: boolean; push: boolean }): Verdict {
  if (role?.push) return ok(`${token} has write access to ${name}.`);

  // An installation has no role, whatever its token may do.
  return role?.pull
    ? problem(`${token} can only read ${name}.`, 'Use an account that has write access.')
    : unchecked(
        `${token} can see ${name}. It belongs to a GitHub App, so GitHub does not show its permissions.`,
        'Make sure that it has write access to contents, issues, pull requests and actions.',
      );
}
