import { testFaults } from './matrix.js';
import { shipping } from './scenarios.js';

await testFaults(shipping('pr-open', 'Write it as a digit.'), ['claim', 'settle']);
