// What an administrator changes: secrets, variables and the rights of GITHUB_TOKEN.

import sodium from 'libsodium-wrappers';
import { found, HttpError } from '../errors.js';

await sodium.ready;

const LONGEST_VALUE = 48 * 1024;
const keyPairs = new WeakMap();

function keyPairOf(repository) {
  if (!keyPairs.has(repository)) keyPairs.set(repository, sodium.crypto_box_keypair());
  return { ...keyPairs.get(repository), id: String(repository.idOf('secrets key')) };
}

function checkedName(name) {
  if (/^(?!GITHUB_)[A-Z_]\w*$/i.test(name)) return name.toUpperCase();
  throw new HttpError(422, 'Names can only contain alphanumeric characters or underscores.');
}

function unsealed(repository, { encrypted_value: sealed, key_id: keyId }) {
  const { id, publicKey, privateKey } = keyPairOf(repository);
  if (keyId !== id) throw new HttpError(422, 'Bad request - unknown key_id');

  try {
    const bytes = Uint8Array.from(Buffer.from(sealed, 'base64'));
    return sodium.crypto_box_seal_open(bytes, publicKey, privateKey, 'text');
  } catch {
    throw new HttpError(
      422,
      'Bad request - validation failed due to an improperly encrypted secret',
    );
  }
}

export const administrationOperations = {
  'actions/get-repo-public-key': {
    needs: 'secrets:read',
    answer({ repository }) {
      const { id, publicKey } = keyPairOf(repository);
      return { data: { key_id: id, key: Buffer.from(publicKey).toString('base64') } };
    },
  },

  'actions/create-or-update-repo-secret': {
    needs: 'secrets:write',
    answer({ repository, params, body }) {
      const { settings } = repository;
      const [name, value] = [checkedName(params.secret_name), unsealed(repository, body)];
      if (value.length > LONGEST_VALUE) throw new HttpError(422, 'Value is too large.');

      settings.secretValues[name] = value;
      if (settings.secrets.includes(name)) return { status: 204 };

      settings.secrets = [...settings.secrets, name];
      return { status: 201, data: {} };
    },
  },

  'actions/delete-repo-secret': {
    needs: 'secrets:write',
    answer({ repository: { settings }, params }) {
      const name = found(settings.secrets.find((each) => each === params.secret_name));

      settings.secrets = settings.secrets.filter((each) => each !== name);
      delete settings.secretValues[name];
      return { status: 204 };
    },
  },

  'actions/create-repo-variable': {
    needs: 'variables:write',
    answer({ repository: { settings }, body }) {
      const name = checkedName(body.name);
      if (name in settings.variables) throw new HttpError(409, 'Variable already exists');

      settings.variables[name] = body.value;
      return { status: 201, data: {} };
    },
  },

  'actions/update-repo-variable': {
    needs: 'variables:write',
    answer({ repository: { settings }, params: { name }, body }) {
      found(settings.variables[name]);
      settings.variables[name] = body.value;
      return { status: 204 };
    },
  },

  'actions/delete-repo-variable': {
    needs: 'variables:write',
    answer({ repository: { settings }, params: { name } }) {
      found(settings.variables[name]);
      delete settings.variables[name];
      return { status: 204 };
    },
  },

  'actions/set-github-actions-default-workflow-permissions-repository': {
    needs: 'administration:write',
    answer({ repository: { settings }, body }) {
      if (body.can_approve_pull_request_reviews && !settings.organizationAllowsPulls) {
        throw new HttpError(409, 'The organization does not allow this setting');
      }

      settings.actionsCanOpenPulls = body.can_approve_pull_request_reviews ?? false;
      settings.defaultWorkflowPermissions = body.default_workflow_permissions ?? 'read';
      return { status: 204 };
    },
  },
};
