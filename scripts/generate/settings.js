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
  return table(['Key', 'Default', 'Meaning'], rowsOf(settingsJsonSchema(), ''));
}

function rowsOf({ properties }, prefix) {
  return Object.entries(properties).flatMap(([key, schema]) => {
    const name = prefix + key;
    if (key === '$schema') return [];
    if (schema.properties) return rowsOf(schema, `${name}.`);

    const fallback = 'default' in schema ? code(JSON.stringify(schema.default)) : '';
    const row = [code(name), fallback, schema.description + typeHint(schema)];

    const options = schema.anyOf?.find((choice) => choice.properties);
    if (options) return [row, ...rowsOf(options, `${name}.`)];

    const entry = schema.additionalProperties;
    return entry && !prefix ? [row, ...rowsOf(entry, `${name}.<step>.`)] : [row];
  });
}

/** What neither the meaning nor a default shows of the type. */
function typeHint(schema) {
  if (schema.enum) return ` One of ${schema.enum.map(code).join(', ')}.`;
  return schema.type === 'array' && !('default' in schema) ? ' A list.' : '';
}
