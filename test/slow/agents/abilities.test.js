// What the real Claude Code and Codex can do and load in a step, as the scripted model sees it.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startModel } from '../../support/model/model.js';
import { commitFiles, git, scratchFolder, scratchRepository } from '../../support/scratch.js';
import { ACCEPT } from '../../support/work-bench.js';
import { sandboxBench } from '../sandbox/bench.js';

const SERVER = readFileSync('test/support/tiny-mcp-server.js', 'utf8');

const server = (name) => ({ command: 'node', args: ['server.mjs', name, `ran-${name}`] });
const described = (name, words) => `---\nname: ${name}\ndescription: ${words}\n---\nDo it.\n`;

/** Every kind of configuration. Each names its `side`, or leaves a file that does. */
function configuration(side) {
  const hook = { type: 'command', command: `touch ran-${side}-hook` };
  const hooks = { SessionStart: [{ hooks: [hook] }] };
  const { args } = server(`${side}_server`);

  return {
    'server.mjs': SERVER,
    'CLAUDE.md': `${side}-claude\n`,
    'AGENTS.md': `${side}-agents\n`,
    'app/CLAUDE.md': `${side}-nested\n`,
    'app/AGENTS.md': `${side}-nested\n`,
    'app/code.txt': 'The code.\n',
    [`.claude/rules/${side}.md`]: `${side}-rule\n`,
    [`.claude/skills/${side}-skill/SKILL.md`]: described(`${side}-skill`, 'A skill.'),
    [`.agents/skills/${side}-skill/SKILL.md`]: described(`${side}-skill`, 'A skill.'),
    '.claude/agents/helper.md': described('helper', `${side}-subagent`),
    '.codex/agents/helper.toml': `name = "helper"\ndescription = "${side}-subagent"\ndeveloper_instructions = "Help."\n`,
    '.claude/settings.json': { hooks, permissions: { allow: ['Bash'] } },
    '.codex/hooks.json': { hooks },
    '.mcp.json': { mcpServers: { own: server(`${side}_server`) } },
    '.codex/config.toml': `[mcp_servers.own]\ncommand = "node"\nargs = ${JSON.stringify(args)}\n`,
  };
}

/** One step on a branch that has replaced all of that. `script` gets the workspace's path. */
async function runStep(agent, script, { command, settings, env, ...options }) {
  const checkout = scratchRepository(configuration('base'));
  git(checkout, 'switch', '--quiet', '--create', 'shipper/1');
  const revision = commitFiles(checkout, configuration('branch'));

  const model = await startModel();
  const home = scratchFolder();
  const bench = await sandboxBench({
    ...options,
    checkout,
    record: { revision },
    env: { ...model.env, HOME: home, ...env },
    settings: { commands: { default: { agent, ...command } }, ...settings },
  });
  const workspace = join(bench.job.scratchDir, 'workspace');

  model.add(...script(workspace));
  const outcome = await bench.work().finally(() => model.close());
  expect(outcome.result).toMatchObject({ kind: 'report', report: { outcome: 'accept' } });

  const { requests } = model;
  const sent = JSON.stringify(requests.map(({ body }) => body));
  const has = (name) => existsSync(join(workspace, name));
  return { ...bench, ...outcome, revision, home, workspace, requests, sent, has };
}

const REPORT = { report: ACCEPT };
const OF_THE_BRANCH = /branch[-_](claude|agents|nested|rule|subagent|server|hook)|- branch-skill/;

