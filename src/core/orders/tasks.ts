// When a recurring task is due.

export const PERIODS = ['day', 'week', 'month'] as const;

export interface Task {
  title: string;
  body: string;
  every: (typeof PERIODS)[number];
}

/** Whole days count, so a sweep that comes a minute earlier than the last one skips no turn. */
export function isTaskDue({ every }: Task, lastAt: string, now: string): boolean {
  const last = new Date(lastAt);
  const [year, month, day] = [last.getUTCFullYear(), last.getUTCMonth(), last.getUTCDate()];
  const endOfNextMonth = Date.UTC(year, month + 2, 0);

  const dueAt = {
    day: Date.UTC(year, month, day + 1),
    week: Date.UTC(year, month, day + 7),
    month: Math.min(Date.UTC(year, month + 1, day), endOfNextMonth),
  };
  return Date.parse(now) >= dueAt[every];
}
