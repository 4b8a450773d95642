import { withSandboxSteps } from '../../../src/setup/sandbox/workflow-steps.js';
import { workflowFiles } from '../../support/actions/index.js';
import { startGitHub } from '../../support/github/index.js';
import { MODEL_KEY } from '../../support/model/model.js';
import { accept, scene, succeeds } from './scene.js';

const WORKFLOW = '.github/workflows/shipper.yml';

// The proxy refuses this host by its name, and never looks it up.
const LOOK_AROUND =
  'curl --silent https://packages.invalid/; echo "$ANTHROPIC_BASE_URL $ANTHROPIC_API_KEY" > seen.txt';

let github;
afterAll(() => github?.close());

test('with no settings file, Claude Code takes an issue to a merge inside the sandbox', async () => {
  const workflows = workflowFiles();
  github = await startGitHub({
    files: {
      ...workflows,
      [WORKFLOW]: withSandboxSteps(workflows[WORKFLOW]),
      '.github/workflows/ci.yml': 'name: CI\non: pull_request\n',
    },
  });

  const script = [
    accept('Export as CSV.', { small: true }),
    { bash: LOOK_AROUND },
    accept('Adds the export.'),
    accept('No fault.'),
  ];
  const { actions, model } = await scene(script, { github });

  const { log } = await succeeds(actions.comment(1, '/shipper ship'));

  const [pull] = github.pulls();
  const ci = github.createRun({
    ...{ workflow: 'ci.yml', event: 'pull_request', ref: pull.head, conclusion: 'success' },
    jobs: { test: { conclusion: 'success' } },
  });
  await succeeds(actions.trigger('workflow_run', github.payloads.workflowRun(ci)));
  await succeeds(actions.comment(pull.number, '/shipper merge'));

  expect(pull.merged).toBe(true);
  expect(github.readFile('seen.txt')).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/claude placeholder-/);
  expect(model.requests[0].headers['x-api-key']).toBe(MODEL_KEY);
  expect(log).toContain('The sandbox refused a connection to packages.invalid');
}, 600_000);
