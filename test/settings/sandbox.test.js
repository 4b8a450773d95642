import { loadSettings } from '../../src/settings/load.js';
import { isAllowed, isSandboxed } from '../../src/settings/sandbox.js';
import { scratchFolder, writeFiles } from '../support/scratch.js';

function load(settings) {
  const folder = scratchFolder();
  writeFiles(folder, { '.shipper/settings.json': settings });
  return loadSettings(folder);
}

test.each([
  [{}, true],
  [{ sandbox: false }, false],
  [{ sandbox: true }, true],
  [{ sandbox: {} }, true],
  [{ sandbox: { allowHosts: ['Example.com', 'localhost:5432'] } }, true],
])('%j is sandboxed: %s', async (settings, expected) => {
  expect(isSandboxed(await load(settings))).toBe(expected);
});

test.each([
  ['true', 'sandbox: expected true, false or an object'],
  [{ allowedHosts: [] }, 'Did you mean sandbox.allowHosts?'],
  [{ allowHosts: 'example.com' }, 'such as { "extraHosts": ["example.com"] }'],
  [{ allowHosts: ['https://example.com/'] }, 'sandbox.allowHosts[0]: expected a host such as'],
  [{ allowHosts: ['*'] }, 'expected a host such as'],
  [{ allowHosts: ['localhost'] }, 'expected a port from 1024 up'],
  [{ allowHosts: ['example.com:99999'] }, 'expected a port up to 65535'],
  [{ readPaths: ['samples'] }, 'expected a path such as'],
  [{ readPaths: ['/'] }, 'expected a path such as'],
])('explains what is wrong with %j', async (sandbox, message) => {
  await expect(load({ sandbox })).rejects.toThrow(message);
});

test.each([
  ['Example.com', 'example.com', 443, true],
  ['example.com', 'example.com', 80, true],
  ['example.com', 'example.com', 22, false],
  ['example.com', 'files.example.com', 443, false],
  ['example.com:8443', 'example.com', 8443, true],
  ['example.com:8443', 'example.com', 443, false],
  ['*.example.com', 'a.files.example.com', 443, true],
  ['*.example.com', 'example.com', 443, false],
  ['*.example.com', 'not-example.com', 443, false],
])('%s allows %s on port %d: %s', (entry, host, port, expected) => {
  expect(isAllowed([entry], { host, port })).toBe(expected);
});
