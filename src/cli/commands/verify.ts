import type { Command } from 'commander';
import { failedChecks } from '../../core/verification/verification.js';
import { paragraphs } from '../../text/markdown.js';
import { verificationJson } from '../../text/verification/json.js';
import { terminalEvidence } from '../../text/verification/terminal.js';
import { loadSetup } from '../load.js';
import { runRow } from '../row.js';
import type { Terminal } from '../terminal.js';

interface BranchOptions {
  base?: string;
  sandbox: boolean;
}

export function defineVerify(cli: Command, terminal: Terminal): void {
  cli
    .argument('[issue]', 'an issue or a pull request, if not the branch that is checked out')
    .option('--base <ref>', 'what to compare HEAD with, if not the base branch')
    .option('--no-sandbox', 'run the install and the checks of HEAD without the sandbox')
    .action(async (issue: string | undefined, options: BranchOptions) => {
      if (issue === undefined) return verifyHead(terminal, options);

      const isForHead = options.base !== undefined || !options.sandbox;
      if (isForHead) cli.error('--base and --no-sandbox are only for HEAD, so give no issue');
      await runRow(terminal, cli, 'verify');
    });
}

async function verifyHead(terminal: Terminal, options: BranchOptions): Promise<void> {
  const { cwd, env, root } = terminal;
  const { verifyBranch } = await loadSetup();

  const { verification, failures } = await verifyBranch(
    { cwd, env, root, warn: (message) => terminal.warn(message) },
    { ...options, progress: (line) => terminal.progress(line) },
  );

  // The verdict comes last, where a long output does not push it off the screen.
  const outputs = failures.map(({ command, output }) => `$ ${command}\n${output.trimEnd()}`);
  terminal.resultAsWritten(
    { verification: verificationJson(verification), failures },
    paragraphs(...outputs, terminalEvidence(verification)),
  );
  if (failedChecks(verification).length > 0) process.exitCode = 1;
}
