import { testFaults } from './matrix.js';
import { shipping } from './scenarios.js';

await testFaults(shipping, { onlyJobs: true });
