// `init` with a person at the terminal, who is offered each step that is left.

import * as prompts from '@clack/prompts';
import { messageOf } from '../../core/refusal.js';
import { locateClone } from '../../git/locate-clone.js';
import { readGitHubFacts } from '../../setup/doctor/github-facts.js';
import { finish } from '../../setup/finish/finish.js';
import { Cancelled, type Person } from '../../setup/finish/step.js';
import { init, type InitOptions } from '../../setup/init/init.js';
import { FIRST_COMMENT, stepsInCheckout } from '../../setup/init/next-steps.js';
import { filesText, stepsText } from '../../setup/init/report.js';
import { sandboxOverride } from '../../setup/init/sandbox-override.js';
import { openProject } from '../../setup/project.js';
import { runDoctor } from '../setup.js';
import { printable, type Terminal } from '../terminal.js';

const TRIAL =
  'The live trial runs your workflow once, with no model. It takes a few minutes of Actions time, ' +
  'opens a pull request, and removes what it made.';

export async function guideInit(terminal: Terminal, options: InitOptions): Promise<void> {
  try {
    await guide(terminal, personAt(terminal), options);
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;

    prompts.cancel(terminal.plain('Stopped. To go on from here, run `shipper init` again.'));
    process.exitCode = 1;
  }
}

async function guide(terminal: Terminal, person: Person, options: InitOptions): Promise<void> {
  const { checkout } = await locateClone(terminal.cwd);
  const override = options.sandbox === false ? undefined : await sandboxOverride(checkout);
  const isDropped = override && (await person.agrees(override.explanation, 'Take that out?'));

  const done = await init(terminal, { ...options, edits: isDropped ? [override.removal] : [] });
  terminal.print(filesText(done));
  if (done.files.some(({ action }) => action === 'conflict')) process.exitCode = 1;

  const isOnActions = done.settings.runner === 'actions' && done.hosting.kind === 'cloud';
  const facts = isOnActions && (await reachGitHub(terminal));
  if (!facts) {
    terminal.print(`\n${stepsText(done.next)}`);
    return;
  }

  const { left, hasFailed } = await finish(facts, person);
  if (hasFailed) {
    left.push('Put right what failed, then run `shipper init` again. It skips what is done.');
    process.exitCode = 1;
  }

  if (left.length === 0) {
    if (await person.agrees(TRIAL, 'Run `shipper doctor --live`?')) {
      await runDoctor(terminal, { live: true });
    }
    left.push(process.exitCode ? 'Fix the problems above.' : `To start Shipper, ${FIRST_COMMENT}.`);
  }
  terminal.print(`\n${stepsText([...stepsInCheckout(done), ...left])}`);
}

async function reachGitHub(terminal: Terminal) {
  try {
    return await readGitHubFacts(await openProject(terminal));
  } catch (error) {
    terminal.warn(`\`init\` cannot do the steps on GitHub for you. ${messageOf(error)}`);
    return undefined;
  }
}

function personAt(terminal: Terminal): Person {
  function given<Value>(value: Value | typeof prompts.CANCEL_SYMBOL): Value {
    if (prompts.isCancel(value)) throw new Cancelled();
    return value;
  }

  return {
    async agrees(explanation, question) {
      prompts.log.message(terminal.plain(explanation));
      return given(await prompts.confirm({ message: question, initialValue: false }));
    },

    async pick(message, choices) {
      const options = choices.map((value) => ({ value, label: printable(value) }));
      return given(await prompts.select({ message, options }));
    },

    secret: async (message) => given(await prompts.password({ message })),
    tell: (message) => prompts.log.success(terminal.plain(message)),
    warn: (message) => prompts.log.error(terminal.plain(message)),
  };
}
