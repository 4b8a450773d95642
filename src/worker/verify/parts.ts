// Undoes each changed part of the code in turn, to find those that no test notices.

import type { Verification } from '../../core/verification/verification.js';
import { type ChangedFile, type CodeChange, type Hunk, hunksOf, isSubmodule } from './change.js';
import type { Checkout } from './checkout.js';
import type { RunOptions } from './runs.js';
import type { Site } from './site.js';
import type { Trials } from './trials.js';

const TIME_LIMIT_MS = 120_000;
const MAX_FILES = 100;

/** Types, data, settings and what is not the product, which tests seldom notice and need not. */
const NOT_LOGIC = [
  /\.(d\.[cm]?ts|pyi|json|ya?ml|toml|lock|cfg|ini|txt|xml|svg|css)$|\.config\.\w+$/,
  /(^|\/)(\.|[^./]*$)/,
  /^(examples?|bench(marks?)?|docs?)\//,
];
const NO_EFFECT = /^\s*($|\/\/|\/\*|\*( |\/|$)|#( |$)|import |from \S+ import )/;

interface Part {
  file: ChangedFile;
  line: number;
  lines: number;
  /** The file without this part. Undefined if the part is the whole of a new file. */
  undone?: () => Buffer;
}

export async function findUnnoticedParts(
  site: Site,
  trials: Trials,
  { checkout, change }: { checkout: Checkout; change: CodeChange },
): Promise<Verification['parts']> {
  const { own, changedTests: selection } = trials;
  if (!selection) return undefined;

  // The verdict itself is about the only part.
  const parts = await partsOf(checkout, change);
  if (parts.length < 2) return undefined;

  site.log(`Undoing each of ${parts.length} changed parts, to see whether a test notices.`);
  const deadline = performance.now() + TIME_LIMIT_MS;
  const hangsAfterMs = Math.max(...own.checks.map(({ seconds }) => seconds)) * 3000 + 10_000;

  /** Undefined if the time ran out. */
  async function isNoticed(commit: string, options: RunOptions): Promise<boolean | undefined> {
    for (const check of own.testChecks) {
      const timeoutMs = Math.ceil(Math.min(hangsAfterMs, deadline - performance.now()));
      if (timeoutMs <= 0) return undefined;

      const quietly = { ...options, checks: [check], timeoutMs, isQuiet: true, isExact: true };
      const run = await trials.run(checkout, commit, quietly);
      if (performance.now() >= deadline) return undefined;

      const misses = own.passing.some(
        (test) => run.covers(test) && run.find(test)?.status !== 'passed',
      );
      if (misses || (own.of(check)?.ok && !run.ok)) return true;
    }
    return false;
  }

  const unnoticed: Part[] = [];
  let tried = 0;

  for (const part of parts) {
    const { name, from, to } = part.file;
    const content = part.undone ? { ...to, id: await checkout.store(part.undone()) } : from;
    const commit = await checkout.commitWith([{ name, to: content }]);

    // The changed tests are the likeliest to notice, and the quickest to ask.
    let noticed = await isNoticed(commit, { selection });
    if (noticed === false && selection.others.length > 0) noticed = await isNoticed(commit, {});
    if (noticed === undefined) break;

    tried += 1;
    if (!noticed) unnoticed.push(part);
  }

  // Then the tests run what the install built, or show nothing at all. The verdict says which.
  if (unnoticed.length === tried) return undefined;

  const places = unnoticed.map(({ file, line, lines }) => ({ path: file.path, line, lines }));
  return { total: parts.length, tried, unnoticed: places };
}

async function partsOf({ workspace }: Checkout, { files }: CodeChange): Promise<Part[]> {
  const logic = files.filter(
    (file) =>
      file.kind === 'code' &&
      file.lines &&
      !file.isMoved &&
      !isSubmodule(file) &&
      !NOT_LOGIC.some((pattern) => pattern.test(file.path)),
  );
  if (logic.length > MAX_FILES) return [];

  const parts: Part[] = [];
  for (const file of logic) {
    if (file.status === 'A') parts.push({ file, line: 1, lines: file.lines?.added ?? 0 });
    if (file.status !== 'M') continue;

    const { after, hunks } = await hunksOf(workspace.git, file);
    parts.push(...hunks.filter(hasEffect).map((hunk) => partOf(file, after, hunk)));
  }
  return parts;
}

function hasEffect(hunk: Hunk): boolean {
  const codeOf = (lines: string[]) => lines.filter((line) => !NO_EFFECT.test(line)).join('\n');
  return codeOf(hunk.old.lines) !== codeOf(hunk.new.lines);
}

function partOf(file: ChangedFile, after: string[], hunk: Hunk): Part {
  const { start, lines } = hunk.new;
  const rest = () => [
    ...after.slice(0, start),
    ...hunk.old.lines,
    ...after.slice(start + lines.length),
  ];

  return {
    file,
    line: start + 1,
    lines: lines.length,
    undone: () => Buffer.from(rest().join('\n'), 'latin1'),
  };
}
