/** What all the processes of one holder share. */
export interface Supervision {
  /** The holder's nonce, which marks its process tree. */
  nonce: string;
  /** Aborted to ask the tree to end within `graceMs`, and to kill it at once. */
  stop: AbortSignal;
  kill: AbortSignal;
  graceMs: number;
  /** The allow-listed environment. */
  env: Record<string, string>;
  log: { write(text: string): void };
}
