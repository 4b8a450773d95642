// Where `init` puts things, from the top of the working tree.

import { DAILY_SWEEP, HOURLY_SWEEP } from '../core/projection/sweeps.js';
import { SETTINGS_FILE } from '../settings/load.js';

export const WORKFLOWS = '.github/workflows';
export const VENDORED_ACTION = '.github/actions/shipper';
export const SCHEMA_FILE = '.shipper/settings.schema.json';
export const IGNORE_FILE = '.shipper/.gitignore';

/** What `init` last wrote. It is committed, so that anyone's upgrade can tell edits from age. */
export const INSTALLED = '.shipper/installed';
export const INIT_STATE_FILE = `${INSTALLED}/init.json`;

export const MAIN_TEMPLATE = 'shipper.yml';
export const WAKE_TEMPLATE = 'shipper-wake.yml';
const TEMPLATES = [MAIN_TEMPLATE, HOURLY_SWEEP, DAILY_SWEEP, WAKE_TEMPLATE];

export interface Workflow {
  template: string;
  /** Its file name, which for the main one is the `workflow` setting. */
  name: string;
  path: string;
  /** Its text as `init` last wrote it. */
  pristine: string;
  /** An upgrade that waits for a person to resolve it. */
  conflict: string;
}

export function workflowsOf(settings: { workflow: string }): Workflow[] {
  return TEMPLATES.map((template) => {
    const name = template === MAIN_TEMPLATE ? settings.workflow : template;

    return {
      template,
      name,
      path: `${WORKFLOWS}/${name}`,
      pristine: `${INSTALLED}/${template}`,
      conflict: `.shipper/${template}.conflict`,
    };
  });
}

/** All that `init` writes for the repository to keep. */
export function sharedPaths(settings: { workflow: string }): string[] {
  return [
    ...workflowsOf(settings).map(({ path }) => path),
    ...[VENDORED_ACTION, SETTINGS_FILE, SCHEMA_FILE, IGNORE_FILE, INSTALLED],
  ];
}
