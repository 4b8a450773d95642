import { WHY_NOT_ON_ENTERPRISE_SERVER } from '../../github/remote-url.js';
import { isSandboxed } from '../../settings/sandbox.js';
import { code, paragraphs } from '../../text/markdown.js';
import { agentsOf } from '../agents.js';
import type { Initialised } from './initialised.js';

export function initData(done: Initialised & { next: string[] }) {
  const { settings, found, action, files, next } = done;
  const { mirror, runner, defaultBaseBranch, installCommand, checks } = settings;

  return {
    mirror,
    runner,
    reason: reasonFor(done),
    action: runner === 'actions' ? (action ?? 'vendored') : undefined,
    sandbox: isSandboxed(settings),
    baseBranch: defaultBaseBranch,
    toolchains: [...new Set(found.toolchains.map(({ name }) => name))],
    projects: found.toolchains,
    installCommand,
    checks,
    files,
    next,
  };
}

export function initText(done: Initialised & { next: string[] }): string {
  const offer =
    done.settings.runner === 'actions' &&
    'In a terminal, `shipper init` offers to do the steps on GitHub for you.';

  return paragraphs(filesText(done), stepsText(done.next), offer);
}

export function stepsText(steps: string[]): string {
  const lines = steps.map((step, index) => `${index + 1}. ${step}`);
  return paragraphs('**Left to do**', lines.join('\n'));
}

export function filesText(done: Initialised): string {
  const { settings, found, files } = done;
  const { installCommand, checks } = settings;
  const agents = new Set(agentsOf(settings).map(({ agent }) => agent));
  const toolchains = found.toolchains.map(({ name, folder }) =>
    folder === '.' ? name : `${name} in ${code(folder)}`,
  );

  const facts = {
    Workers: placeOf(done),
    Agent: [...agents].join(', '),
    Sandbox: sandboxOf(done),
    Base: settings.defaultBaseBranch ?? "the repository's default branch",
    Toolchain: toolchains.join(', ') || 'none found',
    Install: installCommand ? code(installCommand) : 'none',
    Checks: checks.map(code).join(', ') || 'none found',
  };

  return paragraphs(
    columns(Object.entries(facts)),
    reasonFor(done),
    columns(files.map(({ action, path }) => [action, path])),
  );
}

function placeOf({ settings }: Initialised): string {
  if (settings.runner === 'actions') return 'on GitHub Actions';
  return settings.mirror ? 'on your machine, shown on GitHub' : 'on your machine, without GitHub';
}

function sandboxOf({ settings }: Initialised): string {
  return isSandboxed(settings) ? 'on' : 'off, so the agent can read its key and your files';
}

function reasonFor({ hosting, settings }: Initialised): string | undefined {
  if (hosting.kind !== 'enterprise-server' || !settings.mirror) return undefined;

  return `${new URL(hosting.webUrl).host} needs \`"runner": "local"\`: ${WHY_NOT_ON_ENTERPRISE_SERVER}.`;
}

function columns(rows: [string, string][]): string {
  return rows.map(([label, value]) => `${label.padEnd(11)}${value}`).join('\n');
}
