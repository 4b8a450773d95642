// What a small fix's three conversations send to the model before any work, against one
// conversation of the same CLI alone. The real CLIs talk to the scripted model.

import { delimiter, resolve } from 'node:path';
import { execa } from 'execa';
import { startModel } from '../test/support/model/model.js';
import { commitFiles, git, scratchFolder, scratchRepository } from '../test/support/scratch.js';
import { ACCEPT, workBench } from '../test/support/work-bench.js';
import { ENVIRONMENT } from './timing.js';

const TOOLS = ['.tools/agents/node_modules/.bin', '.tools/conda/bin'].map((path) => resolve(path));
const PATH = [...TOOLS, ENVIRONMENT.PATH].join(delimiter);

const REQUEST = 'Export reports\n\nPeople want files.';

/** What a provider charges for a prefix that it has cached. */
const CACHED_SHARE = 0.1;

/** `parts` gives a request in the order of the provider's cache, in the pieces that it can match. */
const CLIS = {
  claude: {
    name: 'Claude Code',
    alone: () => ['--print', REQUEST],
    parts({ tools, system, messages }) {
      // The first block is a header for billing, which is no part of the prompt.
      const blocks = [...tools, ...system.slice(1), ...messages.flatMap(({ content }) => content)];
      const parts = [''];

      // Anthropic caches only up to a block that is marked.
      for (const { cache_control: isMarked, ...block } of blocks) {
        parts[parts.length - 1] += JSON.stringify(block);
        if (isMarked) parts.push('');
      }
      return parts;
    },
    atMost: 1.8,
  },
  codex: {
    name: 'Codex',
    alone: ({ OPENAI_BASE_URL: url }) => {
      const settings = [`openai_base_url="${url}"`, 'analytics.enabled=false'];
      const offline = ['features.apps=false', 'features.plugins=false'];
      return ['exec', ...[...settings, ...offline].flatMap((each) => ['--config', each]), REQUEST];
    },
    parts: ({ text, input }) =>
      [text?.format ?? '', ...input.flatMap(({ tools, content }) => tools ?? content)].map((part) =>
        JSON.stringify(part),
      ),
    atMost: 1.8,
  },
};

/** The model's server is no proxy, so nothing that a CLI sends elsewhere leaves this machine. */
function environmentFor(model) {
  const offline = { HTTPS_PROXY: model.url, NO_PROXY: '127.0.0.1', DISABLE_AUTOUPDATER: '1' };
  const keys = { ...model.env, CODEX_API_KEY: model.env.OPENAI_API_KEY };
  return { ...keys, ...offline, PATH, HOME: scratchFolder() };
}

async function requestAlone(agent) {
  const model = await startModel([{ text: 'Done.' }]);
  const options = { env: environmentFor(model), extendEnv: false, stdin: 'ignore' };

  await execa(agent, CLIS[agent].alone(model.env), { ...options, cwd: scratchRepository() });
  await model.close();
  return model.requests[0].body;
}

/** With the default settings, and so in the sandbox. */
async function firstRequest(agent, step) {
  const checkout = scratchRepository();
  git(checkout, 'switch', '--quiet', '--create', 'shipper/1');
  const revision = commitFiles(checkout, { 'export.txt': 'exported\n' });

  const model = await startModel([{ report: ACCEPT }]);
  const bench = await workBench({
    step,
    checkout,
    record: { revision },
    settings: { sandbox: undefined, commands: { default: { agent } } },
    job: { env: environmentFor(model) },
  });
  const { result } = await bench.work().finally(model.close);

  if (result.kind !== 'report') throw new Error(`The step failed: ${result.message}`);
  return model.requests[0].body;
}

/** In characters. Each conversation finds in the cache what the one before it began with. */
function costOf(conversations) {
  let cost = 0;

  for (const [index, parts] of conversations.entries()) {
    let isCached = true;

    for (const [place, part] of parts.entries()) {
      isCached &&= conversations[index - 1]?.[place] === part;
      cost += part.length * (isCached ? CACHED_SHARE : 1);
    }
  }
  return cost;
}

export async function promptCost() {
  if (process.platform !== 'linux') return [];
  const rows = [];

  for (const [agent, { name, parts, atMost }] of Object.entries(CLIS)) {
    const steps = [];
    for (const step of ['groom', 'implement', 'pr-review']) {
      steps.push(parts(await firstRequest(agent, step)));
    }

    const value = costOf(steps) / costOf([parts(await requestAlone(agent))]);
    const what = `What a small fix's three conversations send before any work, with ${name}`;
    rows.push({ what, value, atMost, unit: `× ${name} alone` });
  }
  return rows;
}
