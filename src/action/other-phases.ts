export { settlePhase } from './settle.js';
export { sweepPhase } from './sweep.js';
export { workPhase } from './work.js';
export { doctorPhase } from './doctor.js';
