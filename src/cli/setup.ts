import { doctor, type DoctorOptions } from '../setup/doctor/doctor.js';
import { doctorText } from '../setup/doctor/report.js';
import { init, type InitOptions } from '../setup/init/init.js';
import { initData, initText } from '../setup/init/report.js';
import type { Terminal } from './terminal.js';

export { confirmAndUninstall } from './uninstall.js';

export async function runInit(terminal: Terminal, options: InitOptions): Promise<void> {
  const done = await init(terminal, options);

  terminal.result(initData(done), initText(done));
  if (done.files.some(({ action }) => action === 'conflict')) process.exitCode = 1;
}

export async function runDoctor(terminal: Terminal, options: DoctorOptions): Promise<void> {
  const findings = await doctor(terminal, {
    ...options,
    progress: (line) => terminal.progress(line),
  });
  const ok = findings.every(({ status }) => status !== 'problem');

  terminal.result({ ok, findings }, doctorText(findings));
  if (!ok) process.exitCode = 1;
}
