// Works out which of the bundle's chunks the Action can load, by following its dynamic imports.

const ACTION_ENTRY = /function runAction\([^]*?\.then\(/;
const LOADS_CHUNK = /_require__\.e\((?:\/\*[^]*?\*\/)?\s*(\d+)\)/g;

export function chunksNotInAction(entry, assets) {
  const loadedBy = (source) =>
    [...String(source).matchAll(LOADS_CHUNK)].map(([, id]) => `${id}.index.js`);

  const reached = new Set(loadedBy(ACTION_ENTRY.exec(entry)?.[0]));
  if (reached.size === 0) {
    throw new Error('Cannot find the import in `runAction`. Correct ACTION_ENTRY.');
  }

  // A set's loop also visits what is added to it on the way.
  for (const name of reached) {
    for (const next of loadedBy(assets[name].source)) reached.add(next);
  }
  return Object.keys(assets).filter((name) => name.endsWith('.index.js') && !reached.has(name));
}
