// Each block's Markdown, from the code that is its one source.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { buildProgram } from '../../src/cli/program.js';
import { Terminal } from '../../src/cli/terminal.js';
import { rowOf, toolOf, verbsOn } from '../../src/core/commands/commands.js';
import { LIMIT_DESCRIPTIONS, LIMITS } from '../../src/core/limits.js';
import { listTools } from '../../src/mcp/tools.js';
import { commentCommands, sentence } from '../../src/text/help.js';
import { questionComment } from './question-comment.js';
import { settingsTable } from './settings.js';
import { code, table } from './table.js';

const ROOT = join(import.meta.dirname, '..', '..');

export const BLOCKS = {
  settings: settingsTable,
  'comment-commands': comments,
  cli,
  'action-inputs': actionInputs,
  'mcp-tools': mcpTools,
  limits,
  'question-comment': questionComment,
};

function comments() {
  const rows = commentCommands().map(({ usage, help }) => [code(usage), help]);
  return table(['Command', 'What it does'], rows);
}

/** Only what a terminal has beyond the comments' commands. */
function cli() {
  const inComments = new Map(commentCommands().map(({ usage }) => [usage.split(' ')[1], usage]));
  const commands = commandsOf(buildProgram(new Terminal(ROOT)));

  const rows = commands
    .filter(({ name }) => !inComments.has(name))
    .map(({ name, operands, options, help }) => {
      const usage = ['shipper', name, operands, ...options.map((flags) => `[${flags}]`)];
      return [code(usage.filter(Boolean).join(' ')), help];
    });

  const moreOptions = commands
    .filter(({ name }) => inComments.has(name))
    .flatMap(({ name, options }) =>
      options
        .filter((flags) => !inComments.get(name).includes(flags.split(' ')[0]))
        .map((flags) => code(`${name} ${flags}`)),
    );

  return `${table(['Command', 'What it does'], rows)}\n\nIt also has ${moreOptions.join(', ')}.`;
}

/** The page describes `--wait` and `--no-wait` once, for all commands. */
function commandsOf(parent, prefix = '') {
  return parent.commands.flatMap((command) => {
    const name = prefix + command.name();
    if (command.commands.length > 0) return commandsOf(command, `${name} `);

    return {
      name,
      operands: command.usage().replace('[options]', '').trim(),
      options: command.options.map(({ flags }) => flags).filter((flags) => !/wait$/.test(flags)),
      help: sentence(command.description()),
    };
  });
}

function actionInputs() {
  const { inputs = {}, outputs = {} } = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));

  const inputRows = Object.entries(inputs).map(([name, input]) => {
    const fallback = input.default ? code(input.default) : '';
    return [code(name), input.required && !fallback ? 'Required' : fallback, input.description];
  });
  const outputRows = Object.entries(outputs).map(([name, { description }]) => [
    code(name),
    description,
  ]);

  return `${table(['Input', 'Default', 'Meaning'], inputRows)}\n\n${table(['Output', 'Meaning'], outputRows)}`;
}

/** A tool that is named after a command needs no description of its own. */
function mcpTools() {
  const named = verbsOn('mcp').filter((verb) => !rowOf(verb).tool);

  const tools = listTools({ mirror: true }).map(({ name, description, inputSchema }) => {
    const { properties = {}, required = [] } = inputSchema;
    const inputs = Object.keys(properties).map((key) => (required.includes(key) ? key : `${key}?`));
    const [firstSentence] = description.split(/(?<=\.)\s/);

    return {
      call: code(`${name}(${inputs.join(', ')})`),
      help: named.map(toolOf).includes(name) ? undefined : firstSentence,
    };
  });

  const calls = tools.filter(({ help }) => !help).map(({ call }) => `- ${call}`);
  const rows = tools.filter(({ help }) => help).map(({ call, help }) => [call, help]);

  return `${calls.join('\n')}\n\n${table(['Other tools', 'What they do'], rows)}`;
}

function limits() {
  const rows = Object.entries(LIMITS).map(([name, limit]) => {
    const figure = limit.toLocaleString('en');

    if (name.endsWith('Bytes')) return [LIMIT_DESCRIPTIONS[name], `${limit / 2 ** 20} MB`];
    return [
      LIMIT_DESCRIPTIONS[name],
      name.endsWith('Characters') ? `${figure} characters` : figure,
    ];
  });
  return table(['What', 'At most'], rows);
}
