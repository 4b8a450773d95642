// Runs the install command and the checks on the base branch, as a worker would. A check that
// fails there is excused on every change, so it protects nothing.

import type { ProgramEnd } from '../../core/ports/program.js';
import { sandboxOptions } from '../../settings/sandbox.js';
import { code } from '../../text/markdown.js';
import { runSupervised } from '../../worker/process/run.js';
import { mockingHint } from '../../worker/sandbox/refused-hosts.js';
import { INSTALL_VARIABLES } from '../../worker/sandbox/variables.js';
import { redact, secretsIn } from '../../worker/secrets.js';
import type { Project } from '../project.js';
import { withWorkspace, type Scratch } from '../scratch.js';
import { ok, problem, unchecked, warning, type Verdict } from './finding.js';
import { baseOf } from './repository.js';

/** The shell's exit status for a program that it cannot find. */
const NOT_FOUND = 127;

const LINES_SHOWN = 10;

interface Ran extends Pick<ProgramEnd, 'end' | 'exitCode'> {
  command: string;
  passed: boolean;
  /** Its last lines, without secrets. */
  output: string;
  hint?: string;
}

export interface CheckOptions {
  skipChecks?: boolean;
  /** This is the machine that workers run on, whatever `runner` says. */
  onRunner?: boolean;
  progress?: (line: string) => void;
}

export async function checkCommands(
  project: Project,
  { skipChecks, onRunner, progress }: CheckOptions,
): Promise<Verdict[]> {
  const { installCommand, checks } = project.settings;
  if (!installCommand && checks.length === 0) return [];
  if (skipChecks) return [unchecked('They were not run.', 'Leave out --skip-checks.')];

  const { name, revision } = await baseOf(project);
  if (!revision) return [];

  return withWorkspace(project, { name, revision }, async (scratch) => {
    const verdicts: Verdict[] = [];

    for (const [index, command] of [installCommand, ...checks].entries()) {
      if (!command) continue;

      progress?.(`Running ${code(command)} on ${name}. To skip this, pass --skip-checks.`);
      const isInstall = index === 0;
      const ran = await (isInstall
        ? scratch.learnHosts(() => run(project, command, scratch, INSTALL_VARIABLES))
        : run(project, command, scratch));

      if (ran.passed) verdicts.push(ok(`${code(command)} passes on ${name}.`));
      else if (ran.exitCode === NOT_FOUND && project.settings.runner === 'actions') {
        verdicts.push(missingProgram(ran, onRunner));
      } else verdicts.push(failureVerdict(project, name, ran, isInstall));

      if (ran.end === 'stopped' || (isInstall && !ran.passed)) break;
    }
    return [...verdicts, ...hostVerdicts(scratch, verdicts)];
  });
}

async function run(
  { settings, env }: Project,
  command: string,
  { folders, supervision }: Scratch,
  inSandbox?: Record<string, string>,
): Promise<Ran> {
  const timeoutMs = settings.checkTimeoutMinutes * 60_000;
  const { sandbox } = supervision;
  const { end, exitCode, tail } = await runSupervised(
    {
      command: 'sh',
      args: ['-c', command],
      cwd: folders.workspace,
      env: sandbox && inSandbox,
      timeoutMs,
    },
    supervision,
  );

  const lines = redact(tail, secretsIn(env, settings.agentEnv)).split('\n');
  const output = lines
    .filter((line) => line.trim())
    .slice(-LINES_SHOWN)
    .join('\n');

  const passed = end === 'exited' && exitCode === 0;
  return { command, end, exitCode, passed, output, hint: sandbox && mockingHint(sandbox, tail) };
}

function missingProgram({ command, output }: Ran, onRunner = false): Verdict {
  const lacking = (machine: string) =>
    `${code(command)} needs a program that ${machine} lacks.\n${output}`.trim();

  return onRunner
    ? problem(lacking('the runner'), "Install it in the workflow's setup steps.")
    : unchecked(lacking('this machine'), 'To try it on the runner, run `shipper doctor --live`.');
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
    !isInstall && ran.hint,
  ];

  return warning(
    `${command} ${cause}, ${effect}.\n${ran.output}`.trim(),
    fixes.filter(Boolean).join(' '),
  );
}

function hostVerdicts({ supervision: { sandbox } }: Scratch, verdicts: Verdict[]): Verdict[] {
  if (!sandbox) return [];

  const { hosts, refusedHosts } = sandbox;
  const list = (entries: string[]) => entries.map((host) => `"${host}"`).join(', ');
  const fault = verdicts.every(({ status }) => status === 'ok') ? warning : problem;

  return [
    hosts.learnedSoFar.length > 0 &&
      ok(`The install uses these hosts, so agents may too: ${list(hosts.learnedSoFar)}.`),
    refusedHosts.length > 0 &&
      fault(
        `The sandbox refused these hosts: ${list(refusedHosts)}.`,
        `Add those that you trust to \`${hosts.setting}\`, then run \`shipper doctor\` again.`,
      ),
  ].filter((verdict) => verdict !== false);
}
