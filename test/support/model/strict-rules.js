// OpenAI's rules for the schema of a strict structured output.

const KEYWORDS = [
  ...['type', 'title', 'description', 'enum', 'const', 'anyOf', '$ref', '$defs'],
  ...['properties', 'required', 'additionalProperties', 'items', 'minItems', 'maxItems'],
  ...['pattern', 'format', 'multipleOf', 'minimum', 'maximum'],
  ...['exclusiveMinimum', 'exclusiveMaximum'],
];

/** The first broken rule, in words. */
export function strictSchemaFault(schema) {
  return schema.type === 'object' && !schema.anyOf
    ? faultsOf(schema, '#')[0]
    : 'the root must be an object';
}

function faultsOf(schema, path) {
  const { properties = {}, required = [], anyOf = [], items, $defs = {} } = schema;
  const faults = Object.keys(schema)
    .filter((keyword) => !KEYWORDS.includes(keyword))
    .map((keyword) => `${keyword} is not permitted`);

  const types = [schema.type].flat();
  if (!schema.type && !schema.anyOf && !schema.$ref) faults.push('a type is required');
  if (types.includes('array') && !items) faults.push('an array needs items');
  if (types.includes('object') && schema.additionalProperties !== false) {
    faults.push('additionalProperties must be false');
  }
  for (const name of Object.keys(properties)) {
    if (!required.includes(name)) faults.push(`${name} must be required`);
  }

  const children = Object.entries({ ...properties, ...$defs, ...anyOf, ...(items && { items }) });
  return [
    ...faults.map((fault) => `at ${path}, ${fault}`),
    ...children.flatMap(([name, child]) => faultsOf(child, `${path}/${name}`)),
  ];
}

/** A strict model gives every field, so what a script leaves out comes as null. */
export function fillWithNulls(value, schema = {}) {
  const { properties, items } = schema.anyOf?.[0] ?? schema;

  if (Array.isArray(value)) return value.map((item) => fillWithNulls(item, items));
  if (!properties || !value) return value ?? null;

  const fields = Object.entries(properties).map(([name, field]) => [
    name,
    fillWithNulls(value[name], field),
  ]);
  return { ...value, ...Object.fromEntries(fields) };
}
