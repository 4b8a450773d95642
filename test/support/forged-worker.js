// Runs a pipeline's operations in this process. The test takes the worker's place: a claim holds
// the issue until the test hands in an outcome, which can be one that no honest worker would write.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCommand } from '../../src/operations/commands/run-command.js';
import { submitReply } from '../../src/operations/commands/submit-reply.js';
import { wake } from '../../src/operations/commands/wake.js';
import { claim } from '../../src/operations/follow-through/claim.js';
import { followThrough } from '../../src/operations/follow-through/follow-through.js';
import { project } from '../../src/operations/projection/project.js';
import { settle } from '../../src/operations/settle/settle.js';
import { thisSupervisor } from '../../src/worker/local/folders.js';
import { readOutcome } from '../../src/worker/outcome/read.js';
import { unmeasured } from './evidence.js';
import { commitFiles, git, scratchFolder } from './scratch.js';

const ALIVE = { state: 'alive', supervised: true, evidence: 'The test holds it.' };
const ENDED = { state: 'ended', proven: true, evidence: 'The test has ended it.' };

const by = { name: 'maintainer', origin: 'cli' };

/** `issue` is the number of the record that its functions act on. */
export function withForgedWorker(bench, issue = 1) {
  /** `outcomeDir` is given once the worker has ended. */
  async function openContext(outcomeDir) {
    const context = await bench.open();
    const place = thisSupervisor(context.repository.gitDir);

    const runner = {
      async dispatch(id) {
        const claimant = { place };
        await claim(context, id, claimant);
        await (claimant.assignment ? project : followThrough)(context, id);
      },
      inspect: async () => (outcomeDir ? ENDED : ALIVE),
      escalation: () => [],
      collect: () => readOutcome(outcomeDir),
    };
    return Object.assign(context, { runner: async () => runner });
  }

  /** `change(workspace)` makes commits, which go into a bundle. */
  function workOf(holder, change, outcomeDir) {
    const workspace = scratchFolder();
    git(workspace, 'clone', '--quiet', '--shared', bench.github?.bare ?? bench.folder, '.');
    git(workspace, 'config', 'user.name', 'agent');
    git(workspace, 'config', 'user.email', 'agent@example.com');
    git(workspace, 'checkout', '--quiet', '-B', holder.branch ?? 'read', holder.revision);

    change(workspace);
    const bundle = join(outcomeDir, 'work.bundle');
    git(workspace, 'bundle', 'create', '--quiet', bundle, 'HEAD', `^${holder.revision}`);

    const branch = git(workspace, 'branch', '--show-current');
    return { branch, head: git(workspace, 'rev-parse', 'HEAD') };
  }

  /** Ends the worker that holds the issue. `tamper(folder)` comes last, and `fields` go into the outcome. */
  async function finish(report = {}, { files, change, tamper, ...fields } = {}) {
    const { holder, sessions, run, version } = bench.record(issue);
    const session = sessions.at(-1);
    const outcomeDir = scratchFolder();
    const commit = change ?? (files && ((workspace) => commitFiles(workspace, files)));

    const outcome = {
      ...{ format: 1, issue, nonce: holder.nonce, session: session.id, readThrough: version },
      result: { kind: 'report', report: { outcome: 'accept', message: 'Done.', ...report } },
      ...{ attempts: 1, seconds: 1, start: 'fresh', usage: { inputTokens: 0, outputTokens: 0 } },
      work: commit && workOf(holder, commit, outcomeDir),
      receipt: { survivors: [], method: 'the test' },
      ...fields,
    };
    const measures = run.step !== 'ask' && (holder.branch || bench.record(issue).branch);
    if (
      measures &&
      outcome.result.report?.outcome === 'accept' &&
      !('verification' in fields) &&
      !fields.checks
    ) {
      outcome.verification = unmeasured(outcome.work?.head ?? holder.revision);
    }
    writeFileSync(join(outcomeDir, 'outcome.json'), JSON.stringify(outcome));
    tamper?.(outcomeDir);

    const context = await openContext(outcomeDir);
    await settle(context, issue, holder.nonce);
    await followThrough(context, issue);
    return bench.record(issue);
  }

  return {
    ...bench,
    finish,
    openContext,
    async command(verb, more) {
      await runCommand(await openContext(), issue, { command: { verb, ...more }, by });
      return bench.record(issue);
    },
    async say(text) {
      await submitReply(await openContext(), issue, { text, by });
      return bench.record(issue);
    },
    /** What any event does. */
    async wake(id = issue) {
      await wake(await openContext(), id);
      return bench.record(id);
    },
    /** The bodies of the comments on an issue or a pull request, as one text. */
    thread: (on = issue) =>
      bench.github
        .comments(on)
        .map(({ body }) => body)
        .join('\n\n'),
  };
}
