// The demo's agent. It is a script and knows only the demo's issue, but it speaks the whole
// command-agent protocol, so it also serves as an example of that. See docs/own-agent.md.

import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportSource, exportTest } from './exporter.js';
import { FINISHED, FORMAT, ORDER } from './questions.js';

const input = JSON.parse(readFileSync(0, 'utf8'));

const ask = (message, ...questions) => ({ outcome: 'ask', message, batches: [questions] });
const accept = (message, more) => ({ outcome: 'accept', message, ...more });

/** A script cannot read prose, so anything but an option's label gets the recommended one. */
function choice(question, answer) {
  const chosen = question.options.find(({ label }) => answer?.split('\n')[0] === label);
  return (chosen ?? question.options.find(({ recommended }) => recommended)).label;
}

/** Later steps have the specification in their prompt. */
const specified = (name) => new RegExp(`^- ${name}: (.+)$`, 'm').exec(input.prompt)[1];

function groom() {
  if (input.open.length > 0) return { outcome: 'ask', message: 'A script cannot read notes.' };
  if (input.rounds.length === 0) return ask('I have read `tasks.js`.', FORMAT, FINISHED);

  const { answers } = input.rounds[0];
  const document = `Add \`exportTasks(tasks)\`, which returns the list as text.

- Format: ${choice(FORMAT, answers[0])}
- Finished tasks: ${choice(FINISHED, answers[1])}
- It is accepted when a test compares a whole export, and the README describes it.
- Importing is out of scope.`;

  return accept('The specification follows your answers.', { document });
}

/** Shipper runs it on the old code and on the new. */
const DEMO = {
  title: 'Export one task',
  command: `node -e "import('./tasks.js').then((list) =>
  console.log(list.exportTasks?.(list.addTask([], 'Write')) ?? 'There is no export.'))"`,
};

function implement() {
  const wanted = { format: specified('Format'), finished: specified('Finished tasks') };

  if (input.rounds.length === 0) {
    writeFileSync('export.js', exportSource(wanted));
    appendFileSync('tasks.js', "\nexport { exportTasks } from './export.js';\n");
    return ask('The export is half written, and one more choice has come up.', ORDER);
  }
  if (!existsSync('export.js')) return { outcome: 'fail', message: 'My unfinished work is gone.' };

  // The first try forgets the order, to show Shipper handing a failed check back.
  const order = choice(ORDER, input.rounds[0].answers[0]);
  const hasTried = existsSync(join(input.stateDir, 'tried'));
  writeFileSync(join(input.stateDir, 'tried'), '');

  writeFileSync('export.test.js', exportTest({ ...wanted, order }));
  if (hasTried) writeFileSync('export.js', exportSource({ ...wanted, order }));
  return accept('Add exportTasks', { document: 'Adds `exportTasks`, with a test.', demos: [DEMO] });
}

function review() {
  if (readFileSync('README.md', 'utf8').includes('exportTasks')) {
    return accept('All criteria are met.');
  }

  const finding = { path: 'export.js', line: 1, body: 'The README does not describe this.' };
  return accept('One criterion is not met.', { findings: [finding] });
}

function remediate() {
  appendFileSync('README.md', '\n`exportTasks` returns the list as text.\n');
  return accept('Describe exportTasks in the README');
}

const STEPS = {
  groom,
  design: () => accept('Designed.', { document: 'One pure function, in `export.js`.' }),
  plan: () => accept('Planned.', { document: '1. Write `export.js`.\n2. Test it.' }),
  implement,
  'pr-review': review,
  'pr-remediate': remediate,
};

console.log(JSON.stringify(STEPS[input.step]()));
