import { testFaults } from './matrix.js';
import { questionRound } from './scenarios.js';

await testFaults(questionRound);
