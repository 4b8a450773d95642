// Each block's Markdown, from the code that is its one source.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { buildProgram } from '../../src/cli/program.js';
import { Terminal } from '../../src/cli/terminal.js';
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

function cli() {
  return table(
    ['Command', 'What it does', 'Options'],
    commandRows(buildProgram(new Terminal(ROOT)), 'shipper'),
  );
}

function commandRows(parent, prefix) {
  return parent.commands.flatMap((command) => {
    const name = `${prefix} ${command.name()}`;
    if (command.commands.length > 0) return commandRows(command, name);

    const use = `${name} ${command.usage().replace('[options]', '').trim()}`.trim();
    const options = command.options.map(({ flags, argChoices }) =>
      code(argChoices?.length <= 3 ? flags.replace(/<.*>/, argChoices.join('|')) : flags),
    );
    return [[code(use), sentence(command.description()), options.join(', ')]];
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

function mcpTools() {
  const rows = listTools({ mirror: true }).map(({ name, description, inputSchema }) => {
    const { properties = {}, required = [] } = inputSchema;
    const inputs = Object.keys(properties).map((key) =>
      code(required.includes(key) ? key : `${key}?`),
    );
    const [firstSentence] = description.split(/(?<=\.)\s/);

    return [code(name), inputs.join(', '), firstSentence];
  });
  return table(['Tool', 'Arguments', 'What it does'], rows);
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
