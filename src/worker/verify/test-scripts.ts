// A `package.json` is code and runner configuration in one file. This takes the two apart.

import * as z from 'zod';
import { parseJson } from '../../agents/parse-json.js';

const RUNNER_KEYS = ['jest', 'mocha', 'ava', 'tap', 'c8', 'nyc'];

/** A program that a command line starts, if its name says that it is there to run tests. */
const STARTED =
  /(?:^|[;&|])\s*(?:\w+=\S*\s+)*(?:(?:sh|bash|node|python3?|tsx)\s+)?(?:\.\/)?([\w./-]+)/gm;
const RUNS_TESTS = /(?<![a-z])(tests?|checks?|ci)(?![a-z])[^/]*$|\.sh$/i;

const manifestSchema = z.looseObject({ scripts: z.record(z.string(), z.string()).default({}) });

export type Manifest = z.infer<typeof manifestSchema>;

export function readManifest(text: string | undefined): Manifest | undefined {
  return manifestSchema.safeParse(parseJson(text?.trim() ?? '')).data;
}

/** The scripts that the checks start, directly or through others, in any of these versions. */
export function scriptsOfChecks(checks: string[], versions: Manifest[]): Map<string, string> {
  const scripts = versions.flatMap((manifest) => Object.entries(manifest.scripts));
  const reached = new Map<string, string>();
  const words = new Set(['test', ...checks.flatMap(wordsOf)]);

  // A set's iterator also visits what is added on the way.
  for (const word of words) {
    const isNamed = (name: string) =>
      [word, `pre${word}`, `post${word}`].includes(name) ||
      (/:\*+$/.test(word) && name.startsWith(word.replace(/\*+$/, '')));

    for (const [name, line] of scripts.filter(([each]) => isNamed(each))) {
      reached.set(name, `${reached.get(name) ?? ''}\n${line}`);
      for (const next of wordsOf(line)) words.add(next);
    }
  }
  return reached;
}

/** The files that these command lines run in order to start the tests. */
export function filesOfChecks(lines: string[]): string[] {
  const started = [...lines.join('\n').matchAll(STARTED)].map(([, path = '']) => path);
  return started.filter((path) => RUNS_TESTS.test(path));
}

/** `manifest`, with these scripts and the runners' settings as `other` has them. */
export function withTestPart(manifest: Manifest, other: Manifest, scripts: string[]): Manifest {
  const replaced = <T>(own: Record<string, T>, theirs: Record<string, T>, keys: string[]) =>
    Object.fromEntries([
      ...Object.entries(own).filter(([key]) => !keys.includes(key)),
      ...Object.entries(theirs).filter(([key]) => keys.includes(key)),
    ]);

  return {
    ...replaced(manifest, other, RUNNER_KEYS),
    scripts: replaced(manifest.scripts, other.scripts, scripts),
  };
}

function wordsOf(line: string): string[] {
  return line.split(/[\s;&|"'()]+/).map((word) => word.replace(/^npm:/, ''));
}
