import { findRecord } from '../operations/record/find.js';
import { troubleWith } from '../text/force-stop.js';
import { paragraphs } from '../text/markdown.js';
import { showIssue } from './describe.js';
import type { Terminal } from './terminal.js';

export async function status(terminal: Terminal, reference: string): Promise<void> {
  const { clone, id } = await terminal.openIssue(reference);
  const record = await findRecord(clone, id);

  // No sweep comes by on this machine, so the record alone could say "working" for ever.
  if (record.holder?.place.runner === 'local') {
    const trouble = troubleWith(await (await clone.runner('local')).inspect(record.holder));
    if (trouble && (await findRecord(clone, id)).version === record.version) terminal.warn(trouble);
  }

  showIssue(terminal, record, clone.settings.remote, { data: { history: record.history } });
}

export async function show(terminal: Terminal, reference: string, step?: string): Promise<void> {
  const { clone, id } = await terminal.openIssue(reference);
  const { title, body, documents: all } = await findRecord(clone, id);

  const documents = all.filter((each) => !step || each.step === step);
  const texts = documents.map((each) => (step ? each.text : `# ${each.step}\n\n${each.text}`));

  terminal.resultAsWritten(
    { issue: `S#${id}`, title, body, documents },
    paragraphs(!step && `# ${title}`, !step && body, ...texts) ||
      `S#${id} has no result of ${step ?? ''} yet.`,
  );
}
