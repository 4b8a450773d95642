// One entry of `protectedPaths`. One that might not protect what was meant is refused.

import * as z from 'zod';

const ALTERNATIVES = /\{.*\}/g;
const ESCAPED_BRACKETS = /\\\[.*?\\\]|\\\(.*?\\\)/g;

export const protectedPathSchema = z
  .string()
  .refine((path) => path.trim() !== '', 'expected a path')
  .refine((path) => !/^\s*!/.test(path), 'expected a path to protect (`!` makes no exception)')
  .refine((path) => !/^\s*(~|\.\.|[a-z]:)[\\/]/i.test(path), {
    error: "expected a path from the repository's root, such as `deploy/prod`",
    abort: true,
  })
  .refine(
    (path) => !path.replace(ESCAPED_BRACKETS, '').includes('\\'),
    'expected `/` between folders, such as `deploy/prod`',
  )
  .refine(
    (path) => !/[,;\n]/.test(path.replace(ALTERNATIVES, '')),
    'expected one path for each entry (for a comma in a name, write `?`)',
  )
  .refine((path) => !/^["'`“‘]|["'`”’]$/.test(path.trim()), 'expected no quotes around the path')
  .refine((path) => !/\p{Cf}/u.test(path), 'expected no invisible characters');
