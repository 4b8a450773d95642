import { writeFile } from 'node:fs/promises';
import type { IssueRecord } from '../../core/record/record.js';
import { isAncestor } from '../../git/ancestry.js';
import type { Compared } from '../../text/mcp/page.js';
import type { Clone } from '../wiring/open-clone.js';
import { fetchWork } from './fetch-work.js';

/** What the issue changes since it left its base. `diff-tree` runs no program of the user's. */
export async function writeDiff(
  clone: Clone,
  record: IssueRecord,
  file: string,
): Promise<Compared> {
  const { git } = clone.repository;
  const { base, tip, kept } = await fetchWork(clone, record);

  // Kept work from before someone's push lacks their commits, so the branch says more.
  const withKeptWork = !!kept && (!tip || (await isAncestor(git, tip, kept.revision)));
  const commit = withKeptWork ? kept.revision : tip;

  if (commit) {
    const from = (await git.ask(['merge-base', base.tip, commit])) ?? base.tip;
    await git.run(['diff-tree', '-p', '--find-renames', `--output=${file}`, from, commit]);
  } else {
    await writeFile(file, '');
  }
  return { base: base.name, commit, withKeptWork };
}
