// The commands that can change a record. They are loaded together: see `load.ts`.

export { answer } from './answer.js';
export { checkout } from './checkout.js';
export { close, forceStop, reset, respond, stop } from './control.js';
export { demo } from './demo.js';
export { pickAnswersForEach } from './pick-answers.js';
export { reconcileIssues, restore, sweepOnce } from './repair.js';
export { create, note, runAndFollow, shipAll } from './work.js';
