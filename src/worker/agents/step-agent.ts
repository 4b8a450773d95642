// A step's agent, with what it may do and load in that step. docs/agents.md gives the reasons.

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { TurnResult } from '../../agents/agent.js';
import { baseFilesSection } from '../../text/prompt/base-files.js';
import type { Briefing } from '../../text/prompt/briefing.js';
import { paragraphs } from '../../text/prompt/layout.js';
import type { StepContext } from '../step-context.js';
import { restoreBranchFiles, showBaseFiles } from '../workspace/base-files.js';
import type { Workspace } from '../workspace/workspace.js';
import { cacheableParts } from './cacheable.js';
import type { Agent, SupervisedTurn } from './create-agent.js';

export class StepAgent {
  /** It has edited the base's version of a file, in lines that the branch has changed too. */
  hasCausedConflicts = false;

  constructor(
    private readonly agent: Agent,
    private readonly context: StepContext,
    private readonly workspace: Workspace,
    private readonly briefing: Briefing,
  ) {}

  async takeTurn(turn: SupervisedTurn): Promise<TurnResult> {
    const { fullAbilities } = this.briefing;
    const promptFile = join(turn.contextDir, 'prompt.md');

    try {
      const notice = baseFilesSection(await this.showBaseFiles(fullAbilities));
      const whole = paragraphs(turn.prompt.whole, notice);
      const prompt = { whole, next: paragraphs(turn.prompt.next, notice) };
      const cacheable = cacheableParts(turn.step, whole, this.briefing);

      await writeFile(promptFile, whole);
      return await this.agent.takeTurn({ ...turn, prompt, promptFile, cacheable, fullAbilities });
    } finally {
      if (await restoreBranchFiles(this.workspace)) this.hasCausedConflicts = true;
    }
  }

  private async showBaseFiles(fullAbilities: boolean): Promise<string[]> {
    const { cli } = this.agent;
    const { record, holder } = this.context;

    // A fork's workspace has none of these files: even the base's could import the fork's.
    if (!cli || record.contribution?.fork) return [];

    return showBaseFiles(this.workspace, holder.base.revision, {
      fromBase: cli.repositoryPaths,
      leftOut: fullAbilities ? [] : (cli.repositorySettings ?? []),
    });
  }
}
