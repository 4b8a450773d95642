import { withSandboxSteps } from '../../../src/setup/sandbox/workflow-steps.js';
import { ActRun } from '../../support/actions/act.js';
import { repositoryFiles } from '../../support/actions/index.js';
import { startModel } from '../../support/model/model.js';
import { complaints, installed } from '../setup/live.js';

const WORKFLOW = '.github/workflows/shipper.yml';

test('`doctor --live --model` passes, in the sandbox, and leaves nothing behind', async () => {
  const model = await startModel([{ report: { word: 'ready' } }]);
  const { ANTHROPIC_API_KEY, ANTHROPIC_BASE_URL } = model.env;

  const { cli, leftovers } = await installed({
    Run: ActRun,
    files: { [WORKFLOW]: withSandboxSteps(repositoryFiles()[WORKFLOW]) },
    settings: { sandbox: true, checks: ['true'], pollSeconds: 1, stopGraceSeconds: 60 },
    secrets: { ANTHROPIC_API_KEY },
    env: { ANTHROPIC_BASE_URL },
  });

  const shipper = await cli();
  const { findings } = await shipper
    .json('doctor', '--live', '--model')
    .finally(() => model.close());
  const live = findings.filter(({ run }) => run);

  // Unlike GitHub, act kills a cancelled step at once.
  expect(complaints(live)).toEqual(['warning: saved work']);
  expect(live.map(({ check }) => check)).toEqual([
    ...['ref push', 'ref swap', 'ref delete'],
    ...['ref read', 'upload', 'sandbox', 'agent', 'checks', 'key', 'model'],
    ...['download', 'branch', 'pull request', 'comment', 'label', 'GraphQL'],
    ...['dispatch', 'later run', 'stop', 'saved work', 'CI', 'clean-up'],
  ]);
  expect(model.requests).toHaveLength(1);
  expect(await leftovers()).toEqual([]);
}, 600_000);
