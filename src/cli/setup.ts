// What `init`, `doctor` and `uninstall` need. It is loaded together: see `load.ts`.

import { doctor, type DoctorOptions } from '../setup/doctor/doctor.js';
import { doctorText } from '../setup/doctor/report.js';
import type { Terminal } from './terminal.js';

export { init } from '../setup/init/init.js';
export { initData, initText } from '../setup/init/report.js';
export { openProject } from '../setup/project.js';
export { doneText, inventoryData, inventoryText } from '../setup/uninstall/report.js';
export { isEmpty, planUninstall, uninstall } from '../setup/uninstall/uninstall.js';
export { verifyBranch } from '../setup/verify-branch.js';

/** `init` ends with this too. */
export async function runDoctor(terminal: Terminal, options: DoctorOptions): Promise<void> {
  const findings = await doctor(terminal, {
    ...options,
    progress: (line) => terminal.progress(line),
  });
  const ok = findings.every(({ status }) => status !== 'problem');

  terminal.result({ ok, findings }, doctorText(findings));
  if (!ok) process.exitCode = 1;
}
