// The machine that fixtures are written and opened on. It is the same wherever the tests run, so a
// fixture needs no placeholder: its name is `laptop`, and it has the agent as `sample-agent`.

import { delimiter } from 'node:path';
import { OPTED_OUT } from '../../support/opt-out.js';
import { scratchFolder, writeFiles } from '../../support/scratch.js';

export function laptopWith(agent) {
  const [node, program] = agent.settings.commands.default.run;
  const bin = scratchFolder();
  writeFiles(bin, { 'sample-agent': `#!/bin/sh\nexec '${node}' '${program}'\n` });

  return {
    env: {
      PATH: bin + delimiter + process.env.PATH,
      NODE_OPTIONS: `--import ${new URL('host-name.js', import.meta.url)}`,
    },
    /** The settings that `init` wrote, once a person has chosen that agent. */
    settingsFrom: (text) => ({
      ...OPTED_OUT,
      ...JSON.parse(text),
      commands: { default: { agent: 'command', run: ['sample-agent'] } },
      pollSeconds: 0.25,
      // The tests could not see the agent's turns in a sandbox.
      sandbox: false,
    }),
  };
}
