import type { Command } from 'commander';
import { checkoutText, conversationText, handBackAdvice } from '../../text/checkout.js';
import { paragraphs } from '../../text/markdown.js';
import { viewOf } from '../../text/view.js';
import { examples } from '../help.js';
import { loadChanges } from '../load.js';
import type { Terminal } from '../terminal.js';

export function defineCheckout(cli: Command, terminal: Terminal): void {
  cli
    .description("take over the branch and the agent's conversation in your terminal")
    .argument('<issue>')
    .option('--no-open', 'only make the worktree, and start no agent')
    .addHelpText('after', examples('checkout 42', 'checkout 42 --no-open'))
    .action((issue: string, { open }: { open: boolean }) => checkout(terminal, issue, open));
}

async function checkout(terminal: Terminal, reference: string, open: boolean) {
  const { checkOut, findConversation, follow, openAgent, recordToCheckOut, runCommand } =
    await loadChanges();

  const { clone, id: number } = await terminal.openIssue(reference);
  const site = { ...clone, env: terminal.env };
  const { id, holder } = await recordToCheckOut(site, number);
  const by = await clone.actor('cli');

  if (holder && !holder.cleanupFailure) {
    const paused = await runCommand(clone, id, { command: { verb: 'pause' }, by });
    terminal.progress(
      `S#${id} is paused. Waiting until its worker finishes the step or asks. To end the worker ` +
        'now and keep its work, run `/shipper stop` in another terminal.',
    );
    await follow(terminal, clone, paused.record);

    // The person has pressed Ctrl-C.
    if (process.exitCode) return;
  }

  const { record, result } = await checkOut(site, id, by.name);
  const { opening, ...conversation } = await findConversation(site, record, result);
  const opens = open && terminal.interactive;
  const advice = handBackAdvice(record);

  terminal.result(
    {
      ...viewOf(record),
      branch: result.branch,
      worktree: result.folder,
      up_to_date: result.isCurrent,
      kept_work: result.kept,
      conversation: { ...conversation, cli: undefined },
    },
    paragraphs(checkoutText(record, result), conversationText(conversation, opens), advice),
  );
  if (!opens || !opening) return;

  const { name } = opening.cli;
  const status = await openAgent(opening);
  if (status === undefined) {
    terminal.warn(
      `The saved conversation is not one of ${name}. Another agent may have run that step.`,
    );
  } else if (status !== 0) {
    terminal.warn(`${name} ended with status ${status}. \`/shipper checkout\` opens it again.`);
  }

  // The agent's screen has taken the place of what was said before.
  if (status !== undefined) {
    terminal.print(`\nS#${id} is still checked out in:\n${result.folder}\n\n${advice}`);
  }
}
