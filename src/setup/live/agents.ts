// One turn of an agent, started as a worker starts it: the built-in one, or the user's with its model.

import { mkdir } from 'node:fs/promises';
import type { TurnResult } from '../../agents/agent.js';
import { hasCli } from '../../agents/registry.js';
import { groom } from '../../core/pipeline/steps.js';
import { Git } from '../../git/git.js';
import { isSandboxed } from '../../settings/sandbox.js';
import type { AgentChoice } from '../../settings/schema.js';
import { createAgent } from '../../worker/agents/create-agent.js';
import { findProgram } from '../../worker/process/find-program.js';
import { redact, secretsIn } from '../../worker/secrets.js';
import { agentsOf, clisOf } from '../agents.js';
import { ok, problem, unchecked, type Verdict } from '../doctor/finding.js';
import type { Project } from '../project.js';
import { inScratch, type Scratch } from '../scratch.js';

const TURN_LIMIT_MS = 10 * 60_000;

const PROMPT = 'This is a test of the connection. Report the word "ready", and do nothing else.';
const SCHEMA = {
  type: 'object',
  properties: { word: { type: 'string' } },
  required: ['word'],
  additionalProperties: false,
};

const builtIn = (script: string): AgentChoice => ({
  agent: 'command',
  run: [process.execPath, '--eval', script],
});

/** Reads its input, writes a file, has git see it, and reports. */
export const WORKING_AGENT = builtIn(`
  const { issue } = JSON.parse(fs.readFileSync(0, 'utf8'));
  fs.writeFileSync('shipper-doctor.txt', issue.title);
  child_process.execSync('git add --force shipper-doctor.txt');
  console.log('{ "word": "ready" }');`);

/** Waits to be stopped. It ends by itself if its job is killed. */
export const WAITING_AGENT = builtIn(`
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || process.exit(), 200);`);

export async function takeTurn(
  { env, tree }: Project,
  choice: AgentChoice,
  { folders, supervision }: Scratch,
  installDir?: string,
): Promise<TurnResult> {
  const { workspace, stateDir, contextDir } = folders;
  for (const path of [workspace, stateDir, contextDir]) await mkdir(path, { recursive: true });

  return createAgent(choice, { env, installDir, checkout: tree.top }).takeTurn({
    ...{ workspace, stateDir, contextDir, supervision },
    step: groom.name,
    attempt: 1,
    withoutShell: true,
    prompt: { whole: PROMPT, next: PROMPT },
    schema: SCHEMA,
    issue: { id: 0, title: 'Try the installation', body: '' },
    rounds: [],
    open: [],
    notes: [],
    timeoutMs: TURN_LIMIT_MS,
  });
}

/** A secret that is not set reaches a job as an empty variable. */
export function checkKeys({ settings, env }: Project): Verdict[] {
  return clisOf(settings).map(({ name, program, credentials, secret }) => {
    const credential = credentials.find((each) => env[each]);
    if (credential) return ok(`${name} gets ${credential}.`);

    return findProgram(program, env.PATH) && !isSandboxed(settings)
      ? unchecked(`${name} gets no key, so it uses the runner's login.`, 'Try it with --model.')
      : problem(
          `${name} gets no key.`,
          `Run \`gh secret set ${secret}\`, and check that the step \`Work\` passes it on.`,
        );
  });
}

/** One turn for each agent that the steps use, in an empty repository so that it stays small. */
export async function probeModels(project: Project, installDir?: string): Promise<Verdict[]> {
  const choices = agentsOf(project.settings).filter(
    ({ agent }, index, all) => hasCli(agent) && all.findIndex((it) => it.agent === agent) === index,
  );
  if (choices.length === 0) {
    return [unchecked('Every step runs a command of your own.', 'Try it on an issue.')];
  }

  const verdicts: Verdict[] = [];
  for (const choice of choices) {
    const result = await inScratch(project, async (scratch) => {
      await new Git(project.tree.top).run(['init', '--quiet', scratch.folders.workspace]);
      return takeTurn(project, { ...choice, mcpServers: {} }, scratch, installDir);
    });
    const { inputTokens, outputTokens } = result.usage;

    verdicts.push(
      problemWith(project, result, "Check the agent's key and its settings under `commands`.") ??
        ok(`The model answered ${choice.agent}, for ${inputTokens + outputTokens} tokens.`),
    );
  }
  return verdicts;
}

export function problemWith({ env, settings }: Project, { end }: TurnResult, fix: string) {
  if (end.kind === 'finished') return undefined;
  if (end.kind === 'stopped') return unchecked('It was interrupted.', 'Try again.');

  const cause = end.kind === 'failed' ? end.message : 'The agent did not finish in time.';
  return problem(redact(cause, secretsIn(env, settings.agentEnv)), fix);
}
