// A command agent that a test writes as a function.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OPTED_OUT } from './opt-out.js';
import { scratchFolder } from './scratch.js';

export const QUESTIONS = [
  {
    question: 'Which format should the export use?',
    header: 'Format',
    analysis: 'The importer reads only JSON today.',
    recommendation: 'JSON, which the importer can read back.',
    multiSelect: false,
    options: [
      { label: 'JSON', description: 'Keeps nesting.', recommended: true },
      { label: 'CSV', description: 'Opens in a spreadsheet.' },
      { label: 'Both', description: 'Needs a flag.' },
    ],
  },
  {
    question: 'Which platforms must it run on?',
    header: 'Platforms',
    analysis: 'CI covers only Linux.',
    multiSelect: true,
    options: [
      { label: 'Linux', description: 'Covered.' },
      { label: 'macOS', description: 'Not covered.' },
      { label: 'Windows', description: 'Needs other paths.' },
    ],
  },
];

/** Asks `QUESTIONS` in groom, writes a file in implement, and accepts everything else. */
export function usualTurn(input, { ask, accept, write }) {
  if (input.step === 'groom' && input.rounds.length === 0) return ask();
  if (input.step === 'implement') write(`export-${input.issue.id}.txt`, 'exported\n');
  return accept();
}

/**
 * `turn(input, tools)` runs in the agent's own process, so it cannot use the test's variables:
 * pass those as `data`. It returns the report. The tools are `ask(questions?, message?)`,
 * `accept(fields?)`, `write(path, text)`, `sh(command)`, `mark(name)`, `waitFor(name)`, `usual()`,
 * `data`, `fs`, `childProcess`, and `turn`, which counts this step's turns on the issue from 1.
 *
 * It runs in the sandbox too, but there the test sees none of its `turns()` or marks.
 */
export function scriptedAgent(turn = usualTurn, data = {}) {
  const folder = scratchFolder();
  const [program, journal] = [join(folder, 'agent.mjs'), join(folder, 'turns.jsonl')];

  writeFileSync(journal, '');
  writeFileSync(
    program,
    `import childProcess from 'node:child_process';
     import fs from 'node:fs';
     import { dirname, join } from 'node:path';
     import { setTimeout as sleep } from 'node:timers/promises';

     const [folder, shared] = ${JSON.stringify([folder, journal])};
     const input = JSON.parse(fs.readFileSync(0, 'utf8'));
     const journal = fs.existsSync(shared) ? shared : join(input.stateDir, 'turns.jsonl');
     fs.appendFileSync(journal, JSON.stringify({ ...input, pid: process.pid }) + '\\n');
     const turns = fs.readFileSync(journal, 'utf8').split('\\n').slice(0, -1).map(JSON.parse);

     const tools = {
       fs,
       childProcess,
       data: ${JSON.stringify(data)},
       turn: turns.filter((t) => t.step === input.step && t.issue.id === input.issue.id).length,
       ask: (questions = ${JSON.stringify(QUESTIONS)}, message = 'I have read the exporter.') =>
         ({ outcome: 'ask', message, batches: questions.length ? [questions] : [] }),
       accept: (fields) =>
         ({ outcome: 'accept', message: 'Done.', document: 'The ' + input.step + ' result.', ...fields }),
       write(path, text) {
         fs.mkdirSync(dirname(path), { recursive: true });
         fs.writeFileSync(path, text);
       },
       sh: (command) => childProcess.execSync(command, { encoding: 'utf8' }),
       mark: (name) => fs.writeFileSync(join(folder, name), ''),
       async waitFor(name) {
         // It gives up once the test's folder is removed, so that no agent outlives a failed test.
         while (fs.existsSync(folder) && !fs.existsSync(join(folder, name))) await sleep(20);
       },
       usual: () => (${usualTurn})(input, tools),
     };
     console.log(JSON.stringify(await (${turn})(input, tools)));`,
  );

  return {
    /** Spread this into the settings. */
    settings: {
      ...OPTED_OUT,
      commands: { default: { agent: 'command', run: [process.execPath, program] } },
    },
    /** What each turn so far got on stdin, with its `pid`. */
    turns: () => readFileSync(journal, 'utf8').split('\n').slice(0, -1).map(JSON.parse),
    mark: (name) => writeFileSync(join(folder, name), ''),
    hasMarked: (name) => existsSync(join(folder, name)),
  };
}
