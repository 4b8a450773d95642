import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { localBridge, startBridge } from '../support/mcp.js';
import { scratchFolder, scratchRepository } from '../support/scratch.js';
import { cleanEnvironment, SHIPPER } from '../support/shipper.js';

async function toolsOf({ client }) {
  const { tools } = await client.listTools();
  return Object.fromEntries(tools.map((tool) => [tool.name, tool]));
}

describe('in local mode', () => {
  let bridge;
  beforeAll(async () => {
    bridge = await localBridge();
    await bridge.newIssue('\nAdd an export\r\n\r\nAs a file.\r\nWith a header.');
  });

  test('publishes strict schemas, and hints that it stays on this machine', async () => {
    const tools = await toolsOf(bridge);

    expect(Object.keys(tools)).toHaveLength(31);
    for (const { inputSchema } of Object.values(tools)) {
      expect(inputSchema).toMatchObject({ type: 'object', additionalProperties: false });
    }
    expect(tools.shipper_answer_question.inputSchema.required).toEqual(['session_id', 'answers']);
    expect(tools.dsh_answer.inputSchema.required).toEqual(['answers']);
    expect(tools.dsh_answer.description).toContain('My recommendation:');

    expect(tools.shipper_answer_question.annotations).toEqual({ openWorldHint: true });
    expect(tools.shipper_force_stop_issue.annotations).toEqual({
      readOnlyHint: false,
      destructiveHint: true,
      idempotentHint: false,
      openWorldHint: false,
    });
  });

  test('takes the first line of a request as the title', async () => {
    const { data, text } = await bridge.call('shipper_get_issue', { issue: 1 });

    expect(data).toMatchObject({ title: 'Add an export', body: 'As a file.\nWith a header.' });
    expect(text).toMatch(/^Resolved issue: S#1: Add an export\nStatus: idle\n/);
    expect((await bridge.call('shipper_list_issues')).data.issues).toMatchObject([
      { issue: 'S#1', stage: 'new' },
    ]);
  });

  test.each([1, '1', 'S#1', ' s#1\n'])('finds the issue %j', async (issue) => {
    expect((await bridge.call('shipper_get_issue', { issue })).data.issue).toBe('S#1');
  });

  test.each([
    ['shipper_get_issue', { issue: 'gh:1' }, 'invalid_reference', /"mirror" is off/],
    ['shipper_get_issue', { issue: 'S#1 (GitHub #1)' }, 'invalid_reference', /"mirror" is off/],
    ['shipper_get_issue', { issue: 'the export' }, 'invalid_reference', /not an issue/],
    ['shipper_groom', { issue: 99 }, 'unknown_issue', /no S#99/],
    ['shipper_groom', {}, 'invalid_input', /issue: expected a number, or a reference/],
    ['shipper_stop', { issue: 1, force: true }, 'invalid_input', /"force".*takes issue\./],
    ['shipper_reset', { issue: 1, target: 'start' }, 'invalid_input', /target: .*"groomed"/],
    ['shipper_merge', { issue: 1 }, 'wrong_stage', /To move it on, use `shipper_ship`/],
    ['shipper_create_issue', { request: ' \n' }, 'invalid_input', /needs a title/],
    ['shipper_note', { issue: 1, text: '' }, 'invalid_input', /empty/],
    ['shipper_retract', { decision: '3' }, 'unknown_decision', /`shipper_decisions`/],
    ['shipper_force_stop_issue', { issue: 1 }, 'unsafe_holder', /`shipper_stop`/],
    ['shipper_answer_question', { answers: {} }, 'invalid_input', /session_id/],
    ['dsh_answer', { run_id: 'run-1-0', answers: [] }, 'invalid_input', /entry in `answers`/],
    ['dsh_wait', { run_ids: ['run-1-0'] }, 'unknown_session', /No run has the id "run-1-0"/],
    ['dsh_wait', { run_ids: ['a'], session_id: 'b' }, 'invalid_input', /not both/],
    ['dsh_status', { run_id: 'a', read: 'plan' }, 'invalid_input', /read: .*"diff"/],
    ['dsh_wait', {}, 'invalid_input', /run_id or session_id/],
    ['dsh_wait', { run_id: 'run-1-0', timeout_seconds: 51 }, 'invalid_input', /timeout_seconds/],
    ['dsh_status', { run_id: 'run-1-0' }, 'unknown_session', /No run has the id "run-1-0"/],
  ])('refuses %s %j with its reason', async (tool, args, code, message) => {
    const result = await bridge.call(tool, args);

    expect(result).toMatchObject({ isError: true, data: { status: 'refused', code } });
    expect(result.text).toMatch(message);
    expect(result.text).not.toContain('/shipper');
  });

  test('answers an unknown tool with a protocol error', async () => {
    await expect(bridge.call('toString')).rejects.toThrow(/No tool is named toString/);
  });

  test('pauses, resumes and unlocks', async () => {
    const issue = 1;

    expect((await bridge.call('shipper_pause', { issue })).data.pause.state).toBe('paused');
    expect((await bridge.call('shipper_groom', { issue })).text).toContain('`shipper_resume`');
    expect((await bridge.call('shipper_resume', { issue })).data.pause.state).toBe('none');
    expect((await bridge.call('shipper_unlock', { issue })).text).toContain('S#1 is unlocked');
    expect(bridge.problems).toEqual([]);
  });

  test('finds the settings from a folder inside the repository', async () => {
    mkdirSync(join(bridge.folder, 'lib'));
    const tools = await toolsOf(await startBridge(join(bridge.folder, 'lib')));

    expect(tools.shipper_groom.annotations.openWorldHint).toBe(false);
  });
});

test.each([
  ['outside a repository', () => scratchFolder(), {}, 'not_a_repository'],
  [
    'with broken settings',
    () => scratchRepository({ '.shipper/settings.json': '{ "mirror": false, "miror": 1 }' }),
    {},
    'invalid_settings',
  ],
  ['with a bad limit', scratchRepository, { SHIPPER_MCP_WAIT_SECONDS: 'soon' }, 'invalid_input'],
])('lists its tools %s, and says what is wrong in each call', async (_, folder, env, code) => {
  const bridge = await startBridge(folder(), env);

  const hints = Object.values(await toolsOf(bridge)).map((tool) => tool.annotations.openWorldHint);
  expect(hints).toEqual(Array(31).fill(true));
  expect(await bridge.call('shipper_inbox')).toMatchObject({ isError: true, data: { code } });
});

test('answers what it was asked before its input ended, and then exits', async () => {
  const request = { jsonrpc: '2.0', id: 1, method: 'tools/call' };
  const { stdout, exitCode } = await execa(process.execPath, [SHIPPER, 'mcp'], {
    cwd: scratchRepository({ '.shipper/settings.json': { mirror: false } }),
    env: cleanEnvironment(),
    extendEnv: false,
    input: `not JSON\n${JSON.stringify({ ...request, params: { name: 'shipper_inbox' } })}\n`,
  });

  expect(exitCode).toBe(0);
  expect(JSON.parse(stdout).result.structuredContent.waiting).toEqual([]);
});
