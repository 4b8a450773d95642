import { testFaults } from './matrix.js';
import { severalSteps } from './scenarios.js';

await testFaults(severalSteps, { oneKill: true });
