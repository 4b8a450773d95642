import { getArgumentValues, getNamedType, getVariableValues, Kind, parse, validate } from 'graphql';
import { Violation } from '../errors.js';
import { modelledSchema, wholeSchema } from './schema.js';

const MOST_NODES = 500_000;

/** GitHub's words and codes for the commonest mistakes. The others keep those of graphql-js. */
const WORDINGS = [
  [
    /^Cannot query field "(\w+)" on type "(\w+)".*/,
    "Field '$1' doesn't exist on type '$2'",
    'undefinedField',
  ],
  [
    /^Unknown argument "(\w+)" on field "\w+\.(\w+)".*/,
    "Field '$2' doesn't accept argument '$1'",
    'argumentNotAccepted',
  ],
  [
    /^Field "(\w+)" argument "(\w+)" .* is required.*/,
    "Field '$1' is missing required arguments: $2",
    'missingRequiredArguments',
  ],
  [
    /^Variable "(\$\w+)" is never used\./,
    'Variable $1 is declared by anonymous query but not used',
    'variableNotUsed',
  ],
  [
    /^Variable "(\$\w+)" is never used in operation "(\w+)"\./,
    'Variable $1 is declared by $2 but not used',
    'variableNotUsed',
  ],
];

const documents = new Map();

/** Gives the `errors` for which GitHub would not run the query, or its `document` and `cost`. */
export function examine({ query, variables, operationName }) {
  if (!documents.has(query)) documents.set(query, validated(query));
  const { document, errors } = documents.get(query);
  if (errors) return { errors };

  const operations = document.definitions.filter(({ kind }) => kind === Kind.OPERATION_DEFINITION);
  const named = operations.filter(({ name }) => !operationName || name?.value === operationName);
  if (named.length !== 1) return { errors: [{ message: 'An operation name is required' }] };

  const [operation] = named;
  const given = getVariableValues(modelledSchema(), operation.variableDefinitions, variables ?? {});
  if (given.errors) return { errors: given.errors.map(reworded) };

  const connections = connectionsIn(document, operation, given.coerced);
  const total = (count) => connections.reduce((sum, one) => sum + count(one), 0);
  const nodeCount = total(({ times, size }) => times * size);

  const faults = [...connections.map(pagingError), sizeError(nodeCount)].filter(Boolean);
  if (faults.length > 0) return { errors: faults };

  const cost = Math.max(1, Math.round(total(({ times, size }) => (size ? times : 0)) / 100));
  return { document, cost, nodeCount, writes: operation.operation === 'mutation' };
}

function validated(query) {
  let document;
  try {
    document = parse(query);
  } catch (error) {
    return { errors: [reworded(error)] };
  }

  const [beyond] = validate(modelledSchema(), document);
  if (!beyond) return { document };

  const errors = validate(wholeSchema(), document);
  if (errors.length > 0) return { errors: errors.map(reworded) };
  throw new Violation(`the stand-in does not model this: ${beyond.message}`);
}

function reworded({ message, locations }) {
  const [pattern, words, code] = WORDINGS.find(([known]) => known.test(message)) ?? [];
  if (!pattern) return { message, locations };
  return { message: message.replace(pattern, words), locations, extensions: { code } };
}

/** Each connection, with the `size` of its page and how many `times` it may have to be read. */
function connectionsIn(document, operation, variables) {
  const schema = modelledSchema();
  const fragments = document.definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);

  function fieldsIn({ selectionSet }, type) {
    return (selectionSet?.selections ?? []).flatMap((node) => {
      if (node.kind === Kind.FIELD) return { node, field: type.getFields?.()[node.name.value] };

      const fragment = fragments.find(({ name }) => name.value === node.name?.value) ?? node;
      return fieldsIn(fragment, schema.getType(fragment.typeCondition?.name.value) ?? type);
    });
  }

  function walk(parent, parentType, times, above) {
    return fieldsIn(parent, parentType).flatMap(({ node, field }) => {
      if (!field) return [];

      const type = getNamedType(field.type);
      const path = [...above, (node.alias ?? node.name).value];
      if (!type.name.endsWith('Connection')) return walk(node, type, times, path);

      const { first, last } = getArgumentValues(field, node, variables);
      const size = first ?? last ?? 0;
      const lists = fieldsIn(node, type).some((one) => /^(nodes|edges)$/.test(one.field?.name));

      const connection = { name: field.name, path, first, last, size, times, lists };
      return [connection, ...walk(node, type, times * size, path)];
    });
  }

  return walk(operation, schema.getRootType(operation.operation), 1, []);
}

function pagingError({ name, path, first, last, size, lists }) {
  const given = Object.entries({ first, last }).filter(([, value]) => Number.isInteger(value));
  const connection = `the \`${name}\` connection`;

  if (given.length === 0 && lists) {
    const message = `You must provide a \`first\` or \`last\` value to properly paginate ${connection}.`;
    return { type: 'MISSING_PAGINATION_BOUNDARIES', path, message };
  }
  if (given.length === 2) {
    const message = `Passing both \`first\` and \`last\` to paginate ${connection} is not supported.`;
    return { type: 'INVALID_PAGINATION', path, message };
  }
  if (size < 0) {
    const message = `\`${given[0][0]}\` on ${connection} cannot be less than zero.`;
    return { type: 'INVALID_PAGINATION', path, message };
  }
  if (size > 100) {
    const message = `Requesting ${size} records on ${connection} exceeds the \`${given[0][0]}\` limit of 100 records.`;
    return { type: 'EXCESSIVE_PAGINATION', path, message };
  }
  return undefined;
}

function sizeError(nodeCount) {
  if (nodeCount <= MOST_NODES) return undefined;

  const count = nodeCount.toLocaleString('en-US');
  const message = `This query requests up to ${count} possible nodes which exceeds the maximum limit of 500,000.`;
  return { type: 'MAX_NODE_LIMIT_EXCEEDED', message };
}
