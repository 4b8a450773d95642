import { Violation } from '../errors.js';
import { Schemas } from './schemas.js';
import { restSlice } from './slice.js';

/** Any operation can give these, though the description lists them only here and there. */
const GENERAL_ERRORS = [401, 403, 404, 409, 422];

/** What GitHub's description says about the given REST operations. */
export class Contract {
  #routes;
  #schemas;

  constructor(ids) {
    const { operations, schemas } = restSlice(ids);
    const unknown = ids.filter((id) => !operations.some((operation) => operation.id === id));
    if (unknown.length > 0) throw new Error(`GitHub describes no operation ${unknown.join(', ')}.`);

    this.#schemas = new Schemas(schemas);

    // Fixed words sort before `{`, and longer paths before `~`: the most specific route comes first.
    this.#routes = operations
      .sort((one, other) => (`${one.path}~` < `${other.path}~` ? -1 : 1))
      .map((operation) => ({ operation, pattern: patternOf(operation.path) }));
  }

  match(method, path) {
    for (const { operation, pattern } of this.#routes) {
      const match = operation.method === method.toLowerCase() && pattern.exec(path);
      if (match) return { operation, params: match.groups ?? {} };
    }
    return undefined;
  }

  /** Returns the parameters with their described types. */
  checkRequest(operation, request) {
    const decoded = Object.entries(request.params).map(([key, text = '']) => [
      key,
      decodeURIComponent(text),
    ]);
    const params = typed(operation.params, decoded);
    const query = typed(operation.query, Object.entries(request.query));

    this.#check('path', operation.params, params);
    this.#check('query', operation.query, query);

    if (request.body !== undefined || operation.bodyRequired) {
      const schema = operation.body ?? NO_BODY;
      this.#check('body', schema, request.body);

      const unknown = this.#schemas.undescribed(schema, request.body);
      if (unknown.length > 0) throw new Violation(`body has no field ${unknown.join(', ')}`);
    }
    return { params, query, body: request.body ?? {} };
  }

  /** Returns the reply's body in its described form. */
  checkReply(operation, status, data) {
    const schema = operation.replies[status];
    if (schema === undefined && !GENERAL_ERRORS.includes(status)) {
      throw new Violation(`status ${status} is not described`);
    }
    if (!schema) return data;

    const shaped = this.#schemas.shape(schema, data);
    this.#check(`reply ${status}`, schema, shaped);
    return shaped;
  }

  #check(part, schema, value) {
    const problem = this.#schemas.problem(schema, value);
    if (problem !== undefined) throw new Violation(`${part} ${problem}`);
  }
}

const NO_BODY = { type: 'object', additionalProperties: false };

function patternOf(path) {
  const source = path
    .replace('/{path}', '(?:/(?<path>.*))?')
    .replace(/\{(ref|branch)\}/, '(?<$1>.+)')
    .replaceAll(/\{(\w+)\}/g, '(?<$1>[^/]+)');

  return new RegExp(`^${source}$`);
}

function typed(schema, entries) {
  const convert = (text, type) => {
    if (type === 'integer' && /^\d+$/.test(text)) return Number(text);
    if (type === 'boolean' && /^(true|false)$/.test(text)) return text === 'true';
    return text;
  };

  return Object.fromEntries(
    entries.map(([key, text]) => [key, convert(text, schema.properties[key]?.type)]),
  );
}
