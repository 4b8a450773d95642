import { scriptedAgent } from './agent.js';
import { scratchRepository } from './scratch.js';
import { cliIn } from './shipper.js';

/** A repository in local mode with the issue S#1, whose agent is `turn` as in `scriptedAgent`. */
export async function localIssue(turn, settings = {}) {
  const agent = scriptedAgent(turn);
  const folder = scratchRepository({
    'README.md': '# Sample\n',
    '.shipper/settings.json': { mirror: false, ...agent.settings, ...settings },
  });

  const shipper = cliIn(folder);
  await shipper('new', 'Export the list', '--body', 'People want a backup.');
  return { agent, folder, shipper };
}
