import type { clisOf } from '../agents.js';
import { keyVerdict } from '../doctor/actions.js';
import { keyFix } from '../fixes.js';
import { WORKFLOWS } from '../layout.js';
import { storeSecret } from './secrets.js';
import type { Installation, Step } from './step.js';

type Cli = ReturnType<typeof clisOf>[number];

export function storeModelKey(cli: Cli): Step {
  return async (installation) => {
    const { person, project, repository } = installation;

    const stored = await installation.secrets();
    if (!stored) return `Your token cannot see the secrets. If it has none yet: ${keyFix(cli)}`;

    const workflow = project.tree.read(`${WORKFLOWS}/${project.settings.workflow}`) ?? '';
    if (keyVerdict(cli, stored, workflow).status !== 'problem') return undefined;

    const explanation =
      `${cli.name} needs a key. It becomes an Actions secret of ${repository.full_name}, so anyone ` +
      'who can change a workflow there can use it, and you pay for what Shipper spends.';
    const key =
      (await person.agrees(explanation, `Store the key for ${cli.name}?`)) &&
      (await askForKey(installation, cli));
    if (!key) return keyFix(cli);

    await storeSecret(installation, key.name, key.value);
    person.tell(`Stored the secret ${key.name}.`);
    return undefined;
  };
}

/** Undefined if they give none. */
async function askForKey({ person, project: { env } }: Installation, { secrets }: Cli) {
  const inShell = secrets.filter((name) => env[name]?.trim());
  const sources = new Map<string, { name: string; value?: string }>([
    ...inShell.map((name) => [`${name}, from this shell`, { name, value: env[name] }] as const),
    ...secrets.map((name) => [`${name}, which I will paste`, { name }] as const),
  ]);

  const [only = ''] = sources.keys();
  const source = sources.get(
    sources.size > 1 ? await person.pick('Which key?', [...sources.keys()]) : only,
  );
  if (!source) return undefined;

  const value = (source.value ?? (await person.secret(`Paste ${source.name}`))).trim();
  return value ? { name: source.name, value } : undefined;
}
