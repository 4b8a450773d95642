// OpenAI accepts only a strict schema: every field required, no others allowed, and few keywords.
// An optional field becomes one that may be null, and the nulls are taken out of the report again.

type Schema = Record<string, unknown>;

/** What is left out, such as a length limit, is still checked when the report is parsed. */
const KEPT_KEYWORDS = [
  ...['type', 'description', 'enum', 'const', '$ref', 'minItems', 'maxItems'],
  ...['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'],
];

export function strictSchema(schema: unknown): Schema {
  if (!isObject(schema)) return {};

  const strict = Object.fromEntries(
    Object.entries(schema).filter(([keyword]) => KEPT_KEYWORDS.includes(keyword)),
  );
  const alternatives = schema.anyOf ?? schema.oneOf;

  if (Array.isArray(alternatives)) strict.anyOf = alternatives.map(strictSchema);
  if (schema.items) strict.items = strictSchema(schema.items);
  if (isObject(schema.$defs)) strict.$defs = mapValues(schema.$defs, strictSchema);
  if (schema.type !== 'object') return strict;

  const required: unknown[] = Array.isArray(schema.required) ? schema.required : [];
  const properties = mapValues(
    isObject(schema.properties) ? schema.properties : {},
    (field, name) =>
      required.includes(name) ? strictSchema(field) : nullable(strictSchema(field)),
  );
  return { ...strict, properties, required: Object.keys(properties), additionalProperties: false };
}

export function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isObject(value)) return value;

  const given = Object.entries(value).filter(([, field]) => field !== null);
  return mapValues(Object.fromEntries(given), withoutNulls);
}

function nullable({ description, ...schema }: Schema): Schema {
  return { description, anyOf: [schema, { type: 'null' }] };
}

function mapValues(object: Schema, change: (value: unknown, key: string) => unknown): Schema {
  return Object.fromEntries(
    Object.entries(object).map(([key, value]) => [key, change(value, key)]),
  );
}

function isObject(value: unknown): value is Schema {
  return typeof value === 'object' && value !== null;
}
