import Ajv from 'ajv';
import * as z from 'zod';
import { strictSchema, withoutNulls } from '../../src/agents/codex/strict-schema.js';
import { reportSchema } from '../../src/core/runs/report.js';
import { fillWithNulls, strictSchemaFault } from '../support/model/strict-rules.js';

const schema = z.toJSONSchema(reportSchema, { io: 'input' });

test("the report's schema follows OpenAI's rules only once it is made strict", () => {
  expect(strictSchemaFault(schema)).toBeDefined();
  expect(strictSchemaFault(strictSchema(schema))).toBeUndefined();
});

test('a report fits the strict schema with nulls, and comes back without them', () => {
  const question = { question: 'Which?', header: 'Scope', options: [{ label: 'One' }] };
  const report = { outcome: 'ask', batches: [[question]] };
  const given = fillWithNulls(report, strictSchema(schema));
  const fits = new Ajv().compile(strictSchema(schema));

  expect(given.priority).toBeNull();
  expect(fits(given)).toBe(true);
  expect(fits({ ...given, outcome: null })).toBe(false);
  expect(withoutNulls(given)).toEqual(report);
});
