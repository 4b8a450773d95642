// Reads the issues and pull requests that people point to. Each is read once for a step.

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LIMITS } from '../../core/limits.js';
import { isFinal } from '../../core/pipeline/stages.js';
import type { LinkedIssue } from '../../core/ports/pages.js';
import type { IssueRecord } from '../../core/record/record.js';
import type { Links } from '../../text/page/links.js';
import { LEFT_OUT, type Linked, linkedFile, visibleIssue } from '../../text/prompt/linked.js';
import { optional } from '../optional.js';
import type { StepContext } from '../step-context.js';

export class LinkedIssues {
  /** The issue, or why it is left out. */
  private readonly known = new Map<number, LinkedIssue | string>();

  constructor(
    private readonly context: StepContext,
    private readonly others: IssueRecord[],
  ) {}

  async read(links: (Links & { isNew: boolean })[]): Promise<Linked> {
    const { record, folders } = this.context;
    const own = [record.id, record.pullRequest?.number];
    const numbers = [...new Set(links.flatMap(({ issues }) => issues))].filter(
      (number) => !own.includes(number),
    );

    const unknown = numbers.filter((number) => !this.known.has(number));
    await this.learn(unknown.slice(0, LIMITS.linkedIssues - this.known.size));

    const linked: Linked = { issues: [], leftOut: [], file: join(folders.contextDir, 'linked.md') };
    const fresh = new Set(links.flatMap(({ issues, isNew }) => (isNew ? issues : [])));

    for (const number of numbers) {
      const found = this.known.get(number) ?? LEFT_OUT.tooManyIssues;
      if (typeof found === 'string') linked.leftOut.push({ name: `#${number}`, reason: found });
      else linked.issues.push({ ...found, isNew: fresh.has(number) });
    }
    for (const name of new Set(links.flatMap(({ elsewhere }) => elsewhere))) {
      linked.leftOut.push({ name, reason: LEFT_OUT.otherRepository });
    }

    if (linked.issues.length > 0) await writeFile(linked.file, linkedFile(linked.issues));
    return linked;
  }

  private async learn(numbers: number[]): Promise<void> {
    if (numbers.length === 0) return;

    const pages = this.context.job.tracker?.pages;
    const issues = pages
      ? await optional(this.context, 'the linked issues', pages.issues(numbers))
      : this.others.map(localIssue);

    for (const number of numbers) {
      const issue = issues?.find((each) => each.number === number);
      const record = this.others.find(
        ({ id, pullRequest }) => id === number || pullRequest?.number === number,
      );

      if (!issue) this.known.set(number, issues ? LEFT_OUT.missing : LEFT_OUT.unreadable);
      else this.known.set(number, pages ? visibleIssue(issue, record) : issue);
    }
  }
}

function localIssue({ id, title, body, stage }: IssueRecord): LinkedIssue {
  const state = isFinal(stage) ? 'closed' : 'open';
  return { number: id, isPullRequest: false, state, title, body, comments: [] };
}
