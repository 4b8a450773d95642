// The inputs of a `workflow_dispatch`. GitHub takes one only from someone with write access.

import type { Actor } from '../core/record/actor.js';
import { Refusal } from '../core/refusal.js';
import { reconcile } from '../operations/commands/reconcile.js';
import { shipBacklog } from '../operations/commands/ship-backlog.js';
import { submitReply } from '../operations/commands/submit-reply.js';
import { wake } from '../operations/commands/wake.js';
import type { Context } from '../operations/context.js';
import { resolveIssue } from '../operations/record/find.js';
import { bullets, paragraphs } from '../text/markdown.js';
import type { Handled } from './handled.js';

interface Dispatch {
  inputs?: Record<string, unknown> | null;
  sender: { login: string; type?: string };
}

export async function runDispatchedCommand(
  context: Context,
  { inputs, sender }: Dispatch,
  runId: number,
): Promise<Handled> {
  const reference = textOf(inputs?.issue);
  const id = reference ? await resolveIssue(context, reference) : undefined;

  const command = textOf(inputs?.command).replace(/^\/?shipper\s+/i, '') || 'sync';
  const spelling = command.toLowerCase().replace(/\s+/g, ' ');

  if (spelling === 'sync') {
    return { issues: [await wake(context, required(id))], response: 'Caught up.' };
  }

  if (sender.type === 'Bot') {
    throw new Refusal(
      'unsupported',
      `${sender.login} is a bot, and only people can command or answer Shipper. Nothing was done. ` +
        "Dispatch with a person's token.",
    );
  }
  const by: Actor = { name: sender.login, origin: 'dispatch' };

  if (spelling === 'ship --auto') return shipAll(context, id, by);
  if (spelling === 'reconcile') return showDrift(context, { id, repair: false });
  if (spelling === 'reconcile --repair') return showDrift(context, { id, repair: true });

  const words = { text: `/shipper ${command}`, by, once: `run ${runId}` };
  const { record, result } = await submitReply(context, required(id), words);

  // A status would only be shown twice.
  return { issues: spelling === 'status' ? [] : [record.id], response: result.text };
}

async function shipAll(context: Context, id: number | undefined, by: Actor): Promise<Handled> {
  if (id !== undefined) {
    throw new Refusal(
      'invalid_input',
      `\`ship --auto\` ships the whole backlog. Leave \`issue\` empty, or use \`ship\` for S#${id} alone.`,
    );
  }

  const issues = (await shipBacklog(context, by)).map((record) => record.id);
  const names = issues.map((each) => `S#${each}`).join(', ');
  return { issues, response: names ? `Shipping ${names}.` : 'No issue is ready to be shipped.' };
}

async function showDrift(
  context: Context,
  options: { id?: number; repair: boolean },
): Promise<Handled> {
  const findings = await reconcile(context, options);

  const sections = findings.map(({ issue, drift, repaired, problem }) =>
    paragraphs(`${issue}${repaired ? ', repaired' : ''}:`, bullets([...drift, problem])),
  );
  const response = paragraphs(...sections) || 'GitHub matches the records.';

  if (findings.some(({ problem }) => problem)) throw new Refusal('github_error', response);
  return { issues: [], response };
}

function required(id: number | undefined): number {
  if (id !== undefined) return id;

  throw new Refusal(
    'invalid_reference',
    'The input `issue` is empty. Give one, such as 42. Only `ship --auto` and `reconcile` work without it.',
  );
}

function textOf(input: unknown): string {
  return typeof input === 'string' || typeof input === 'number' ? String(input).trim() : '';
}
