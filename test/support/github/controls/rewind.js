import { cpSync, rmSync } from 'node:fs';
import { scratchFolder } from '../../scratch.js';

export function rewindControls(site, repository) {
  const { folder } = repository.bare;

  return {
    /** Gives the function that goes back to this moment. */
    save() {
      const undo = remember(repository, new Set());
      const copy = scratchFolder();
      cpSync(folder, copy, { recursive: true });

      return () => {
        for (const step of undo) step();
        site.renewBudgets();
        rmSync(folder, { recursive: true, maxRetries: 5 });
        cpSync(copy, folder, { recursive: true });
      };
    },
  };
}

/** Objects are restored in place, because the controls and the runs hold on to them. */
function remember(value, seen) {
  const canChange = value && typeof value === 'object' && !ArrayBuffer.isView(value);
  if (!canChange || seen.has(value)) return [];
  seen.add(value);

  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return [() => refill(value, entries), ...entries.flatMap(([, part]) => remember(part, seen))];
}

function refill(value, entries) {
  if (value instanceof Map) {
    value.clear();
    for (const [key, part] of entries) value.set(key, part);
    return;
  }

  if (Array.isArray(value)) value.length = 0;
  for (const key of Object.keys(value)) delete value[key];
  Object.assign(value, Object.fromEntries(entries));
}
