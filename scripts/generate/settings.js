import * as z from 'zod';
import { settingsSchema } from '../../src/settings/schema.js';
import { code, table } from './table.js';

export function settingsJsonSchema() {
  const { $schema, ...schema } = z.toJSONSchema(settingsSchema, {
    io: 'input',
    target: 'draft-7',
    // zod bounds every integer by the largest safe one, which tells a reader nothing.
    override({ jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });

  // VS Code reads these two, and then accepts what Shipper accepts.
  const lenience = { allowComments: true, allowTrailingCommas: true };
  return { $schema, title: 'Shipper settings', ...lenience, ...schema };
}

export function settingsTable() {
  return table(['Key', 'Type', 'Default', 'Meaning'], rowsOf(settingsJsonSchema(), ''));
}

function rowsOf({ properties }, prefix) {
  return Object.entries(properties).flatMap(([key, schema]) => {
    const name = prefix + key;
    if (key === '$schema') return [];
    if (schema.properties) return rowsOf(schema, `${name}.`);

    const fallback = 'default' in schema ? code(JSON.stringify(schema.default)) : '';
    const row = [code(name), typeOf(schema), fallback, schema.description];

    const options = schema.anyOf?.find((choice) => choice.properties);
    if (options) return [row, ...rowsOf(options, `${name}.`)];

    const entry = schema.additionalProperties;
    return entry && !prefix ? [row, ...rowsOf(entry, `${name}.<step>.`)] : [row];
  });
}

function typeOf(schema) {
  const { type, minimum, maximum } = schema;

  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' or ');
  if (schema.enum) return schema.enum.map(code).join(', ');
  if (type === 'array') return `list of ${schema.items.type}s`;
  if (maximum !== undefined) return `${type}, ${minimum} to ${maximum}`;
  return minimum === undefined ? type : `${type}, from ${minimum}`;
}
