// Checks of this machine and this checkout. None uses the network.

import { installCommand } from '../../agents/install-command.js';
import { AGENTS, hasCli } from '../../agents/registry.js';
import { Git } from '../../git/git.js';
import { isSandboxed } from '../../settings/sandbox.js';
import { findProgram } from '../../worker/process/find-program.js';
import { markingPrefix, markOf } from '../../worker/process/mark.js';
import { processTable } from '../../worker/process/table.js';
import { agentsOf, clisOf } from '../agents.js';
import type { Project } from '../project.js';
import { ok, problem, unchecked, warning, type Verdict } from './finding.js';

const OLDEST_GIT = '2.38';

export async function checkGit(cwd: string): Promise<Verdict> {
  const version = /\d+\.\d+(\.\d+)?/.exec(await new Git(cwd).run(['--version']))?.[0] ?? '0';

  return version.localeCompare(OLDEST_GIT, 'en', { numeric: true }) >= 0
    ? ok(`git ${version}`)
    : problem(`git ${version} is too old.`, `Install git ${OLDEST_GIT} or later.`);
}

export function checkSettings({ settings, settingsProblem }: Project): Verdict {
  if (settingsProblem) {
    return problem(
      settingsProblem,
      'Correct the file. The other checks used only the settings that could be read.',
    );
  }
  if (settings.checks.length > 0) return ok('They are valid.');

  return warning(
    'No `checks` are set, so only the agent tests its work.',
    'Name your test command in .shipper/settings.json: `"checks": ["npm test"]`.',
  );
}

export function checkAgents({ settings, env, tree }: Project): Verdict[] {
  const clis = clisOf(settings).map((cli) => {
    const path = findProgram(cli.program, env.PATH);
    if (!path) {
      const install = `Run \`${installCommand(cli)}\`.`;
      return problem(`${cli.name} is not on the PATH.`, install);
    }

    const credential = cli.credentials.find((name) => env[name]);
    // The sandbox's own check says that a login does not work in it.
    if (!credential && isSandboxed(settings)) return ok(`${cli.name} is installed at ${path}.`);

    return credential
      ? ok(`${cli.name} is installed at ${path}, and ${credential} is set.`)
      : unchecked(
          `${cli.name} is installed at ${path}. No key is set, so it uses your own login. Shipper cannot check that login.`,
          `If you are not signed in, run \`${cli.login}\`.`,
        );
  });

  const programs = agentsOf(settings).flatMap((choice) =>
    'run' in choice ? choice.run.slice(0, 1) : [],
  );
  const commands = [...new Set(programs)].map((program) =>
    findProgram(program, env.PATH, tree.top)
      ? ok(`The command agent's program, ${program}, was found.`)
      : problem(
          `The command agent's program, ${program}, is missing or not executable.`,
          'Install it, or correct `run` in .shipper/settings.json.',
        ),
  );

  const [objection] = agentsOf(settings).flatMap(
    ({ agent, model }) => (hasCli(agent) && AGENTS[agent].cli.objection?.(env, model)) || [],
  );
  return [...clis, ...commands, ...(objection ? [problem(objection.cause, objection.fix)] : [])];
}

export function checkProcesses(): Verdict {
  const table = processTable();

  if (!table.get(process.pid)) {
    return problem(
      `Shipper cannot list processes with ${table.name}, so it cannot make sure that a worker has stopped.`,
      'Install `ps`, or run Shipper where /proc is mounted.',
    );
  }
  if (markingPrefix(markOf('doctor')).length > 0) {
    return ok('Stopping a worker ends all of its processes, even those that detach.');
  }

  return warning(
    'Stopping a worker could miss a process that detaches and clears its environment.',
    process.platform === 'linux'
      ? 'Install `prlimit`, from util-linux, and leave `ulimit -x` unlimited.'
      : 'If that matters, run workers on Linux or on Actions.',
  );
}
