// Reads the reports that runners write to files. Each function throws if its file is damaged.

import * as z from 'zod';
import { type Status, type TestResult, testResultSchema } from './result.js';

const jestSchema = z.object({
  testResults: z.array(
    z.object({
      name: z.string(),
      status: z.string(),
      message: z.string().optional(),
      assertionResults: z.array(
        z.object({
          ancestorTitles: z.array(z.string()),
          title: z.string(),
          status: z.string(),
          failureMessages: z.array(z.string()).nullish(),
        }),
      ),
    }),
  ),
});

const problems = z
  .array(z.union([z.string(), z.object({ message: z.string().optional() })]))
  .transform(([first]) => (typeof first === 'object' ? (first.message ?? '') : (first ?? '')))
  .optional();

const caseSchema = z.object({
  name: z.string(),
  classname: z.string().default(''),
  file: z.string().optional(),
  failure: problems,
  error: problems,
  skipped: problems,
});

/** How pytest's report says that a test did not start. In Java's, an error is a test's exception. */
const DID_NOT_START = /^(collection failure|failed on setup)/;

/** From the reporters in `reporters/`. */
export function readJsonLines(text: string): TestResult[] {
  const lines = text.split('\n').filter(Boolean);
  return lines.map((line) => testResultSchema.parse(JSON.parse(line)));
}

/** Vitest writes the same format. */
export function readJest(text: string): TestResult[] {
  return jestSchema.parse(JSON.parse(text)).testResults.flatMap((suite): TestResult[] => {
    const tests = suite.assertionResults.map((test) => ({
      file: suite.name,
      path: [...test.ancestorTitles.filter(Boolean), test.title],
      status: jestStatus(test.status),
      message: test.failureMessages?.[0],
    }));

    const isBroken = suite.status === 'failed' && !tests.some(({ status }) => status === 'failed');
    if (!isBroken) return tests;

    return [...tests, { file: suite.name, path: [], status: 'broken', message: suite.message }];
  });
}

function jestStatus(status: string): Status {
  return status === 'passed' || status === 'failed' ? status : 'skipped';
}

export async function readJunit(text: string): Promise<TestResult[]> {
  const { XMLParser } = await import('fast-xml-parser');
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    parseTagValue: false,
    isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
  });

  return casesIn(parser.parse(text)).map((given) => {
    const { name, classname, file, failure, error, skipped } = caseSchema.parse(given);
    const message = (failure ?? error)?.replaceAll('&#10;', '\n');

    let status: Status = skipped === undefined ? 'passed' : 'skipped';
    if (message !== undefined) status = DID_NOT_START.test(error ?? '') ? 'broken' : 'failed';

    if (file && !classname) return { file, path: [], status, message };

    // pytest's class name begins with the module, which the file says already.
    const module = file?.replace(/\.py$/, '').replaceAll('/', '.') ?? '';
    const group = classname.replace(module, '').replace(/^\./, '');
    return { file, path: [group, name].filter(Boolean), status, message };
  });
}

function casesIn(node: unknown): unknown[] {
  if (typeof node !== 'object' || !node) return [];

  return Object.entries(node).flatMap(([name, children]: [string, unknown]) => {
    if (!Array.isArray(children)) return [];
    return name === 'testcase' ? (children as unknown[]) : children.flatMap(casesIn);
  });
}
