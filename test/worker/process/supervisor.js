// A supervisor in a process of its own: node --import tsx supervisor.js <nonce> <script> [log file]
// It prints the script's output, or with a log file only its own peak memory in megabytes.

import { runSupervised } from '../../../src/worker/process/run.js';
import { openSessionLog } from '../../../src/worker/session-log.js';

const [nonce, script, logFile] = process.argv.slice(2);
const never = new AbortController().signal;
const log = logFile ? openSessionLog(logFile, ['a-secret-of-some-length']) : process.stdout;

await runSupervised(
  { command: 'sh', args: ['-c', script], cwd: process.cwd(), onLine: () => undefined },
  { nonce, stop: never, kill: never, graceMs: 0, env: { PATH: process.env.PATH }, log },
);

if (logFile) {
  log.close();
  console.log(process.resourceUsage().maxRSS / 1024);
}
