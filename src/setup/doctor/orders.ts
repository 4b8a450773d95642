// Whether the workflows on the default branch have the triggers that the standing orders need.

import { mayServeOutsiders } from '../../core/pipeline/permissions.js';
import { parseWorkflow } from '../../github/actions/workflow-file.js';
import { INIT_FIX } from '../fixes.js';
import { workflowsOf } from '../layout.js';
import { ORDER_TRIGGERS } from '../order-triggers.js';
import { ok, type Verdict, warning } from './finding.js';
import type { GitHubFacts } from './github-facts.js';

export async function checkOrders({ project, file }: GitHubFacts): Promise<Verdict[]> {
  const { settings } = project;
  const verdicts: Verdict[] = [];

  for (const { order, template, event, subject } of ORDER_TRIGGERS) {
    const { name = '', path = '' } =
      workflowsOf(settings).find((each) => each.template === template) ?? {};
    const triggers = parseWorkflow(name, (await file(path)) ?? '')?.on;
    const starts = triggers?.[event]?.types?.includes('opened') ?? false;
    const setting = `\`auto.${order}\``;

    if (settings.auto[order] && !starts) {
      const cause = `${setting} is on, but a new ${subject} does not start ${name}, so it waits for a sweep.`;
      verdicts.push(warning(cause, INIT_FIX));
    } else if (starts && !settings.auto[order]) {
      const cause = `${setting} is off, but each new ${subject} still starts a job of ${name}.`;
      verdicts.push(warning(cause, INIT_FIX));
    } else if (starts) {
      const whose = mayServeOutsiders(settings)
        ? ''
        : " Without the sandbox, an outsider's is left alone.";
      verdicts.push(ok(`${setting} is on, and a new ${subject} starts ${name}.${whose}`));
    }
  }
  return verdicts;
}
