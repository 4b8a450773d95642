import { buildProgram } from '../../src/cli/program.js';
import { Terminal } from '../../src/cli/terminal.js';
import { argumentsOf, COMMANDS, toolOf, verbsOn } from '../../src/core/commands/commands.js';
import { callTool } from '../../src/mcp/call-tool.js';
import { handlerFor } from '../../src/mcp/handlers.js';
import { isOwnTool, listTools } from '../../src/mcp/tools.js';
import { OPERATIONS } from '../../src/operations/record/apply-command.js';
import { helpText } from '../../src/text/help.js';
import { readCommandLine } from '../../src/text/reply/command-line.js';
import { forMcp, forTerminal } from '../../src/text/respell.js';
import { localIssue } from '../support/local-issue.js';
import { INSTALLATION } from '../support/shipper.js';

const SAMPLES = { stage: 'planned', decision: '3', words: 'Keep it' };

const readLine = (text) => readCommandLine({ kind: 'prose', text });
const requiredOf = (verb) => argumentsOf(verb).filter(({ required }) => required);
const toolNames = () => listTools({ mirror: false }).map(({ name }) => name);

describe('every row is reachable on each surface that it names', () => {
  test.each(verbsOn('comment'))('/shipper %s', (verb) => {
    const words = requiredOf(verb).map(({ kind }) => SAMPLES[kind]);

    const { kind, command } = readLine(['/shipper', verb, ...words].join(' '));
    expect(command?.verb ?? kind).toBe(verb);
  });

  test.each(verbsOn('cli'))('shipper %s', async (verb) => {
    const terminal = new Terminal(INSTALLATION);
    terminal.openIssue = (reference) => Promise.reject(new Error(`Opened issue ${reference}`));

    const args = requiredOf(verb).flatMap(({ kind, option }) =>
      option ? [`--${option}`, SAMPLES[kind]] : [SAMPLES[kind]],
    );
    const running = buildProgram(terminal).parseAsync([verb, '42', ...args], { from: 'user' });

    await expect(running).rejects.toThrow('Opened issue 42');
  });

  test.each(verbsOn('mcp'))('the tool for %s is listed', (verb) => {
    expect(toolNames()).toContain(toolOf(verb));
  });

  test.each(verbsOn('mcp').filter((verb) => !isOwnTool(toolOf(verb))))(
    'the tool for %s takes the arguments of its row',
    (verb) => {
      const args = requiredOf(verb).map(({ key, input = key, kind }) => [input, SAMPLES[kind]]);
      const handler = handlerFor(toolOf(verb), { issue: 42, ...Object.fromEntries(args) });

      expect(handler).toBeInstanceOf(Function);
    },
  );
});

describe('a new command is one row and its operation', () => {
  const RESPONSE = 'Rehearsed up to planned, quickly.';
  let folder, shipper;

  beforeAll(async () => {
    COMMANDS.rehearse = {
      help: 'pretend to run the steps',
      arguments: {
        until: { kind: 'stage', option: 'until', help: 'the last stage' },
        quick: { kind: 'flag', option: 'quick', help: 'hurry' },
      },
      surfaces: ['comment', 'cli', 'mcp'],
      group: 'look',
      effect: 'reads',
    };
    OPERATIONS.rehearse = (_, { command: { until, quick } }) => ({
      text: `Rehearsed up to ${until}, ${quick ? 'quickly' : 'slowly'}.`,
      needsComment: true,
    });

    ({ folder, shipper } = await localIssue());
  });

  afterAll(() => {
    delete COMMANDS.rehearse;
    delete OPERATIONS.rehearse;
  });

  test('a comment can give it, and gets advice on a mistake', () => {
    expect(readLine('/shipper rehearse --until planned --quick').command).toEqual({
      verb: 'rehearse',
      until: 'planned',
      quick: true,
    });
    expect(readLine('/shipper rehearse --until plan').reason).toContain('rehearse planned`');
    expect(readLine('/shipper reherse').reason).toContain('Did you mean `/shipper rehearse`?');
  });

  test('the CLI runs it', async () => {
    const printed = [];
    const terminal = new Terminal(INSTALLATION);
    terminal.cwd = folder;
    terminal.print = (text) => printed.push(text);

    const args = ['rehearse', '1', '--until', 'planned', '--quick'];
    await buildProgram(terminal).parseAsync(args, { from: 'user' });

    expect(printed).toEqual([RESPONSE]);
  });

  test('MCP lists it and runs it', async () => {
    const { signal } = new AbortController();
    const result = await callTool(
      { cwd: folder, env: shipper.env, root: INSTALLATION },
      {
        name: 'shipper_rehearse',
        args: { issue: 1, until: 'planned', quick: true },
        extra: { signal },
        receivedAt: performance.now(),
        disconnect: signal,
      },
    );

    expect(toolNames()).toContain('shipper_rehearse');
    expect(result.content[0].text).toContain(RESPONSE);
  });

  test('help lists it, and messages spell it for each surface', () => {
    const message = '`/shipper rehearse --until planned`';

    expect(helpText()).toContain(
      '`/shipper rehearse [until] [--quick]`: Pretend to run the steps.',
    );
    expect(forTerminal(message, 7)).toBe('`shipper rehearse 7 --until planned`');
    expect(forMcp(message, 7)).toBe('`shipper_rehearse` with until "planned"');
  });
});
