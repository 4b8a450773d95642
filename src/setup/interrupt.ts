const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Until `use` has ended, Ctrl-C aborts the signal and not the process. A second one ends that too. */
export async function withInterrupt<Result>(
  use: (interrupt: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const interruption = new AbortController();
  const abort = () => interruption.abort();
  for (const signal of SIGNALS) process.once(signal, abort);

  try {
    return await use(interruption.signal);
  } finally {
    for (const signal of SIGNALS) process.off(signal, abort);
  }
}
