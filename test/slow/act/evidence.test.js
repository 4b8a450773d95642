import { execFileSync } from 'node:child_process';
import { withSandboxSteps } from '../../../src/setup/sandbox/workflow-steps.js';
import { repositoryFiles } from '../../support/actions/index.js';
import { testInFull } from '../../support/sample.js';
import { accept, scene, succeeds } from './scene.js';

const WORKFLOW = '.github/workflows/shipper.yml';

const page = (colour) =>
  `export const page = () => '<h1>Shop</h1><button style="background: ${colour}">Buy</button>';\n`;

const testOf = (name, pattern) => `import assert from 'node:assert';
import test from 'node:test';
import { page } from './page.mjs';

test('${name}', () => assert.match(page(), ${pattern}));
`;

const SERVER = `import { createServer } from 'node:http';
import { page } from './page.mjs';

createServer((_, response) => response.setHeader('content-type', 'text/html').end(page())).listen(8080);
`;

const SCREENSHOT = [
  'node server.mjs &',
  'until curl --silent localhost:8080; do sleep 0.1; done',
  'chromium --headless --no-sandbox --disable-gpu --disable-background-networking \\',
  '  --disable-component-update --no-first-run --window-size=400,300 \\',
  '  --screenshot="$SHIPPER_PICTURES/shop.png" http://localhost:8080 2>/dev/null',
].join('\n');

const write = (path, text) => ({ bash: `cat > ${path} <<'END'\n${text}END` });

testInFull(
  'a change to a page arrives with its test, and screenshots from before and after',
  async () => {
    const files = {
      [WORKFLOW]: withSandboxSteps(repositoryFiles()[WORKFLOW]),
      '.shipper/settings.json': { sandbox: true, checks: ['node --test'] },
      'page.mjs': page('grey'),
      'page.test.mjs': testOf('has a heading', '/<h1>/'),
      'server.mjs': SERVER,
    };
    const script = [
      accept('Make the button green.', { small: true }),
      write('page.mjs', page('green')),
      write('button.test.mjs', testOf('has a green button', '/green/')),
      accept('The button is green.', { demos: [{ title: 'The shop', command: SCREENSHOT }] }),
      accept('No fault.'),
    ];
    const { actions, github, model } = await scene(script, { files });

    await succeeds(actions.comment(1, '/shipper ship'));
    while (actions.waiting().length > 0) await succeeds(actions.waiting()[0]);

    const [{ body }] = github.pulls();
    const shown = [...body.matchAll(/<img src="[^"]*\/blob\/(\w+)\/(\w+\.png)\?raw=true"/g)];
    const read = (...args) => execFileSync('git', args, { cwd: github.bare });

    expect(body).toContain('**Verified:** `has a green button` fails on the old code');
    expect(body.indexOf('**Verified:**')).toBeLessThan(body.indexOf('The button is green.'));
    expect(model.requests.at(-1).text).toContain('Verified: `has a green button`');

    const [before, after] = shown.map(([, commit, file]) => read('show', `${commit}:${file}`));
    const sizeOf = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];

    expect([before, after].map(sizeOf)).toEqual([
      [400, 300],
      [400, 300],
    ]);
    expect(before.equals(after)).toBe(false);
    expect(String(read('for-each-ref', 'refs/shipper/pictures/1'))).toContain(shown[0][1]);
  },
  1_200_000,
);
