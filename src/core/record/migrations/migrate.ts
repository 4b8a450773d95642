// What an earlier release stored is brought up to date when it is read. Only the next change
// writes it in the new format.

import * as z from 'zod';

/** Turns one format into the next. It throws a `ZodError` if it is given anything else. */
export type Migration = (stored: Record<string, unknown>) => Record<string, unknown>;

const storedSchema = z.looseObject({ format: z.int().min(1) });

export class NewerFormat extends Error {
  constructor(format: number, newest: number) {
    super(`has format ${format}, and this Shipper reads only up to format ${newest}`);
  }
}

/** The first of the `migrations` turns format 1 into format 2, and so on. */
export function migrate(json: unknown, migrations: Migration[]): unknown {
  const stored = storedSchema.parse(json, { jitless: true });
  const newest = newestFormat(migrations);
  if (stored.format > newest) throw new NewerFormat(stored.format, newest);

  return migrations
    .slice(stored.format - 1)
    .reduce((older, next) => ({ ...next(older), format: older.format + 1 }), stored);
}

export function newestFormat(migrations: Migration[]): number {
  return migrations.length + 1;
}
