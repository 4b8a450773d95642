// Sets a repository up, or upgrades it. Reads only this machine: it needs no token and no network.

import type { CliName } from '../../agents/registry.js';
import { groom } from '../../core/pipeline/steps.js';
import { Refusal } from '../../core/refusal.js';
import { Git } from '../../git/git.js';
import { locateClone } from '../../git/locate-clone.js';
import { actionVersion, isOlderRelease } from '../../operations/wiring/older-action.js';
import type { Surroundings } from '../../operations/wiring/open-clone.js';
import { versionIn } from '../../operations/wiring/version.js';
import {
  loadSettings,
  LOCAL_SETTINGS_FILE,
  readLayer,
  SETTINGS_FILE,
} from '../../settings/load.js';
import { agentFor, resolveSettings, type Settings } from '../../settings/schema.js';
import { hostingOf } from '../hosting.js';
import { type InitState, readInitState, writeInitState } from '../init-state.js';
import { IGNORE_FILE, SCHEMA_FILE } from '../layout.js';
import { chooseSandbox } from '../sandbox/choose.js';
import { shipped } from '../templates.js';
import { type Detected, detectToolchains } from '../toolchains/detect.js';
import { type FileChange, WorkingTree } from '../working-tree.js';
import { installOnActions, withdrawFromActions } from './actions-files.js';
import { detectBaseBranch } from './base-branch.js';
import type { Initialised } from './initialised.js';
import { nextSteps } from './next-steps.js';
import { sandboxOverride } from './sandbox-override.js';
import { type Edit, editSettings, followDetected, settingsAfter } from './settings-file.js';

export interface InitOptions {
  local?: boolean;
  /** `owner/repo@ref`, or `vendored` to go back to a copy. */
  action?: string;
  agent?: CliName;
  sandbox?: boolean;
  /** Changes to the shared settings that the person has agreed to. */
  edits?: Edit[];
}

const LOCAL_SETTINGS = 'settings.local.json';

export async function init(
  { cwd, env, root }: Omit<Surroundings, 'warn'>,
  options: InitOptions,
): Promise<Initialised & { next: string[] }> {
  const { checkout, gitDir } = await locateClone(cwd);
  const [git, tree, installation] = [
    new Git(checkout),
    new WorkingTree(checkout),
    new WorkingTree(root),
  ];

  // What is written is shared, so one person's settings.local.json has no say in it.
  const written = await readLayer(checkout, SETTINGS_FILE);
  const before = resolveSettings(written);
  const receipt = readInitState(tree);
  const schema = shipped(installation, 'settings.schema.json');

  if (options.action && before.runner === 'local') {
    throw new Refusal(
      'invalid_input',
      `--action is only for workers on Actions, and this repository runs them locally. To run them on Actions, remove "mirror" and "runner" from ${SETTINGS_FILE} first.`,
    );
  }

  if (!(options.action ?? receipt.action)) await refuseDowngrade(tree, root, before.workflow);

  const hosting = await hostingOf(git, before.remote, env);
  const remote = before.mirror && !options.local ? before.remote : undefined;
  const found = await detectToolchains(tree, git);

  const detected = {
    $schema: './settings.schema.json',
    runner: remote && hosting.kind === 'enterprise-server' ? 'local' : undefined,
    defaultBaseBranch: await detectBaseBranch(
      { git, gitDir, remote },
      receipt.detected.defaultBaseBranch,
    ),
    ...commandsOf(found, receipt.detected),
  };
  const isNew = !tree.has(SETTINGS_FILE);
  const edits = [
    ...followDetected(written, isNew ? {} : receipt.detected, detected),
    ...(isNew && remote && 'webUrl' in hosting ? [{ path: ['dashboard'], value: true }] : []),
    ...chosenBy(options, written.runner, before),
    ...(options.edits ?? []),
  ];

  const sandbox = await chooseSandbox(options.sandbox, settingsAfter(tree, edits), checkout);
  if (sandbox.own.length > 0) editSettings(tree, sandbox.own, LOCAL_SETTINGS_FILE);

  const files = [
    editSettings(tree, [...edits, ...sandbox.shared]),
    tree.write(SCHEMA_FILE, schema),
    ignoreLocalSettings(tree),
  ];
  const settings = resolveSettings(await readLayer(checkout, SETTINGS_FILE));

  const action = options.action === 'vendored' ? undefined : (options.action ?? receipt.action);

  files.push(
    ...(settings.runner === 'actions'
      ? await installOnActions(tree, installation, { ...settings, action, found })
      : await withdrawFromActions(tree, git, settings)),
    writeInitState(tree, { action, detected }),
  );

  // Workers on this machine go by its own settings too.
  const inForce = settings.runner === 'local' ? await loadSettings(checkout) : settings;
  const initialised = {
    settings: { ...settings, sandbox: inForce.sandbox },
    hosting,
    found,
    action,
    files,
    sandboxOverride: await sandboxOverride(checkout),
  };
  return { ...initialised, next: await nextSteps(initialised, { tree, git, env }) };
}

/** An older Action could not read the records that a newer one has stored. */
async function refuseDowngrade(tree: WorkingTree, root: string, workflow: string): Promise<void> {
  const installed = await actionVersion((path) => Promise.resolve(tree.read(path)), workflow);
  const ours = versionIn(root);
  if (!installed || !isOlderRelease(ours, installed)) return;

  throw new Refusal(
    'newer_format',
    `This repository runs Shipper ${installed}, and yours is ${ours}, so nothing was written. Upgrade your Shipper first.`,
  );
}

/** While a manifest cannot be read, what an earlier `init` found in it is not taken away. */
function commandsOf(
  { installCommand, checks, isComplete }: Detected,
  earlier: InitState['detected'],
) {
  if (!isComplete && (earlier.installCommand ?? earlier.checks)) {
    return { installCommand: earlier.installCommand, checks: earlier.checks };
  }
  return { installCommand, checks: checks.length > 0 ? checks : undefined };
}

function chosenBy({ local, agent }: InitOptions, runner: unknown, before: Settings): Edit[] {
  const edits: Edit[] = [];

  if (local) edits.push({ path: ['mirror'], value: false });
  if (local && runner === 'actions') edits.push({ path: ['runner'] });

  if (agent) {
    const path = ['commands', 'default'];
    const current = agentFor({ commands: { default: before.commands.default } }, groom.name).agent;

    // A model and a program belong to the agent that they were set for.
    if (agent === current) edits.push({ path: [...path, 'agent'], value: agent });
    else edits.push({ path, value: { agent } });
  }
  return edits;
}

function ignoreLocalSettings(tree: WorkingTree): FileChange {
  const lines = tree.read(IGNORE_FILE)?.trimEnd().split('\n') ?? [];
  if (lines.includes(LOCAL_SETTINGS)) return { path: IGNORE_FILE, action: 'unchanged' };

  return tree.write(IGNORE_FILE, `${[...lines, LOCAL_SETTINGS].join('\n')}\n`);
}
