// Takes a sample issue to a merge, through the same operations as every other verb.

import { cp, mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { CliName } from '../../agents/registry.js';
import type { Command } from '../../core/commands/commands.js';
import { statusOf } from '../../core/pipeline/status.js';
import { groom } from '../../core/pipeline/steps.js';
import { openQuestions } from '../../core/questions/rounds.js';
import type { IssueRecord } from '../../core/record/record.js';
import { Git } from '../../git/git.js';
import { createIssue } from '../../operations/commands/create-issue.js';
import { runCommand } from '../../operations/commands/run-command.js';
import { submitReply } from '../../operations/commands/submit-reply.js';
import type { Clone } from '../../operations/wiring/open-clone.js';
import { SETTINGS_FILE } from '../../settings/load.js';
import { paragraphs } from '../../text/markdown.js';
import { questionsText, showIssue } from '../describe.js';
import { follow } from '../follow.js';
import { pickAnswers } from '../pick-answers.js';
import { offerToOpen, writeReport } from '../report.js';
import type { Terminal } from '../terminal.js';

export type DemoAgent = 'scripted' | CliName;

const ISSUE = { title: 'Export the tasks', body: 'I want to take my tasks to another program.' };

export async function guideDemo(terminal: Terminal, agent: DemoAgent): Promise<void> {
  const folder = await makeRepository(terminal.root, agent);
  terminal.cwd = folder;

  const clone = await terminal.openClone();
  const by = await clone.actor('cli');
  const { id } = await createIssue(clone, ISSUE, by.name);
  terminal.issue = id;

  const run = async (command: Command) => {
    terminal.print(`\n**$ shipper ${command.verb} ${id}**`);
    return follow(terminal, clone, (await runCommand(clone, id, { command, by })).record);
  };

  terminal.print(introduction(agent, folder, id));
  let record = await run({ verb: 'ship' });

  while (statusOf(record) === 'awaiting_answer' && !process.exitCode) {
    const answered = await answer(terminal, clone, record);
    if (!answered) break;
    record = await follow(terminal, clone, answered);
  }
  if (record.stage === 'ready') record = await run({ verb: 'merge' });

  const specification = record.documents.find(({ step }) => step === groom.name)?.text;
  const history = await clone.repository.git.run(['log', '--graph', '--format=%s', 'main']);
  const response = paragraphs(
    specification && `\n# The specification\n\n${specification}`,
    '# The history of main',
    history,
  );

  const { file: report } = await writeReport(terminal, clone, id);

  showIssue(terminal, record, '', { response, data: { folder, agent, report } });
  terminal.print(
    `\nThe repository stays in ${folder}. Try \`shipper decisions\` or \`shipper logs ${id}\` there.\n` +
      `The report of every step, question and check is in ${report}`,
  );
  if (!process.exitCode) await offerToOpen(terminal, report);
  if (statusOf(record) === 'failed') process.exitCode = 1;
}

function introduction(agent: DemoAgent, folder: string, id: number): string {
  const who =
    agent === 'scripted'
      ? 'The agent is a script, and no model runs: `shipper demo --agent claude` uses your own.'
      : `The agent is your own ${agent}, so this calls its model and costs what it usually does.`;

  return paragraphs(
    `A scratch repository is in ${folder}. Nothing leaves this machine through Shipper.\n${who}`,
    `**S#${id}: ${ISSUE.title}**\n${ISSUE.body}`,
  );
}

/** Undefined if the person leaves the questions open. */
async function answer(terminal: Terminal, clone: Clone, record: IssueRecord) {
  terminal.print(
    '\nThe agent has asked its questions and stopped. Nothing runs until you answer.\n',
  );

  if (terminal.interactive) {
    const answered = await pickAnswers(terminal, clone, record);
    return answered === 'cancelled' || answered === record ? undefined : answered;
  }

  const items = openQuestions(record).map(({ number, question: { options } }) => {
    const pick = options.find(({ recommended }) => recommended) ?? options[0];
    return `${number}. ${pick?.label ?? 'skip'}`;
  });

  terminal.print(questionsText(record));
  terminal.print('\nThere is no terminal to ask on, so the demo takes the recommendations.');
  terminal.print(`\n**$ shipper answer ${record.id} "${items.join(' ')}"**`);

  const text = `/shipper answer\n${items.join('\n')}`;
  return (await submitReply(clone, record.id, { text, by: await clone.actor('cli') })).record;
}

async function makeRepository(root: string, agent: DemoAgent): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'shipper-demo-'));
  await cp(join(root, 'demo', 'project'), folder, { recursive: true });

  const run = [process.execPath, join(root, 'demo', 'agent.js')];
  const settings = {
    mirror: false,
    checks: ['node --test'],
    commands: { default: agent === 'scripted' ? { agent: 'command', run } : { agent } },
    // The scripted agent is Shipper's own, and must run on any machine.
    ...(agent === 'scripted' && { sandbox: false }),
  };
  await mkdir(join(folder, '.shipper'));
  await writeFile(join(folder, SETTINGS_FILE), `${JSON.stringify(settings, null, 2)}\n`);

  const git = new Git(folder);
  await git.run(['init', '--quiet', '--initial-branch', 'main']);
  await git.run(['config', 'user.name', 'you']);
  await git.run(['config', 'user.email', 'you@example.com']);
  await git.run(['config', 'commit.gpgSign', 'false']);
  await git.run(['add', '--all', '--force']);
  await git.run(['commit', '--quiet', '--no-verify', '--message', 'Keep a list of tasks']);

  return folder;
}
