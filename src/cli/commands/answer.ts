import { createReadStream } from 'node:fs';
import type { Command } from 'commander';
import { LIMITS } from '../../core/limits.js';
import { answerText } from '../../core/questions/question.js';
import { openQuestions } from '../../core/questions/rounds.js';
import type { IssueRecord } from '../../core/record/record.js';
import { messageOf, Refusal } from '../../core/refusal.js';
import { findRecord } from '../../operations/record/find.js';
import { decodeText } from '../../settings/decode.js';
import { bullets, paragraphs, quoted } from '../../text/markdown.js';
import type { Reading } from '../../text/reply/read-reply.js';
import { headline } from '../../text/status.js';
import type { Waiting } from '../follow.js';
import { loadChanges } from '../load.js';
import type { Terminal } from '../terminal.js';

/** No encoding takes more than this for a reply that is within the limit. */
const REPLY_BYTES = 4 * LIMITS.replyCharacters;

interface AnswerOptions extends Waiting {
  replyFile?: string;
  dryRun?: boolean;
}

export function defineAnswer(cli: Command, terminal: Terminal): void {
  cli
    .description('answer the open questions: in words, from a file, or by picking on a terminal')
    .argument('<issue>')
    .argument('[words...]', 'a reply, as you would write it in a comment')
    .option('--reply-file <file>', 'read the reply from this file, or with - from stdin')
    .option('--dry-run', 'show how the reply is read, and change nothing')
    .action(async (issue: string, words: string[], options: AnswerOptions) => {
      const sources = [words.length > 0, options.replyFile !== undefined].filter(Boolean).length;
      if (sources === 2) cli.error('give either words or --reply-file');
      if (sources === 0 && (!terminal.interactive || options.dryRun)) {
        cli.error('give the reply as words, such as "1. B", or with --reply-file');
      }

      await answer(terminal, issue, words, options);
    });
}

async function answer(
  terminal: Terminal,
  reference: string,
  words: string[],
  options: AnswerOptions,
) {
  const { finish, pickAnswers, readAsReply, submitReply } = await loadChanges();
  const { replyFile, dryRun, wait } = options;
  const { clone, id } = await terminal.openIssue(reference);

  if (replyFile === undefined && words.length === 0) {
    const record = await pickAnswers(terminal, clone, withQuestions(await findRecord(clone, id)));
    if (record !== 'cancelled') await finish(terminal, clone, record, { wait });
    return;
  }

  const text =
    replyFile === undefined ? `/shipper answer ${words.join(' ')}` : await readReplyFile(replyFile);

  if (dryRun) {
    const reading = readAsReply(await findRecord(clone, id), text);
    terminal.result(readingView(reading), readingText(reading));
    return;
  }

  const { record, result } = await submitReply(clone, id, { text, by: await clone.actor('cli') });
  const { reading } = result;
  const response = paragraphs(readingText(reading), result.needsComment && result.text);

  await finish(terminal, clone, record, {
    wait,
    response,
    data: { reading: readingView(reading) },
  });
}

function withQuestions(record: IssueRecord): IssueRecord {
  if (openQuestions(record).length > 0) return record;
  throw new Refusal('no_open_question', `S#${record.id} has no open question. ${headline(record)}`);
}

async function readReplyFile(path: string): Promise<string> {
  try {
    const bytes = await startOf(path === '-' ? process.stdin : createReadStream(path));

    // However long the rest is, this much is enough for the reader to refuse it.
    return bytes.length > REPLY_BYTES ? bytes.toString('latin1') : decodeText(bytes);
  } catch (error) {
    throw new Refusal(
      'invalid_input',
      `Cannot read the reply in ${path}, so nothing was stored: ${messageOf(error)}`,
    );
  }
}

async function startOf(source: AsyncIterable<Buffer>): Promise<Buffer> {
  let bytes = Buffer.alloc(0);

  for await (const chunk of source) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > REPLY_BYTES) break;
  }
  return bytes;
}

/** A public interface: only these keys, and only where they apply. */
function readingView(reading: Reading): object {
  if (reading.outcome === 'note') return { outcome: reading.outcome, note: reading.note };
  return reading.outcome === 'command' ? { outcome: reading.outcome } : reading;
}

function readingText(reading: Reading): string {
  switch (reading.outcome) {
    case 'answers': {
      const items = Object.entries(reading.answers).map(([number, given]) => {
        return `${number}: ${answerText(given) ?? 'skipped'}`;
      });
      return `Read as answers:\n${bullets(items)}`;
    }
    case 'note':
      return `Read as a note, which goes to the agent as it is:\n${quoted(reading.note)}`;
    case 'command':
      return `Read as a command: ${reading.commands.map(({ verb }) => verb).join(', ')}.`;
    case 'refused':
      return `Refused: ${reading.reason}`;
    case 'ignored':
      return `Ignored, so nothing is stored: ${reading.reason}`;
  }
}
