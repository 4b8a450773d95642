// Finds and unpacks the conversation that a person goes on with after `shipper checkout`.

import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { AgentDefinition } from '../../agents/agent.js';
import { AGENTS } from '../../agents/registry.js';
import type { IssueRecord } from '../../core/record/record.js';
import { messageOf } from '../../core/refusal.js';
import { conversationToReopen } from '../../core/runs/kept-work.js';
import type { Saved } from '../../core/runs/run.js';
import { agentFor } from '../../settings/schema.js';
import type { Conversation } from '../../text/checkout.js';
import { findCli, type Opening } from '../../worker/checkout/open-agent.js';
import { standsFor } from '../../worker/local/privacy.js';
import { unpackConversation } from '../../worker/outcome/conversation.js';
import { fetchOutcome } from '../wiring/fetch-outcome.js';
import type { Clone } from '../wiring/open-clone.js';

type Site = Clone & { env: NodeJS.ProcessEnv };

/** It is kept with the worktree, so a second checkout still has it once the original has expired. */
export async function findConversation(
  site: Site,
  record: IssueRecord,
  worktree: { folder: string; gitDir: string },
): Promise<Conversation & { opening?: Opening }> {
  const found = conversationToReopen(record);
  if (!found) return { state: 'none' };

  const { step, saved } = found;
  const { agent } = agentFor(site.settings, step);
  const { cli, reopen }: AgentDefinition = AGENTS[agent];
  if (!cli || !reopen) return { state: 'not_interactive', step, agent };

  const about = { step, agent, cli };
  if (!saved) return { state: 'not_saved', ...about };
  if (!findCli(cli, site.env)) return { state: 'not_installed', ...about };

  const { digest, place } = saved;
  const id = uuidOf(digest);
  const stateDir = join(worktree.gitDir, 'conversations', id);

  try {
    if (!existsSync(stateDir) && !(await download(site, record.id, saved, stateDir))) {
      const isElsewhere =
        place.runner === 'local' && !standsFor(place.gitDir, site.repository.gitDir);
      return { state: isElsewhere ? 'elsewhere' : 'expired', ...about };
    }
  } catch (error) {
    return { state: 'unreadable', reason: messageOf(error), ...about };
  }

  const opening = { cli, reopen, stateDir, id, workspace: worktree.folder, env: site.env };
  return { state: 'ready', ...about, opening };
}

/** The same for each checkout of a conversation. A worker chose the digest, so it names no file itself. */
function uuidOf(digest: string): string {
  const hex = createHash('sha256').update(digest).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

async function download(site: Site, id: number, saved: Saved, stateDir: string): Promise<boolean> {
  const sources = { gitDir: site.repository.gitDir, access: () => site.access(), env: site.env };
  const outcomeDir = await fetchOutcome(sources, id, saved);
  if (!outcomeDir) return false;

  const partial = `${stateDir}.partial`;
  await rm(partial, { recursive: true, force: true });
  await mkdir(partial, { recursive: true });

  const problem = await unpackConversation(outcomeDir, saved.digest, partial);
  if (problem) throw new Error(`Its file ${problem}.`);

  await rename(partial, stateDir);
  return true;
}
