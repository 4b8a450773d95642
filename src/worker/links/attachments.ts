// Puts attached pictures and files where the agent can open them. Each is fetched once for a step.

import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LIMITS } from '../../core/limits.js';
import type { Pages } from '../../core/ports/pages.js';
import { messageOf } from '../../core/refusal.js';
import type { Links } from '../../text/page/links.js';
import { LEFT_OUT, type Attached, type LeftOut } from '../../text/prompt/linked.js';
import { unlessSlow } from '../optional.js';
import type { StepContext } from '../step-context.js';

type Entry = Attached['files'][number] | LeftOut;

export class Attachments {
  private readonly fetched = new Map<string, Promise<Entry>>();

  constructor(private readonly context: StepContext) {}

  async fetch(addresses: Links['addresses']): Promise<Attached> {
    const { job, record } = this.context;
    const pages = job.tracker?.pages;
    const numbers = new Set([record.id, record.pullRequest?.number ?? record.id]);
    const download = pages?.downloader([...numbers]);
    const entries = new Map<string, Entry | Promise<Entry>>();

    for (const { url, isPicture } of addresses) {
      if (download && pages?.isAttachment(url)) {
        if (!this.fetched.has(url) && this.fetched.size < LIMITS.attachments) {
          this.fetched.set(url, this.save(url, this.fetched.size + 1, download));
        }
        entries.set(url, this.fetched.get(url) ?? { name: url, reason: LEFT_OUT.tooManyFiles });
      } else if (isPicture) {
        entries.set(url, { name: url, reason: LEFT_OUT.notOnGitHub });
      }
    }

    const all = await Promise.all([...entries.values()].map(async (entry) => entry));
    return {
      files: all.filter((entry) => 'path' in entry),
      leftOut: all.filter((entry) => 'reason' in entry),
    };
  }

  private async save(url: string, number: number, download: ReturnType<Pages['downloader']>) {
    const { context } = this;
    const folder = join(context.folders.contextDir, 'attachments');

    try {
      const { name, bytes } = await unlessSlow(context, (signal) => download(url, signal));

      // With its number, no name is one that an agent would load by itself, such as AGENTS.md.
      const path = join(folder, `${number}-${name}`);
      await mkdir(folder, { recursive: true });
      await writeFile(path, bytes);
      return { url, path };
    } catch (error) {
      context.watcher.throwIfStopped();
      context.log(
        `Going on without the attachment ${url.replace(/\?.*/, '')}: ${messageOf(error)}`,
      );
      return { name: url, reason: messageOf(error) };
    }
  }
}
