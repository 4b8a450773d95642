import { QUESTIONS, scriptedAgent } from '../../test/support/agent.js';

/**
 * The agent that a release runs. It asks in groom, and the plan says what else it does:
 * `groomAsks` has other questions, `groom` has more fields for that report, `implement` is 'asks', 'waits',
 * 'fails', 'meets a limit' or (by default) 'finishes', and with `finding` the first review objects.
 * With `ending` groom proposes that, `proof` has files and demos for implement, and each turn costs `usd`.
 */
export function releaseAgent(plan = {}) {
  const [question] = QUESTIONS;
  const index = { ...question, question: 'Which format should the index use?', header: 'Index' };

  return scriptedAgent(turn, { ...plan, questions: [index] });
}

async function turn({ step, open, stateDir }, tools) {
  const { ask, data, fs, mark, sh, turn, waitFor, write } = tools;
  const accept = (fields) => tools.accept({ document: `The release's ${step} result.`, ...fields });

  fs.writeFileSync(`${stateDir}/memory`, `What the release learnt in ${step}.`);

  const usage = { usd: data.usd, inputTokens: 1000, outputTokens: 100 };
  if (data.usd) console.log(JSON.stringify({ usage }));

  if (step === 'ask') return accept({ message: "The release's reply." });
  if (open.length > 0) return ask([], 'Noted.');
  if (step === 'groom') {
    if (turn === 1) return ask(data.groomAsks);
    if (data.ending) return { outcome: 'ask', message: 'It asks the same.', ending: data.ending };
    return accept({ small: true, ...data.groom });
  }

  if (step === 'implement') {
    write('committed.txt', 'committed\n');
    sh('git add committed.txt && git commit --quiet --message "Begin the export"');

    write('staged.txt', 'staged\n');
    sh('git add staged.txt');
    write('README.md', 'unstaged\n');
    write('untracked.txt', 'untracked\n');

    mark('implementing');
    if (data.implement === 'asks') return ask(data.questions);
    if (data.implement === 'fails') return { outcome: 'fail', message: 'The disk is full.' };
    if (data.implement === 'meets a limit') {
      const resetsAt = new Date(Date.now() + 3_600_000).toISOString();
      return { outcome: 'fail', cause: 'usage_limit', message: 'Used up.', resetsAt };
    }
    if (data.implement === 'waits') await waitFor('finish');

    for (const [path, text] of Object.entries(data.proof?.files ?? {})) write(path, text);
    return accept({ demos: data.proof?.demos });
  }

  if (step === 'pr-review' && data.finding && turn === 1) {
    return accept({ findings: [{ path: 'committed.txt', line: 1, body: 'It needs a test.' }] });
  }
  if (step === 'pr-remediate') write(`fix-${turn}.txt`, 'fixed\n');

  return accept();
}
