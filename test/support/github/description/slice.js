// GitHub's descriptions take seconds to read, so the part in use is cut out once and kept on disk.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const THIS_FILE = fileURLToPath(import.meta.url);
const MODULES = join(THIS_FILE, '../../../../../node_modules');
const CACHE = join(MODULES, '.cache/github-stand-in');

const CONSTRAINTS = `type enum format required pattern minimum maximum minLength maxLength
  minItems maxItems maxProperties`.split(/\s+/);

export function restSlice(ids) {
  return cached('openapi', ids, (description, convert) => {
    const operations = [];

    for (const [path, methods] of Object.entries(description.paths)) {
      for (const [method, operation] of Object.entries(methods)) {
        if (!ids.includes(operation.operationId)) continue;
        const schemas = operationSchemas(description, operation, convert);
        operations.push({ id: operation.operationId, method, path, ...schemas });
      }
    }
    return { operations };
  });
}

export function webhookSlice(events) {
  return cached('openapi-webhooks', events, (description, convert) => {
    const payloads = Object.values(description.webhooks)
      .filter(({ post }) => events.includes(post.operationId.split('/')[0]))
      .map(({ post }) => [post.operationId, convert(jsonSchemaOf(post.requestBody))]);

    return { payloads: Object.fromEntries(payloads) };
  });
}

function cached(name, wanted, cut) {
  const source = join(MODULES, '@octokit', name, 'generated/api.github.com.json');
  const inputs = [wanted, statSync(source).size, readFileSync(THIS_FILE, 'utf8')];
  const key = createHash('sha256').update(JSON.stringify(inputs)).digest('hex').slice(0, 16);
  const file = join(CACHE, `${name}-${key}.json`);

  if (!existsSync(file)) {
    const description = JSON.parse(readFileSync(source, 'utf8'));
    const schemas = {};
    const slice = cut(description, (schema) => toJsonSchema(schema, description, schemas));

    // Test files run side by side, and none may read half a file.
    const draft = `${file}.${randomUUID()}`;
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(draft, JSON.stringify({ ...slice, schemas }));
    renameSync(draft, file);
  }
  return JSON.parse(readFileSync(file, 'utf8'));
}

function operationSchemas(description, operation, convert) {
  const resolve = (kind, item) => (item.$ref ? description.components[kind][nameOf(item)] : item);
  const parameters = (operation.parameters ?? []).map((item) => resolve('parameters', item));

  const parametersIn = (place) => {
    const here = parameters.filter((parameter) => parameter.in === place);
    return {
      type: 'object',
      properties: Object.fromEntries(here.map(({ name, schema }) => [name, convert(schema)])),
      required: here.filter(({ required }) => required).map(({ name }) => name),
      additionalProperties: false,
    };
  };

  const replies = Object.entries(operation.responses).map(([status, response]) => {
    const schema = jsonSchemaOf(resolve('responses', response));
    return [status, schema ? convert(schema) : null];
  });

  return {
    params: parametersIn('path'),
    query: parametersIn('query'),
    body: operation.requestBody && convert(jsonSchemaOf(operation.requestBody)),
    bodyRequired: operation.requestBody?.required,
    replies: Object.fromEntries(replies),
  };
}

const jsonSchemaOf = (message) => message.content?.['application/json']?.schema;
const nameOf = (item) => item.$ref.split('/').at(-1);

/** Drops the prose, spells `nullable` as JSON Schema does, and gathers what is referred to. */
function toJsonSchema(schema, description, gathered) {
  const convert = (inner) => toJsonSchema(inner, description, gathered);

  if (schema.nullable) {
    return { anyOf: [{ type: 'null' }, convert({ ...schema, nullable: false })] };
  }

  if (schema.$ref) {
    const name = nameOf(schema);
    if (!(name in gathered)) {
      gathered[name] = {};
      gathered[name] = convert(description.components.schemas[name]);
    }
    return { $ref: name };
  }

  const result = Object.fromEntries(
    Object.entries(schema).filter(([key]) => CONSTRAINTS.includes(key)),
  );

  // The branches of GitHub's `oneOf`s overlap, so its own examples match several.
  const branches = schema.anyOf ?? schema.oneOf;
  if (branches) result.anyOf = branches.map(convert);
  if (schema.allOf) result.allOf = schema.allOf.map(convert);
  if (schema.items) result.items = convert(schema.items);

  if (schema.properties) {
    const properties = Object.entries(schema.properties);
    result.properties = Object.fromEntries(properties.map(([key, inner]) => [key, convert(inner)]));
  }

  const extra = schema.additionalProperties;
  if (extra !== undefined) {
    result.additionalProperties = typeof extra === 'object' ? convert(extra) : extra;
  }
  return result;
}
