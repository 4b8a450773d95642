// What an agent does, as events of the session. Agents name their tools' fields in a few ways.

import type { Activity } from '../../agents/agent.js';
import type { SessionEvent } from '../../text/session/events.js';

const PATHS = ['file_path', 'filePath', 'notebook_path', 'path'];
const BEFORE = ['old_string', 'oldString', 'old_str'];
const AFTER = ['new_string', 'newString', 'new_str', 'new_source', 'content', 'file_text'];

/** The fields of a tool's input that say what it works on. The first that is there is shown. */
const SUBJECTS = ['command', 'pattern', ...PATHS, 'url', 'query', 'description'];

export function eventsOf(activity: Activity): SessionEvent[] {
  if (typeof activity === 'string') return activity ? [{ type: 'words', text: activity }] : [];
  if ('prompt' in activity) return [{ type: 'prompt', text: activity.prompt }];
  if ('edit' in activity) return [{ type: 'edit', id: activity.id, ...activity.edit }];

  if ('result' in activity) {
    const { id, result, failed } = activity;
    return [{ type: 'result', id, text: result, failed }];
  }

  const { id, tool, input = '' } = activity;
  const subject =
    typeof input === 'string' ? input : (fieldOf(input, SUBJECTS) ?? JSON.stringify(input));
  const isCommand = activity.isCommand ?? fieldOf(input, ['command']) !== undefined;
  const call = { type: 'call', id, tool, subject, ...(isCommand && { isCommand }) } as const;

  const [path, before, after] = [PATHS, BEFORE, AFTER].map((names) => fieldOf(input, names));
  const isEdit = path !== undefined && after !== undefined;
  return isEdit ? [call, { type: 'edit', id, path, before, after }] : [call];
}

function fieldOf(input: unknown, names: string[]): string | undefined {
  const fields: Record<string, unknown> = typeof input === 'object' ? { ...input } : {};
  return names.map((name) => fields[name]).find((value) => typeof value === 'string');
}
