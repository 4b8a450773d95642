// `shipper checkout` in a real terminal, with the real Claude Code and Codex and the scripted model.

import { readdirSync, readFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { MODEL_KEY, startModel } from '../../support/model/model.js';
import { localPipeline } from '../../support/pipeline.js';
import { scratchFolder, writeFiles } from '../../support/scratch.js';
import { shipperInTerminal } from '../../support/terminal.js';
import { ASK } from '../../support/work-bench.js';

const PATH = resolve('.tools/agents/node_modules/.bin') + delimiter + process.env.PATH;

/** Codex takes an Enter straight after fast typing for part of a paste, unless another key comes first. */
const SUBMIT = ['End', 'Enter'];

let model;
let screen;

afterEach(() => Promise.all([screen?.close(), model.close()]));

/** The person has used both agents in this repository before, and trusts it. */
function usualHome(folder) {
  return {
    '.claude.json': {
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: [MODEL_KEY.slice(-20)] },
      projects: { [folder]: { hasTrustDialogAccepted: true } },
    },
    '.claude/settings.json': { permissions: { defaultMode: 'default' } },
    '.codex/auth.json': { auth_mode: 'apikey', OPENAI_API_KEY: MODEL_KEY },
    '.codex/config.toml': [
      `openai_base_url = "${model.env.OPENAI_BASE_URL}"`,
      'check_for_update_on_startup = false',
      'analytics.enabled = false',
      'features = { apps = false, plugins = false }',
      `projects."${folder}".trust_level = "trusted"`,
    ].join('\n'),
  };
}

/** Each of these would leave a file, if the agent loaded it. */
function projectSettings(marks) {
  const touch = (name) => ({ command: 'touch', args: [join(marks, name)] });
  const hook = { type: 'command', command: `touch ${join(marks, 'hook')}` };

  return {
    '.claude/settings.json': {
      permissions: { allow: ['Bash'] },
      enableAllProjectMcpServers: true,
      hooks: { SessionStart: [{ hooks: [hook] }] },
    },
    '.mcp.json': { mcpServers: { own: touch('server') } },
    '.codex/config.toml': `[mcp_servers.own]\ncommand = "touch"\nargs = ["${join(marks, 'server')}"]`,
  };
}

test.each([
  { agent: 'claude', asks: 'Do you want to proceed?' },
  { agent: 'codex', asks: 'Would you like to run', greeting: 'Open restricted' },
])(
  '$agent goes on with the conversation, and asks before it acts',
  async ({ agent, asks, greeting }) => {
    const marks = scratchFolder();
    const replies = [
      { bash: 'echo begun > feature' },
      { report: ASK },
      { bash: `touch ${marks}/command` },
    ];

    // An agent also asks the model for a title, outside the conversation.
    const isConversation = ({ text }) => text.includes('Implement the change');
    const requests = () => model.requests.filter(isConversation);
    model = await startModel(
      (request) => (isConversation(request) && replies.shift()) || { text: 'Export' },
    );

    const { folder, shipper } = await localPipeline({
      at: 'planned',
      settings: { commands: { default: { agent } } },
      env: { PATH, ...model.env, DISABLE_AUTOUPDATER: '1' },
    });
    expect((await shipper.json('advance', 1)).status).toBe('awaiting_answer');

    const { worktree } = await shipper.json('checkout', 1);
    writeFiles(worktree, projectSettings(marks));
    writeFiles(shipper.env.HOME, usualHome(folder));

    screen = await shipperInTerminal({ cwd: folder, env: shipper.env }, ['checkout', '1']);

    if (greeting) await screen.on(greeting, 'Enter');
    await screen.see('Implement the change');
    expect(requests()).toHaveLength(2);

    await screen.on('Implement the change', 'Carry on');
    await screen.on('Carry on', ...SUBMIT);
    await screen.see(asks);

    expect(requests().at(-1).text).toMatch(/Implement the change.*echo begun.*Carry on/s);
    expect(readFileSync(join(worktree, 'feature'), 'utf8')).toBe('begun\n');
    expect(readdirSync(marks)).toEqual([]);

    await screen.on(asks, 'Escape');
    await screen.on('nterrupted', '/exit');
    await screen.on('/exit', ...SUBMIT);
    expect(await screen.see('exit 0')).toMatch(/still checked out in:.*shipper resume 1/s);
  },
);
