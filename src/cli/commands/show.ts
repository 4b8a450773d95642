import { Argument, type Command } from 'commander';
import { AGENT_STEPS } from '../../core/pipeline/steps.js';
import { findRecord } from '../../operations/record/find.js';
import { paragraphs } from '../../text/markdown.js';
import { examples } from '../help.js';
import type { Terminal } from '../terminal.js';

export function defineShow(cli: Command, terminal: Terminal): void {
  cli
    .description("print an issue's specification, design, plan and later results")
    .argument('<issue>')
    .addArgument(new Argument('[step]', 'show only the result of this step').choices(AGENT_STEPS))
    .addHelpText('after', examples('show 42 groom'))
    .action((issue: string, step?: string) => show(terminal, issue, step));
}

async function show(terminal: Terminal, reference: string, step?: string): Promise<void> {
  const { clone, id } = await terminal.openIssue(reference);
  const record = await findRecord(clone, id);
  const { title, body } = record;

  // Until a new pass has a result, those of the passes before it are the latest.
  const all = record.documents.length > 0 ? record.documents : (record.earlierDocuments ?? []);
  const documents = all.filter((each) => !step || each.step === step);
  const texts = documents.map((each) => (step ? each.text : `# ${each.step}\n\n${each.text}`));

  terminal.resultAsWritten(
    { issue: `S#${id}`, title, body, documents },
    paragraphs(!step && `# ${title}`, !step && body, ...texts) ||
      `S#${id} has no result of ${step ?? ''} yet.`,
  );
}
