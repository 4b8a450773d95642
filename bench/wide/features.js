// One issue's life, as the commands that each interface has for it.

import { DUPLICATE, ISSUE, many } from './repository.js';

/** A command that is spelt alike everywhere. `words` go into the tool's argument `field`. */
function command(verb, { issue = ISSUE, words, field = 'words', waits = true, ...rest } = {}) {
  const said = words ? [words] : [];
  const input = { issue, ...(words && { [field]: words }), ...(waits && { wait: false }) };

  return {
    name: verb,
    comment: [issue, ['/shipper', verb, ...said].join(' ')],
    cli: [verb, issue, ...said],
    mcp: [`shipper_${verb}`, input],
    ...rest,
  };
}

/**
 * Each begins where the comment of the one before it has led, with all the jobs that this started.
 * `stage` is where that must be. One that `isAside` is undone.
 */
export function* featuresOf(repository) {
  yield* lifeOfIssue(repository);
  yield* lifeOfDuplicate(repository);
}

function* lifeOfIssue({ actions, github, sizes, text }) {
  const issue = ISSUE;

  yield command('close', { words: text, waits: false, isAside: true, stage: 'closed' });
  yield command('ship', { stage: 'new' });

  yield { ...command('status'), mcp: ['shipper_get_issue', { issue }] };
  yield { name: 'the list of issues', cli: ['status'], mcp: ['shipper_list_issues', {}] };
  yield { name: 'inbox', cli: ['inbox'], mcp: ['shipper_inbox', {}] };
  yield command('note', { words: text, field: 'text', isAside: true });
  yield command('pause', { waits: false, isAside: true });
  yield command('stop', { waits: false, isAside: true });

  const reply = many(sizes.questions, (n) => `${n + 1}. B`).join('\n');
  const takeOver = { name: 'shipper_groom', arguments: { issue, wait: false } };
  const answers = many(sizes.questions, (n) => ({ id: String(n), choose: [2] }));
  yield {
    ...{ name: 'answer', stage: 'ready', comment: [issue, reply], cli: ['answer', issue, reply] },
    mcp: ['dsh_answer', { run_id: actions.record(issue).run.id, answers }, takeOver],
  };

  yield command('ask', { words: text, field: 'text', stage: 'ready' });
  yield command('verify', { stage: 'ready' });
  yield command('review', { stage: 'ready' });

  const comments = many(sizes.threads, (n) => {
    return { path: `export/${n}.js`, line: 1, body: `Please rename this, in case ${n}.` };
  });
  github.review(github.pulls()[0].number, { event: 'COMMENT', comments });
  yield command('fix', { stage: 'ready' });

  yield { name: 'logs', cli: ['logs', issue], mcp: ['dsh_status', { issue, log: 'implement' }] };
  yield { name: 'decisions', cli: ['decisions'], mcp: ['shipper_decisions', {}] };
  yield { name: "an issue's report", cli: ['report', issue] };
  yield { name: "the backlog's report", cli: ['report'] };

  yield command('merge', { stage: 'merged' });
  yield command('revert', { stage: 'ready' });
}

/** A standing order takes it up, its first turn fails, and the next proposes to close it. */
function* lifeOfDuplicate({ actions, github, text, turnTriageOn }) {
  turnTriageOn();
  const { number: issue } = github.openIssue({ title: DUPLICATE, body: text });
  const opened = github.payloads.issues(issue, { action: 'opened' });

  yield { name: 'a standing order', event: [issue, 'issues', opened], stage: 'new' };

  yield command('retry', { issue, stage: 'new' });

  const takeOver = { name: 'shipper_groom', arguments: { issue, wait: false } };
  const yes = { run_id: actions.record(issue).run.id, answers: [{ id: '0', choose: [1] }] };
  yield {
    ...{ name: 'a yes to an ending', stage: 'closed', comment: [issue, 'yes'] },
    ...{ cli: ['answer', issue, 'yes'], mcp: ['dsh_answer', yes, takeOver] },
  };
}
