import { processTable } from './table.js';

/** When the process started, and in which boot. Undefined if it is gone or a zombie. */
export function startOf(pid: number): string | undefined {
  return processTable().get(pid)?.started;
}

export function thisProcess(): { pid: number; started: string } {
  const started = startOf(process.pid);
  if (started === undefined) {
    throw new Error('Shipper cannot find its own process. Run `shipper doctor` for the fix.');
  }

  return { pid: process.pid, started };
}
