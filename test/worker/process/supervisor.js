// A supervisor in a process of its own: node --import tsx supervisor.js <nonce> <script>
// It prints the script's output.

import { runSupervised } from '../../../src/worker/process/run.js';

const [nonce, script] = process.argv.slice(2);
const never = new AbortController().signal;
const env = { PATH: process.env.PATH };

await runSupervised(
  { command: 'sh', args: ['-c', script], cwd: process.cwd(), onLine: () => undefined },
  { nonce, stop: never, kill: never, graceMs: 0, env, log: process.stdout },
);
