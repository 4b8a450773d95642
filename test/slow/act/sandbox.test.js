import { withSandboxSteps } from '../../../src/setup/sandbox/workflow-steps.js';
import { repositoryFiles } from '../../support/actions/index.js';
import { MODEL_KEY } from '../../support/model/model.js';
import { accept, scene, succeeds } from './scene.js';

const WORKFLOW = '.github/workflows/shipper.yml';

test("Claude Code works in the sandbox, and the issue's thread names a refused host", async () => {
  const files = {
    [WORKFLOW]: withSandboxSteps(repositoryFiles()[WORKFLOW]),
    '.shipper/settings.json': { sandbox: true },
    // The proxy refuses this by its name, and never looks it up.
    '.shipper/hooks/pre-groom': '#!/bin/sh\ncurl --silent https://packages.invalid/ || true\n',
  };
  const { actions, github, model, thread } = await scene([accept('Export as CSV.')], { files });

  await succeeds(actions.comment(1, '/shipper groom'));

  expect(github.issue(1).labels).toEqual(['shipper:groomed']);
  expect(model.requests[0].headers['x-api-key']).toBe(MODEL_KEY);
  expect(thread()).toMatch(/refused connections to `packages.invalid`.*`sandbox.allowHosts`/);
}, 300_000);
