import { readFileSync } from 'node:fs';
import * as z from 'zod';

const eventSchema = z.object({ inputs: z.object({ command: z.string() }) });

/** What follows the word `doctor`, if that is the command that this run was dispatched with. */
export function doctorOptions(env: NodeJS.ProcessEnv): string | undefined {
  if (env.GITHUB_EVENT_NAME !== 'workflow_dispatch' || !env.GITHUB_EVENT_PATH) return undefined;

  const event = eventSchema.safeParse(JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, 'utf8'))).data;
  return /^\s*(?:\/?shipper\s+)?doctor(\s[^]*|)$/i.exec(event?.inputs.command ?? '')?.[1];
}
