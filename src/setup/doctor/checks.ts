// Runs the install command and the checks on the base branch, as a worker would. A check that
// fails there is excused on every change, so it protects nothing.

import { sandboxOptions } from '../../settings/sandbox.js';
import { code } from '../../text/markdown.js';
import type { Project } from '../project.js';
import { withWorkspace, type Ran, type ScratchWorkspace } from '../scratch.js';
import { ok, problem, unchecked, warning, type Verdict } from './finding.js';
import { baseOf } from './repository.js';

/** The shell's exit status for a program that it cannot find. */
const NOT_FOUND = 127;

export interface CheckOptions {
  skipChecks?: boolean;
  progress?: (line: string) => void;
}

export async function checkCommands(
  project: Project,
  { skipChecks, progress }: CheckOptions,
): Promise<Verdict[]> {
  const { installCommand, checks } = project.settings;
  if (!installCommand && checks.length === 0) return [];
  if (skipChecks) return [unchecked('They were not run.', 'Leave out --skip-checks.')];

  const { name, revision } = await baseOf(project);
  if (!revision) return [];

  return withWorkspace(project, { name, revision }, async (workspace) => {
    const verdicts: Verdict[] = [];

    for (const [index, command] of [installCommand, ...checks].entries()) {
      if (!command) continue;

      progress?.(`Running ${code(command)} on ${name}. To skip this, pass --skip-checks.`);
      const ran = await workspace.run(command);
      const isInstall = index === 0;

      verdicts.push(
        ran.passed
          ? ok(`${code(command)} passes on ${name}.`)
          : failureVerdict(project, name, ran, isInstall),
      );
      if (ran.end === 'stopped' || (isInstall && !ran.passed)) break;
    }
    return [...verdicts, ...hostVerdicts(workspace, verdicts)];
  });
}

function failureVerdict(
  { settings }: Project,
  base: string,
  ran: Ran,
  isInstall: boolean,
): Verdict {
  const command = code(ran.command);
  if (ran.end === 'stopped') {
    return unchecked(`${command} was interrupted.`, 'Run `shipper doctor` again.');
  }

  if (ran.exitCode === NOT_FOUND && settings.runner === 'actions') {
    return unchecked(
      `${command} needs a program that this machine lacks.\n${ran.output}`.trim(),
      "Install it here, and make sure that the workflow's setup steps install it too.",
    );
  }

  const isLate = ran.end === 'timeout';
  const cause = isLate
    ? `does not finish on ${base} within ${settings.checkTimeoutMinutes} minutes`
    : `fails on ${base}`;
  const effect = isInstall
    ? 'so no step that writes code can start'
    : 'so it cannot catch a bad change';

  const fixes = [
    isLate && 'Raise `checkTimeoutMinutes`, or turn off any watch mode.',
    !isLate &&
      `Make it pass in a fresh clone, or correct \`${isInstall ? 'installCommand' : 'checks'}\` in .shipper/settings.json.`,
    !isLate &&
      sandboxOptions(settings) &&
      'If it needs files from outside the repository, add them to `sandbox.readPaths`.',
  ];

  return warning(
    `${command} ${cause}, ${effect}.\n${ran.output}`.trim(),
    fixes.filter(Boolean).join(' '),
  );
}

function hostVerdicts(workspace: ScratchWorkspace, verdicts: Verdict[]): Verdict[] {
  const hosts = workspace.refusedHosts().map((host) => `"${host}"`);
  if (hosts.length === 0) return [];

  const fault = verdicts.every(({ status }) => status === 'ok') ? warning : problem;
  return [
    fault(
      `The sandbox refused these hosts: ${hosts.join(', ')}.`,
      'Add those that you trust to `sandbox.allowHosts`, then run `shipper doctor` again.',
    ),
  ];
}
