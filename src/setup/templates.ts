// Turns the shipped workflows into a repository's own.

import { Refusal } from '../core/refusal.js';
import { isSandboxed } from '../settings/sandbox.js';
import type { Settings } from '../settings/schema.js';
import { MAIN_TEMPLATE, VENDORED_ACTION } from './layout.js';
import { type EventOrders, withOrderTriggers } from './order-triggers.js';
import { withSandboxSteps } from './sandbox/workflow-steps.js';
import type { WorkingTree } from './working-tree.js';

const SET_UP = /^( *)# shipper:setup:begin.*\n([^]*?)(?=^ *# shipper:setup:end)/m;

/** Where a condition asks whether CI ran on the base. */
const CI_ON_BASE =
  /(?<=head_branch == |branches\.\*\.name, )github\.event\.repository\.default_branch/g;

export interface Choices {
  /** `owner/repo@ref`. Absent if the Action is vendored. */
  action?: string;
  /** The main workflow's file name. */
  workflow: string;
  sandbox?: Settings['sandbox'];
  defaultBaseBranch?: string;
  pullRequests?: Pick<Settings['pullRequests'], 'reviewers'>;
  auto?: EventOrders;
}

export function render(installation: WorkingTree, template: string, choices: Choices): string {
  const vendored = `./${VENDORED_ACTION}`;

  const { sandbox = true, defaultBaseBranch: base } = choices;
  const blank = shipped(installation, `templates/${template}`);
  const text = withTeams(withOrderTriggers(blank, template, choices.auto), choices);

  return (isSandboxed({ sandbox }) ? withSandboxSteps(text) : text)
    .replaceAll(`uses: ${vendored}`, () => `uses: ${choices.action ?? vendored}`)
    .replaceAll(MAIN_TEMPLATE, () => choices.workflow)
    .replace(CI_ON_BASE, (usual) => (base ? `'${base.replaceAll("'", "''")}'` : usual));
}

/** Only where a team reviews, because an App that lacks a permission gets no token that names it. */
function withTeams(workflow: string, { pullRequests }: Choices): string {
  if (!pullRequests?.reviewers.some((name) => name.includes('/'))) return workflow;

  return workflow.replace(/^( +)permission-issues: .*\n/gm, '$&$1permission-members: read\n');
}

export function shipped(installation: WorkingTree, path: string): string {
  const text = installation.read(path);
  if (text !== undefined) return text;

  throw new Refusal(
    'unsupported',
    `Shipper's installation is missing ${path}. Install Shipper again.`,
  );
}

/** The lines between the set-up markers, which are the repository's own. */
export function setUpOf(workflow: string): string | undefined {
  return SET_UP.exec(workflow)?.[2];
}

export function withSetUp(workflow: string, lines: string): string {
  return workflow.replace(SET_UP, (block, _, old: string) => {
    return block.slice(0, block.length - old.length) + lines;
  });
}

export function addSetUp(workflow: string, steps: string[]): string {
  const [, indent = '', comments = ''] = SET_UP.exec(workflow) ?? [];
  return withSetUp(workflow, comments + steps.map((line) => `${indent}${line}\n`).join(''));
}
