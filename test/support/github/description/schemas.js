import Ajv from 'ajv';
import addFormats from 'ajv-formats';

const PLACEHOLDERS = {
  uri: 'https://example.com/',
  'uri-template': 'https://example.com/',
  'date-time': '2020-01-01T00:00:00Z',
  email: 'nobody@example.com',
};

/** Checks values against a slice of a description, and gives them the form that it describes. */
export class Schemas {
  #named;
  #ajv;

  constructor(named) {
    this.#named = named;
    this.#ajv = new Ajv({
      strict: false,
      meta: false,
      validateSchema: false,
      inlineRefs: false,
      logger: false,
      code: { optimize: false },
    });
    addFormats(this.#ajv);
    for (const [name, schema] of Object.entries(named)) this.#ajv.addSchema(schema, name);
  }

  /** What is wrong with the value, if anything. A schema is compiled when it is first used. */
  problem(schema, value) {
    const validate = this.#ajv.compile(schema);
    if (validate(value)) return undefined;

    const problems = validate.errors
      .filter(({ keyword, params }) => keyword !== 'anyOf' && params.type !== 'null')
      .map(({ instancePath, message, params }) =>
        [instancePath, message, params.additionalProperty].filter(Boolean).join(' '),
      );
    return [...new Set(problems)].slice(0, 8).join('; ');
  }

  /** The paths of the fields that the schema does not describe. GitHub would ignore them. */
  undescribed(schema, value, path = '') {
    if (value === null || typeof value !== 'object') return [];
    const { items = {}, properties, additionalProperties } = this.#flatten(schema, value);

    if (Array.isArray(value)) {
      return value.flatMap((item, index) => this.undescribed(items, item, `${path}/${index}`));
    }
    if (!properties || additionalProperties) return [];

    return Object.entries(value).flatMap(([key, inner]) =>
      key in properties
        ? this.undescribed(properties[key], inner, `${path}/${key}`)
        : `${path}/${key}`,
    );
  }

  /** Drops the fields that the schema does not describe, and fills in the required ones. */
  shape(schema, value) {
    if (value === undefined) return this.#placeholder(schema);
    if (value === null || typeof value !== 'object') return value;

    const { items = {}, properties = {}, required = [], ...rest } = this.#flatten(schema, value);
    if (Array.isArray(value)) return value.map((item) => this.shape(items, item));

    const open = rest.additionalProperties || Object.keys(properties).length === 0;
    const shaped = open ? { ...value } : {};

    for (const key of new Set([...Object.keys(properties), ...required])) {
      if (value[key] === undefined && !required.includes(key)) continue;
      shaped[key] = this.shape(properties[key] ?? {}, value[key]);
    }
    return shaped;
  }

  #placeholder(schema) {
    const flat = this.#flatten(schema, null);
    const types = [flat.type ?? 'null'].flat();

    if (flat.enum) return flat.enum.includes(null) ? null : flat.enum[0];
    if (types.includes('null')) return null;
    if (types[0] === 'object') return this.shape(flat, {});
    if (types[0] === 'string') return PLACEHOLDERS[flat.format] ?? '';
    return { array: [], boolean: false, integer: 0, number: 0 }[types[0]];
  }

  /** One plain schema: references followed, `allOf` merged, and the branch that fits best chosen. */
  #flatten(schema, value) {
    if (schema.$ref) return this.#flatten(this.#named[schema.$ref], value);
    if (!schema.allOf && !schema.anyOf) return schema;

    const { allOf = [], anyOf = [], ...own } = schema;
    const [best = {}] = anyOf
      .map((branch) => this.#flatten(branch, value))
      .sort((one, other) => fit(other, value) - fit(one, value));

    return [...allOf.map((part) => this.#flatten(part, value)), best].reduce(merge, own);
  }
}

function fit(schema, value) {
  const type = value === null ? 'null' : Array.isArray(value) ? 'array' : 'object';
  if (schema.type && ![schema.type].flat().includes(type)) return -Infinity;
  if (type !== 'object') return 0;

  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  const described = keys.filter((key) => schema.properties?.[key]);
  if (described.some((key) => schema.properties[key].enum?.includes(value[key]) === false)) {
    return -Infinity;
  }

  const missing = (schema.required ?? []).filter((key) => !keys.includes(key));
  return described.length - missing.length / 100;
}

function merge(one, other) {
  const properties = { ...one.properties };
  for (const [key, schema] of Object.entries(other.properties ?? {})) {
    properties[key] = key in properties ? { allOf: [schema, properties[key]] } : schema;
  }

  return {
    ...one,
    ...other,
    properties: one.properties || other.properties ? properties : undefined,
    items:
      one.items && other.items ? { allOf: [one.items, other.items] } : (one.items ?? other.items),
    required: [...(one.required ?? []), ...(other.required ?? [])],
  };
}
