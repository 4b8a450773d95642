import { execute, getNamedType, Kind } from 'graphql';
import { Violation } from '../errors.js';
import { connection } from './connections.js';
import { QueryError } from './errors.js';
import { mutations } from './mutations.js';
import { queries } from './queries.js';
import { modelledSchema } from './schema.js';

export { examine } from './validation.js';

/** Runs a query that has been examined, and gives the reply's body. */
export async function run(call, document, { variables, operationName }) {
  const { data, errors } = await execute({
    schema: modelledSchema(),
    document,
    operationName,
    variableValues: variables,
    rootValue: { ...queries(call), ...mutations(call) },
    contextValue: call,
    fieldResolver: resolveField,
  });
  return { data, errors: errors?.map(errorView) };
}

/** A node's field is a value, or a function of the arguments. A connection's value is an array. */
function resolveField(node, args, { site }, info) {
  const name = `${info.parentType.name}.${info.fieldName}`;
  if (!(info.fieldName in node)) throw new Violation(`the stand-in does not model ${name}`);

  const read = new Set();
  const watched = new Proxy(args, { get: (_, key) => (read.add(key), args[key]) });

  const field = node[info.fieldName];
  const value = typeof field === 'function' ? field(watched) : field;
  const isConnection = getNamedType(info.returnType).name.endsWith('Connection');
  const result =
    isConnection && Array.isArray(value) ? connection(value, watched, site.maxPageSize) : value;

  // An argument that was passed over would give a wrong answer in silence.
  const ignored = givenArguments(info).find((argument) => !read.has(argument));
  if (ignored && !(value instanceof Error)) {
    throw new Violation(`the stand-in does not model ${name}(${ignored}:)`);
  }
  return result;
}

function givenArguments({ fieldNodes: [field], variableValues }) {
  const isGiven = ({ value }) => value.kind !== Kind.VARIABLE || value.name.value in variableValues;
  return field.arguments.filter(isGiven).map(({ name }) => name.value);
}

function errorView(error) {
  const { originalError: cause = error, path, locations, message } = error;
  if (!(cause instanceof QueryError)) throw cause;
  return { type: cause.type, path, locations, message };
}
