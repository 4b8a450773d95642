// A repository on the stand-in in which everything has `scale` times its usual size.

import { render } from '../../src/setup/templates.js';
import { WorkingTree } from '../../src/setup/working-tree.js';
import { startActions } from '../../test/support/actions/index.js';
import { QUESTIONS, scriptedAgent } from '../../test/support/agent.js';
import { backlogOf } from '../../test/support/backlog.js';
import { plantRecords } from '../../test/support/plant-record.js';
import { INSTALLATION } from '../../test/support/shipper.js';
import { usageMeter } from '../usage.js';

const SETTINGS = '.shipper/settings.json';
const WORKFLOW = '.github/workflows/shipper.yml';

export const USUAL = {
  otherIssues: 50,
  files: 200,
  comments: 20,
  questions: 3,
  changedFiles: 10,
  threads: 5,
  logLines: 1000,
  words: 200,
};

export const ISSUE = 1;
export const DUPLICATE = 'Export the list, please';

export const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const prose = (words) =>
  many(words / 10, (n) => `The export of list ${n} should keep its own order.`).join(' ');

/** It asks in groom, changes files when it may, and replies to all that it is given. */
function turn({ issue, step, rounds, prompt }, { ask, accept, write, data, turn: number }) {
  const { sizes, question, text, duplicate } = data;
  const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

  console.error(times(sizes.logLines, (n) => `Reading line ${n} of the exporter.`).join('\n'));
  if (issue.title === duplicate) {
    if (number === 1) return { outcome: 'fail', message: 'A tool is missing.' };
    return { ...ask([]), ending: { verdict: 'duplicate', see: 1 } };
  }

  if (step === 'groom' && rounds.length === 0) {
    return ask(
      times(sizes.questions, (n) => ({ ...question, question: `Which format for ${n}?` })),
    );
  }

  if (step === 'implement' || step === 'pr-remediate') {
    times(sizes.changedFiles, (n) => write(`export/${n}.js`, `// ${step} ${number}\n`.repeat(40)));
  }
  const ids = [...prompt.matchAll(/<feedback id="(.+?)"/g)].map(([, id]) => id);
  const replies = step === 'pr-remediate' ? ids.map((id) => ({ id, body: 'Done.' })) : undefined;

  return accept({ small: true, document: text, replies });
}

export async function openRepository(scale) {
  const sizes = Object.fromEntries(Object.entries(USUAL).map(([name, n]) => [name, n * scale]));
  const text = prose(sizes.words);
  const agent = scriptedAgent(turn, { sizes, text, question: QUESTIONS[0], duplicate: DUPLICATE });

  const meter = usageMeter();

  const settings = { stepsPerJob: 0, pollSeconds: 5, dashboard: true, requireCi: false };
  const actions = await startActions({
    env: meter.env,
    settings: { ...agent.settings, ...settings, checks: ['true'] },
    files: Object.fromEntries(many(sizes.files, (n) => [`src/${n}.js`, `// ${n}\n`.repeat(100)])),
  });
  const { github } = actions;

  github.openIssue({ title: 'Export the list', body: text });
  many(sizes.comments, (n) => {
    const by = n % 4 === 0 ? 'maintainer' : `passer-by-${n}`;
    github.comment(ISSUE, prose(50), { by });
  });
  addBacklog(github, sizes.otherIssues);

  function turnTriageOn() {
    const auto = { triage: true };
    const choices = { workflow: 'shipper.yml', sandbox: false, auto };
    const before = JSON.parse(github.readFile(SETTINGS, 'main'));

    github.commit({
      files: {
        [SETTINGS]: JSON.stringify({ ...before, auto }),
        [WORKFLOW]: render(new WorkingTree(INSTALLATION), 'shipper.yml', choices),
      },
    });
  }

  return { actions, github, agent, sizes, text, meter, turnTriageOn };
}

/** None of them is being worked on. */
function addBacklog(github, count) {
  const resting = backlogOf(count * 2).filter(({ holder }) => !holder);

  const texts = resting.slice(0, count).map((record) => {
    const { number } = github.openIssue({ title: record.title, body: prose(100) });
    if (record.endings?.length) github.closeIssue(number);

    return [number, JSON.stringify({ ...record, id: number, github: number })];
  });
  plantRecords(github.bare, texts);
}
