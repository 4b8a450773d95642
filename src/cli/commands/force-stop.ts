import type { Command } from 'commander';
import { previewView } from '../../text/force-stop.js';
import { showIssue } from '../describe.js';
import { commandIn, declareArguments, runOn } from '../row.js';
import type { Terminal } from '../terminal.js';

export function defineForceStop(cli: Command, terminal: Terminal): void {
  declareArguments(cli, 'force-stop').action(async (issue: string) => {
    const { clone, record, result } = await runOn(terminal, issue, commandIn(cli, 'force-stop'));

    if (result.preview) terminal.result(previewView(record, result.preview), result.text);
    else showIssue(terminal, record, clone.settings.remote, { data: { status: 'stopped' } });
  });
}
