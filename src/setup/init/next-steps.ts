// What is left for a person to do after `init`.

import { installCommand } from '../../agents/install-command.js';
import type { Git } from '../../git/git.js';
import { SETTINGS_FILE } from '../../settings/load.js';
import { isSandboxed } from '../../settings/sandbox.js';
import { findProgram } from '../../worker/process/find-program.js';
import { clisOf } from '../agents.js';
import { APP_TOKEN_FIX, keyFix, OPEN_PULLS_FIX } from '../fixes.js';
import { INSTALLED, workflowsOf } from '../layout.js';
import type { WorkingTree } from '../working-tree.js';
import type { Initialised } from './initialised.js';

interface Clone {
  tree: WorkingTree;
  git: Git;
  env: NodeJS.ProcessEnv;
}

/** In backticks, the comment would be respelled as a command for the terminal. */
export const FIRST_COMMENT = 'comment "/shipper ship" on an issue';

export async function nextSteps(done: Initialised, clone: Clone): Promise<string[]> {
  const onActions = done.settings.runner === 'actions';
  const first = onActions
    ? FIRST_COMMENT
    : 'start with `shipper new "A title"` and `shipper ship <issue>`';

  const steps = [
    ...stepsInCheckout(done),
    sandboxStep(done),
    await commitStep(done, clone),
    ...(onActions ? actionsSteps(done) : localSteps(done, clone)),
    `Run \`shipper doctor${onActions ? ' --live' : ''}\` to check all this, then ${first}.`,
  ];
  return steps.filter((step) => typeof step === 'string');
}

/** Those that `init` cannot do even with a person's yes. */
export function stepsInCheckout(done: Initialised): string[] {
  const steps = [
    done.settings.mirror && remoteStep(done),
    ...conflictSteps(done),
    ...done.found.advice,
    checksStep(done),
  ];
  return steps.filter((step) => typeof step === 'string');
}

function remoteStep({ hosting, settings }: Initialised): string | undefined {
  const otherwise = 'To work without GitHub, run `shipper init --local`.';

  if (hosting.kind === 'none') {
    return `There is no remote. Add one: \`git remote add ${settings.remote} <url>\`. ${otherwise}`;
  }
  return hosting.kind === 'other'
    ? `The remote ${settings.remote} is not a GitHub repository. Set its URL to a GitHub repository. ${otherwise}`
    : undefined;
}

function checksStep({ found, settings }: Initialised): string | undefined {
  if (settings.checks.length > 0 || !found.isComplete) return undefined;

  const cause =
    found.toolchains.length > 0
      ? 'No tests were found'
      : 'No project was found for npm, pnpm, Yarn, Bun, uv, Poetry, pip, Maven, Gradle, Cargo or Go';
  return `${cause}, so only the agent would test its work. Name your test command in ${SETTINGS_FILE}, such as \`"checks": ["make test"]\`.`;
}

function sandboxStep({ settings, sandboxOverride }: Initialised): string | undefined {
  if (!isSandboxed(settings)) {
    return 'Optional: the settings have `"sandbox": false`. To take that out, run `shipper init --sandbox`.';
  }
  return sandboxOverride && `Optional: ${sandboxOverride.explanation} To have that, delete it.`;
}

function conflictSteps({ files, settings }: Initialised): string[] {
  return workflowsOf(settings)
    .filter(({ path }) => files.some((file) => file.path === path && file.action === 'conflict'))
    .map(
      ({ path, conflict }) =>
        `${path} was not upgraded, because you and this version changed the same lines. ` +
        `Resolve the marked lines in ${conflict}, then run \`mv ${conflict} ${path}\`. ` +
        `To keep your version instead, delete ${conflict}.`,
    );
}

async function commitStep({ files, settings }: Initialised, { tree, git }: Clone) {
  const paths = [...files.map(({ path }) => path), INSTALLED];
  const input = paths.flatMap((path) => tree.list(path)).join('\0');
  const ignored = await git.ask(['check-ignore', '--stdin', '-z'], { input });

  const uncommitted = await git.run([
    'status',
    '--porcelain',
    '--untracked-files=all',
    '--',
    ...paths,
  ]);
  if (!uncommitted && !ignored) return undefined;

  // Never the whole of .shipper by force, which would take settings.local.json along.
  const own = paths.filter((path) => tree.has(path) || uncommitted.includes(path));
  const add = ignored
    ? `git add --force ${own.filter((path) => !path.startsWith(`${INSTALLED}/`)).join(' ')}`
    : `git add ${[...new Set(own.map((path) => path.split('/')[0]))].join(' ')}`;

  const commit = `${add} && git commit -m "Set up Shipper"`;
  const why = ignored ? ' It needs --force because git ignores some of the files.' : '';

  return settings.runner === 'actions'
    ? `Get the files onto the default branch: \`${commit} && git push\`${why}`
    : `Commit the files: \`${commit}\`${why}`;
}

function actionsSteps({ settings }: Initialised): string[] {
  return [
    ...clisOf(settings).map(keyFix),
    OPEN_PULLS_FIX,
    `Optional: let CI start by itself. On a pull request that GITHUB_TOKEN opens, CI waits for a person's approval. With an App it runs the agent's code unapproved. ${APP_TOKEN_FIX}`,
  ];
}

function localSteps({ settings }: Initialised, { tree, env }: Clone): (string | false)[] {
  const workflows = workflowsOf(settings).filter(({ path }) => tree.has(path));
  const unready = clisOf(settings).filter(
    ({ program, credentials }) =>
      !findProgram(program, env.PATH) || !credentials.some((name) => env[name]),
  );

  return [
    ...unready.map(
      (cli) =>
        `Install ${cli.name} and sign in: \`${installCommand(cli)}\`, then ` +
        (isSandboxed(settings) ? `set ${cli.secret}` : `\`${cli.login}\``),
    ),
    isSandboxed(settings) &&
      !findProgram('bwrap', env.PATH) &&
      "The sandbox needs Linux and your system's package `bubblewrap`. To work without it on this machine, run `shipper init --no-sandbox`.",
    settings.mirror && 'Give Shipper a token: run `gh auth login`, or set GITHUB_TOKEN.',
    workflows.length > 0 &&
      'Workers now run on your machine, so the workflows were not upgraded. If nobody uses them, ' +
        `delete ${workflows.map(({ path }) => path).join(', ')}.`,
  ];
}