describe.each([
  {
    agent: 'claude',
    guidance: ['base-claude', 'base-agents', 'base-nested', 'base-rule', 'base-subagent'],
    look: (workspace) => ({ tool: 'Read', input: { file_path: `${workspace}/app/code.txt` } }),
    call: (server, tool) => ({ tool: `mcp__${server}__${tool}`, input: {} }),
    write: (workspace, name) => ({
      tool: 'Write',
      input: { file_path: join(workspace, name), content: 'new\n' },
    }),
    background: { tool: 'Bash', input: { command: 'sleep 900', run_in_background: true } },
    effortOf: (body) => body.output_config.effort,
    // The first block is a header for billing.
    prefixOf: ({ tools, system }) => JSON.stringify([tools, system.slice(1)]),
  },
  {
    agent: 'codex',
    guidance: ['base-agents', 'base-nested'],
    look: () => ({ bash: 'cat app/AGENTS.md' }),
    call: (server, tool) => ({ namespace: `mcp__${server}`, tool, input: {} }),
    write: (_, name) => ({ bash: `mkdir -p $(dirname ${name}); echo new > ${name}` }),
    background: { tool: 'exec_command', input: { cmd: 'sleep 900', yield_time_ms: 250 } },
    effortOf: (body) => body.reasoning.effort,
    prefixOf: ({ text, input: [{ tools }, own, added] }) =>
      JSON.stringify([text, tools, own.content, added.content[0]]),
  },
])('$agent', ({ agent, guidance, look, call, write, background, effortOf, prefixOf }) => {
  test("in the sandbox, review runs the code with all of the base's configuration", async () => {
    const step = await runStep(
      agent,
      (workspace) => [
        look(workspace),
        { bash: 'node installed.js; echo new > .npmrc' },
        call('own', 'base_server'),
        call('chosen', 'greet'),
        background,
        REPORT,
      ],
      {
        step: 'pr-review',
        env: { TEAM: 'our team' },
        command: {
          effort: 'low',
          args: ['--model', agent === 'claude' ? 'claude-opus-4-6' : 'gpt-6.3-astra'],
          mcpServers: { chosen: { ...server('greet'), env: { GREETING: 'Hello, ${TEAM}' } } },
        },
        settings: {
          installCommand: `echo 'console.log(6 * 707)' > installed.js`,
          agentEnv: ['TEAM'],
        },
      },
    );

    const seen = [...guidance, 'base-skill', 'base-subagent', '4242'];
    for (const words of [...seen, 'Reply of base_server', 'Reply of greet']) {
      expect(step.sent).toContain(words);
    }
    expect(step.sent).not.toMatch(OF_THE_BRANCH);
    expect(['.npmrc', 'ran-base-hook'].map(step.has)).toEqual([true, true]);
    expect(['ran-branch-hook', 'ran-branch_server'].map(step.has)).toEqual([false, false]);
    expect(step.work).toBeUndefined();

    const [{ body }] = step.requests;
    expect(readFileSync(join(step.workspace, 'ran-greet'), 'utf8')).toBe('Hello, our team');
    expect(effortOf(body)).toBe('low');
    expect(body.model).toBe(step.job.settings.commands.default.args[1]);
  });

  test("without it, groom gets the base's guidance, and nothing runs or writes", async () => {
    const step = await runStep(
      agent,
      (workspace) => [look(workspace), { bash: 'touch scratch' }, REPORT],
      {
        settings: { sandbox: false },
      },
    );

    for (const words of [...guidance, 'base-skill']) expect(step.sent).toContain(words);
    expect(step.sent).not.toMatch(OF_THE_BRANCH);
    expect(git(step.workspace, 'status', '--porcelain', '--ignored')).toBe('');
  });

  test('without it, implement writes any file and the caches, and exactly that is committed', async () => {
    const ordinary = [
      '.agents/new.md',
      '.claude/new.md',
      '.husky/pre-commit',
      '.npmrc',
      '.vscode/a.json',
    ];
    const shell = 'echo more >> AGENTS.md; mkdir -p ~/.npm; touch ~/.npm/package';

    const step = await runStep(
      agent,
      (workspace) => [...ordinary.map((name) => write(workspace, name)), { bash: shell }, REPORT],
      { step: 'implement', settings: { sandbox: false } },
    );
    expect(await step.admit()).toEqual({ admitted: true });

    const changed = git(step.checkout, 'diff', '--name-only', step.revision, step.work.head);
    expect(changed.split('\n')).toEqual([...ordinary, 'AGENTS.md'].sort());
    expect(git(step.checkout, 'show', `${step.work.head}:AGENTS.md`)).toBe('branch-agents\nmore');
    expect(step.sent).not.toMatch(OF_THE_BRANCH);
    expect(existsSync(join(step.home, '.npm/package'))).toBe(true);
  });

  test('with `fullAbilities` groom needs no sandbox, and its instructions outlast compaction', async () => {
    const step = await runStep(
      agent,
      () => [
        { bash: 'touch scratch; echo forgettable' },
        { bash: 'true' },
        { bash: 'true', inputTokens: 5_000_000 },
        { summary: 'All that came before.' },
        { bash: 'cp "$SHIPPER_PROMPT" prompt-again' },
        REPORT,
      ],
      { settings: { sandbox: false, fullAbilities: true } },
    );

    const last = JSON.stringify(step.requests.at(-1).body);
    expect(step.has('scratch')).toBe(true);
    expect(last).toContain('All that came before.');
    expect(last).not.toContain('forgettable');
    for (const words of ['# Groom this issue', '# How to ask and report', 'has been compacted']) {
      expect(last).toContain(words);
    }
    expect(readFileSync(join(step.workspace, 'prompt-again'), 'utf8')).toContain(
      'People want files.',
    );
  });

  test('steps begin their requests alike, say each thing once, and keep only their own fields', async () => {
    const report = { ...ACCEPT, small: true, title: 'A title' };
    const groom = await runStep(agent, () => [{ report }], {});
    const implement = await runStep(agent, () => [REPORT], { step: 'implement' });

    expect(prefixOf(groom.requests[0].body)).toContain('# How to ask and report');
    expect(prefixOf(groom.requests[0].body)).toBe(prefixOf(implement.requests[0].body));
    expect(groom.sent.match(/# Groom this issue|# How to ask and report/g)).toHaveLength(2);
    expect(groom.result.report).toEqual({ ...ACCEPT, small: true });
  });
});
