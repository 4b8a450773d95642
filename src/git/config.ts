import type { Git } from './git.js';

export type ConfigEntry = [key: string, value: string];

/** The settings whose keys match, from every place that git reads. Git lowers a key's case. */
export async function readConfig(git: Git, keys: RegExp, file?: string): Promise<ConfigEntry[]> {
  const source = file ? ['--file', file] : [];
  const listing = await git.ask(['config', '-z', ...source, '--get-regexp', keys.source]);

  return (listing?.split('\0') ?? []).filter(Boolean).map((entry) => {
    const [key = '', ...lines] = entry.split('\n');
    return [key, lines.length > 0 ? lines.join('\n') : 'true'];
  });
}

/** Settings as variables, which no file or command line shows. `taken` are in use already. */
export function configVariables(entries: ConfigEntry[], taken = 0): NodeJS.ProcessEnv {
  const variables: NodeJS.ProcessEnv = { GIT_CONFIG_COUNT: String(taken + entries.length) };

  for (const [index, [key, value]] of entries.entries()) {
    variables[`GIT_CONFIG_KEY_${taken + index}`] = key;
    variables[`GIT_CONFIG_VALUE_${taken + index}`] = value;
  }
  return variables;
}
