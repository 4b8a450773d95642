import type { Command } from '../core/commands.js';
import type { Stage } from '../core/names.js';
import { Refusal } from '../core/refusal.js';
import { closeOrReopen } from '../operations/commands/close-issue.js';
import { runCommand } from '../operations/commands/run-command.js';
import { previewView } from '../text/force-stop.js';
import { viewOf } from '../text/view.js';
import { confirm } from './confirm.js';
import { showIssue } from './describe.js';
import { follow, shouldWait, type Waiting } from './follow.js';
import type { Terminal } from './terminal.js';

export interface ResetOptions {
  to: Stage;
  yes?: boolean;
  dryRun?: boolean;
}

async function runOn(terminal: Terminal, reference: string, command: Command) {
  const { clone, id } = await terminal.openIssue(reference);
  return { clone, ...(await runCommand(clone, id, { command, by: await clone.actor('cli') })) };
}

/** A command whose response says it all. */
export async function respond(
  terminal: Terminal,
  reference: string,
  command: Command,
): Promise<void> {
  const { record, result } = await runOn(terminal, reference, command);
  const { text, effects } = result;

  terminal.result({ ...viewOf(record), response: terminal.spelled(text), effects }, text);
}

export async function stop(terminal: Terminal, reference: string, waiting: Waiting): Promise<void> {
  const { clone, record: asked, result } = await runOn(terminal, reference, { verb: 'stop' });
  const record = shouldWait(clone, waiting) ? await follow(terminal, clone, asked) : asked;

  const response = result.needsComment || record.holder ? result.text : undefined;
  showIssue(terminal, record, clone.settings.remote, { response });
  if (record.holder?.cleanupFailure) process.exitCode = 1;
}

export async function close(terminal: Terminal, reference: string, verb: 'close' | 'reopen') {
  const { clone, id } = await terminal.openIssue(reference);
  const record = await follow(terminal, clone, await closeOrReopen(clone, id, verb));

  showIssue(terminal, record, clone.settings.remote);
  if (record.holder?.cleanupFailure) process.exitCode = 1;
}

export async function forceStop(terminal: Terminal, reference: string, token?: string) {
  const { clone, record, result } = await runOn(terminal, reference, { verb: 'force-stop', token });

  if (result.preview) terminal.result(previewView(record, result.preview), result.text);
  else showIssue(terminal, record, clone.settings.remote, { data: { status: 'stopped' } });
}

export async function reset(terminal: Terminal, reference: string, options: ResetOptions) {
  const { to: stage, yes = false, dryRun = false } = options;

  if (!yes && !dryRun) {
    const { result } = await runOn(terminal, reference, { verb: 'reset', stage, dryRun: true });
    const fix = `Nothing has changed. To reset it, run \`/shipper reset ${stage}\`.`;
    if (!terminal.interactive) throw new Refusal('unconfirmed', `${result.text}\n\n${fix}`);

    terminal.print(result.text);
    if (!(await confirm(terminal))) throw new Refusal('unconfirmed', fix);
  }

  await respond(terminal, reference, { verb: 'reset', stage, dryRun });
}
