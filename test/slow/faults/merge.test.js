import { testFaults } from './matrix.js';
import { merging } from './scenarios.js';

await testFaults(merging, ['claim']);
