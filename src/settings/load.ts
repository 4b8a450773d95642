import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { AGENT_STEPS } from '../core/pipeline/steps.js';
import { messageOf, Refusal } from '../core/refusal.js';
import { decodeText } from './decode.js';
import { explainIssues } from './explain.js';
import { misnamedSettings } from './misnamed.js';
import { agentFor, resolveSettings, type Settings, settingsSchema } from './schema.js';

export const SETTINGS_FILE = '.shipper/settings.json';
export const LOCAL_SETTINGS_FILE = '.shipper/settings.local.json';

type Json = Record<string, unknown>;

/** The settings of a checkout: the shared file, overlaid by the local one. Both are optional. */
export async function loadSettings(checkout: string): Promise<Settings> {
  const shared = await readLayer(checkout, SETTINGS_FILE);
  const local = await readLayer(checkout, LOCAL_SETTINGS_FILE);

  const settings = resolveSettings(overlay(shared, local));
  const conflict = conflictIn(settings);
  if (!conflict) return settings;

  const isShared = conflictIn(resolveSettings(shared)) === conflict;
  throw invalid(isShared ? SETTINGS_FILE : LOCAL_SETTINGS_FILE, conflict);
}

/** When the later of the two files was written on this machine. */
export function settingsSavedAt(checkout: string): string | undefined {
  return [SETTINGS_FILE, LOCAL_SETTINGS_FILE]
    .flatMap((file) => statSync(join(checkout, file), { throwIfNoEntry: false }) ?? [])
    .map(({ mtime }) => mtime.toISOString())
    .sort()
    .at(-1);
}

/** What one file says, checked, and without the defaults. */
export async function readLayer(checkout: string, file: string): Promise<Json> {
  const misnamed = misnamedSettings(checkout, file);
  if (misnamed) throw invalid(misnamed.path, misnamed.problem);

  const text = readText(checkout, file);
  if (!text.trim()) return {};

  const { parseWithComments } = await import('./parse.js');
  const { json, problem } = parseWithComments(text);
  if (problem) throw invalid(file, problem);

  if (!isObject(json)) {
    throw invalid(file, 'it must contain one object, such as { "mirror": false }.');
  }

  const { error } = settingsSchema.safeParse(json, { jitless: true });
  if (!error) return json;

  throw invalid(file, explainIssues(error.issues, json));
}

/** Empty if there is no such file. */
export function readText(checkout: string, file: string): string {
  try {
    return decodeText(readFileSync(join(checkout, file)));
  } catch (error) {
    if (isObject(error) && error.code === 'ENOENT') return '';
    throw invalid(file, messageOf(error));
  }
}

/** Objects merge key by key; a list or a value replaces. */
function overlay(base: Json, over: Json): Json {
  const entries = Object.entries(over).map(([key, value]): [string, unknown] => {
    const under = base[key];
    return [key, isObject(under) && isObject(value) ? overlay(under, value) : value];
  });
  return { ...base, ...Object.fromEntries(entries) };
}

function conflictIn(settings: Settings): string | undefined {
  if (!settings.mirror && settings.runner === 'actions') {
    return '"runner": "actions" needs "mirror": true. Remove one of the two.';
  }

  const unrunnable = AGENT_STEPS.find((step) => {
    const choice = agentFor(settings, step);
    return 'run' in choice && choice.run.length === 0;
  });
  if (!unrunnable) return undefined;

  const key = settings.commands[unrunnable]?.agent ? unrunnable : 'default';
  return `commands.${key}.run: a command agent needs a program, such as ["node", "my-agent.js"].`;
}

function isObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function invalid(file: string, problem: string): Refusal {
  return new Refusal('invalid_settings', `Cannot use ${file}: ${problem}`);
}
