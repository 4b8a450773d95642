import { chunksNotInAction } from '../../scripts/action-chunks.js';

const loads = (...ids) => `Promise.all([${ids.map((id) => `__webpack_require__.e(${id})`)}]).then(`;
const chunk = (source = '') => ({ source: Buffer.from(source) });

const assets = {
  '1.index.js': chunk('__webpack_require__.e(/* import() | github */ 2)'),
  '2.index.js': chunk(loads(1, 3)),
  '3.index.js': chunk(),
  '4.index.js': chunk(loads(3, 5)),
  '5.index.js': chunk(),
  'licenses.txt': chunk(),
};

test('the Action keeps every chunk that it can reach, and the licences', () => {
  const entry = `function runAction(e){${loads(1)})}function cli(){${loads(4)})}`;
  expect(chunksNotInAction(entry, assets)).toEqual(['4.index.js', '5.index.js']);
});

test('an entry of another shape fails the build', () => {
  expect(() => chunksNotInAction(loads(1), assets)).toThrow('runAction');
});
