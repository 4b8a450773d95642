// Finds settings under a name that Shipper does not read. Their limits would silently not apply.

import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path/posix';
import { distance } from 'fastest-levenshtein';

const FOLDER = '.shipper';

/** Notepad adds `.txt`, and hides that it did. */
const DATA_FILE = /^(.+?)\.(json[c5]?|ya?ml|toml)(\.txt|\.json)?$/i;

const LOCAL = /[._-]local|local[._-]/i;
const OTHER_NAMES = ['config', 'shipper'];
const TYPOS = 2;

/** The first file that seems to be meant as `file`, and what to do about it. */
export function misnamedSettings(checkout: string, file: string) {
  const inFolder = namesIn(join(checkout, FOLDER));
  const exists = inFolder.includes(basename(file));

  const candidates = [
    ...inFolder.filter(exists ? isNamedSettings : isLikeSettings).map((name) => join(FOLDER, name)),
    ...(inFolder.length === 0 ? outsideFolder(checkout) : []),
  ];
  const path = candidates.find((each) => each !== file && LOCAL.test(each) === LOCAL.test(file));
  if (!path) return undefined;

  const fix =
    exists || !/\.json/i.test(path)
      ? `Move its settings to ${file}, as JSON, and delete it.`
      : `Rename it to ${file}.`;
  return { path, problem: `Shipper does not read a file of that name. ${fix}` };
}

function isNamedSettings(name: string): boolean {
  return stemOf(name) === 'settings';
}

/** Beside the real settings, such a file is more likely a hook's own. */
function isLikeSettings(name: string): boolean {
  return distance(stemOf(name), 'settings') <= TYPOS || OTHER_NAMES.includes(stemOf(name));
}

function stemOf(name: string): string {
  return DATA_FILE.exec(name)?.[1]?.replace(LOCAL, '').toLowerCase() ?? '';
}

/** Such as `.shipper.json`, or the right file in a misspelt folder. */
function outsideFolder(checkout: string): string[] {
  return namesIn(checkout).flatMap((name) => {
    if (!name.startsWith('.')) return [];
    if (/^\.shipper(rc)?$/i.test(DATA_FILE.exec(name)?.[1] ?? '')) return [name];
    if (distance(name.toLowerCase(), FOLDER) > 1) return [];

    return namesIn(join(checkout, name))
      .filter(isLikeSettings)
      .map((each) => join(name, each));
  });
}

function namesIn(folder: string): string[] {
  return statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
}
