import { WHY_NOT_ON_ENTERPRISE_SERVER } from '../../github/remote-url.js';
import { code, paragraphs } from '../../text/markdown.js';
import { agentsOf } from '../agents.js';
import type { Initialised } from './initialised.js';

export function initData(done: Initialised & { next: string[] }) {
  const { settings, toolchains, action, files, next } = done;
  const { mirror, runner, defaultBaseBranch, installCommand, checks } = settings;

  return {
    mirror,
    runner,
    reason: reasonFor(done),
    action: runner === 'actions' ? (action ?? 'vendored') : undefined,
    baseBranch: defaultBaseBranch,
    toolchains: toolchains.map(({ name }) => name),
    installCommand,
    checks,
    files,
    next,
  };
}

export function initText(done: Initialised & { next: string[] }): string {
  const { settings, toolchains, files, next } = done;
  const { installCommand, checks } = settings;
  const agents = new Set(agentsOf(settings).map(({ agent }) => agent));

  const facts = {
    Workers: placeOf(done),
    Agent: [...agents].join(', '),
    Base: settings.defaultBaseBranch ?? "the repository's default branch",
    Toolchain: toolchains.map(({ name }) => name).join(', ') || 'none that Shipper knows',
    Install: installCommand ? code(installCommand) : 'none',
    Checks:
      checks.map(code).join(', ') ||
      'none found: add your test command to "checks" in the settings',
  };

  return paragraphs(
    columns(Object.entries(facts)),
    reasonFor(done),
    columns(files.map(({ action, path }) => [action, path])),
    '**Left to do**',
    next.map((step, index) => `${index + 1}. ${step}`).join('\n'),
  );
}

function placeOf({ settings }: Initialised): string {
  if (settings.runner === 'actions') return 'on GitHub Actions';
  return settings.mirror ? 'on your machine, shown on GitHub' : 'on your machine, without GitHub';
}

function reasonFor({ hosting, settings }: Initialised): string | undefined {
  if (hosting.kind !== 'enterprise-server' || !settings.mirror) return undefined;

  return `${new URL(hosting.webUrl).host} needs \`"runner": "local"\`: ${WHY_NOT_ON_ENTERPRISE_SERVER}.`;
}

function columns(rows: [string, string][]): string {
  return rows.map(([label, value]) => `${label.padEnd(11)}${value}`).join('\n');
}
