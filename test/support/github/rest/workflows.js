import { found, HttpError } from '../errors.js';
import { createRun, readWorkflow, workflowFiles } from '../model/runs.js';
import { runView, workflowView } from '../views/actions.js';
import { paged } from './lists.js';

export function workflowIn({ repository, params: { workflow_id: id } }) {
  const files = workflowFiles(repository);
  if (files.length === 0 && /\.ya?ml$/.test(id)) return id;

  return found(files.find((file) => [file, `${repository.idOf('workflow', file)}`].includes(id)));
}

export const workflowOperations = {
  'actions/list-repo-workflows': {
    needs: 'actions:read',
    answer(call) {
      const view = (file) => workflowView(call.repository, file);
      return paged(call, workflowFiles(call.repository), view, 'workflows');
    },
  },

  'actions/get-workflow': {
    needs: 'actions:read',
    answer(call) {
      const file = workflowIn(call);
      found(readWorkflow(call.repository, file));
      return { data: workflowView(call.repository, file) };
    },
  },

  'actions/enable-workflow': {
    needs: 'actions:write',
    answer(call) {
      delete call.repository.settings.disabledWorkflows[workflowIn(call)];
      return { status: 204 };
    },
  },

  'actions/disable-workflow': {
    needs: 'actions:write',
    answer(call) {
      const { disabledWorkflows } = call.repository.settings;
      const file = workflowIn(call);
      if (disabledWorkflows[file]) {
        throw new HttpError(403, 'Unable to disable a workflow that is not active.');
      }

      call.repository.settings.disabledWorkflows = {
        ...disabledWorkflows,
        [file]: 'disabled_manually',
      };
      return { status: 204 };
    },
  },

  'actions/create-workflow-dispatch': {
    needs: 'actions:write',
    answer(call) {
      const { repository, body, login } = call;
      const { disabledWorkflows, actionsEnabled } = repository.settings;
      const workflow = workflowIn(call);
      const ref = body.ref.replace(/^refs\/(heads|tags)\//, '');

      const commit = repository.bare.branch(ref) ?? repository.bare.tip(`refs/tags/${ref}`);
      if (!commit) throw new HttpError(422, `No ref found for: ${body.ref}`);

      if (disabledWorkflows[workflow] || !actionsEnabled) {
        throw new HttpError(422, "Cannot trigger a 'workflow_dispatch' on a disabled workflow");
      }

      const inputs = inputsFor(readWorkflow(repository, workflow, commit), body.inputs ?? {});
      const run = createRun(repository, { workflow, ref, inputs, actor: login });
      repository.announce('dispatch', run);

      if (!body.return_run_details) return { status: 204 };
      const { url, html_url } = runView(repository, run);
      return { data: { workflow_run_id: run.id, run_url: url, html_url } };
    },
  },

  'actions/list-repo-variables': {
    needs: 'variables:read',
    answer(call) {
      const variables = Object.entries(call.repository.settings.variables);
      return paged(call, variables, ([name, value]) => ({ name, value }), 'variables');
    },
  },

  'actions/list-repo-organization-variables': {
    needs: 'variables:read',
    answer: (call) => paged(call, [], (variable) => variable, 'variables'),
  },

  'actions/get-repo-variable': {
    needs: 'variables:read',
    answer: ({ repository, params: { name } }) => ({
      data: { name, value: found(repository.settings.variables[name]) },
    }),
  },

  'actions/list-repo-secrets': {
    needs: 'secrets:read',
    answer: (call) =>
      paged(call, call.repository.settings.secrets, (name) => ({ name }), 'secrets'),
  },

  'actions/list-repo-organization-secrets': {
    needs: 'secrets:read',
    answer(call) {
      const names = call.repository.settings.organizationSecrets;
      return paged(call, names, (name) => ({ name }), 'secrets');
    },
  },

  'actions/get-github-actions-permissions-repository': {
    needs: 'administration:read',
    answer: ({ repository }) => ({
      data: { enabled: repository.settings.actionsEnabled, allowed_actions: 'all' },
    }),
  },

  'actions/get-github-actions-default-workflow-permissions-repository': {
    needs: 'administration:read',
    answer: ({ repository: { settings } }) => ({
      data: {
        default_workflow_permissions: settings.defaultWorkflowPermissions,
        can_approve_pull_request_reviews: settings.actionsCanOpenPulls,
      },
    }),
  },
};

/** The inputs as the run sees them: strings, with the file's defaults. */
function inputsFor(workflow, given) {
  const refuse = (message) => new HttpError(422, message);

  if (JSON.stringify(given).length > 65_535) throw refuse('inputs are too large.');
  for (const [name, value] of Object.entries(given)) {
    if (!['string', 'boolean'].includes(typeof value)) {
      throw refuse(`Invalid value for input '${name}'`);
    }
  }
  if (!workflow) return given;

  const { on = [] } = workflow;
  const triggers = typeof on === 'string' || Array.isArray(on) ? [on].flat() : Object.keys(on);
  if (!triggers.includes('workflow_dispatch')) {
    throw refuse("Workflow does not have 'workflow_dispatch' trigger");
  }

  const declared = on.workflow_dispatch?.inputs ?? {};
  const unexpected = Object.keys(given).filter((name) => !(name in declared));
  if (unexpected.length > 0) {
    throw refuse(`Unexpected inputs provided: ${JSON.stringify(unexpected)}`);
  }

  const inputs = {};
  for (const [name, input] of Object.entries(declared)) {
    const value = `${given[name] ?? input?.default ?? ''}`;

    if (value === '' && input?.required) throw refuse(`Required input '${name}' not provided`);
    if (value === '') continue;

    if (input?.type === 'choice' && !input.options.map(String).includes(value)) {
      throw refuse(
        `Provided value '${value}' for input '${name}' not in the list of allowed values`,
      );
    }
    inputs[name] = value;
  }
  return inputs;
}
