// Loaded into each measured process. It notes its processor time, with that of git and its other
// children, and its own peak memory.

const { appendFileSync, readFileSync } = require('node:fs');

const TICK_MS = 10;
const { PROBE_FILE: file } = process.env;

// Programs that this one starts are counted with it.
delete process.env.NODE_OPTIONS;

process.on('exit', () => {
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ');
  const ms = fields.slice(11, 15).reduce((sum, ticks) => sum + ticks * TICK_MS, 0);

  // `maxRSS` would be at least that of the process that started this one.
  const [, kib] = /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'));

  appendFileSync(file, `${JSON.stringify({ ms, mb: (kib * 1024) / 1e6 })}\n`);
});
