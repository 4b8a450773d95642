import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { conclusions, scene } from '../../action/scene.js';
import { startBridge } from '../../support/mcp.js';
import { scratchFolder } from '../../support/scratch.js';
import { cliIn } from '../../support/shipper.js';
import { FORMAT_2, openMirrored } from '../release/fixture.js';
import { scriptedAgent } from '../../support/agent.js';

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

function turn({ step, rounds }, { ask, accept, write }) {
  console.log(`I am in ${step}, after ${rounds.length} rounds.`);

  if (step === 'groom') return rounds.length === 0 ? ask() : accept({ small: true });
  if (step !== 'implement') return accept();

  write('export.txt', 'exported\n');
  return accept({
    demos: [{ title: 'The page', command: 'base64 -d pixel > "$SHIPPER_PICTURES/page.png"' }],
  });
}

const reportsOf = (github, run) =>
  github.artifacts(run.id).filter(({ name }) => name.endsWith('.html'));

test('each job uploads one report that the status links to, and each session can be found', async () => {
  const { actions, github, posted } = await scene({
    turn,
    files: { pixel: PIXEL },
    settings: { stepsPerJob: 0 },
  });

  const asking = await actions.comment(1, '/shipper ship').finish();
  const working = await actions.comment(1, '1. B\n2. A').finish();
  const [[first], [second, ...others]] = [reportsOf(github, asking), reportsOf(github, working)];

  expect([first.type, second.type, others]).toEqual(['text/html', 'text/html', []]);
  expect(String(first.bytes)).toMatch(/I am in groom, after 0[^]*Which format[^]*No answer yet/);
  expect(String(second.bytes)).toMatch(
    new RegExp(
      `runs/${asking.id}"[^]*CSV[^]*I am in groom, after 1[^]*I am in implement[^]*I am in pr-review`,
    ),
  );
  expect(String(second.bytes)).toContain(`base64,${PIXEL}`);

  const until = new Date(second.expiresAt).toISOString().slice(0, 10);
  expect(posted('[Report]')).toEqual([
    expect.stringContaining(
      `/actions/runs/${working.id}/artifacts/${second.id}) of the latest job, kept until ${until}`,
    ),
  ]);

  const token = github.token({ login: 'maintainer' });
  const [clone, env] = [await github.clone({ token }), github.env(token)];
  const shipper = cliIn(clone, env);
  const out = join(scratchFolder(), 'new', 'report.html');

  await shipper('report', 1, '--out', out);
  expect(readFileSync(out, 'utf8')).toMatch(
    /after 0 rounds[^]*after 1 rounds[^]*I am in pr-review/,
  );
  expect(readFileSync(out, 'utf8')).toContain(`base64,${PIXEL}`);

  expect((await shipper('logs', 1, '--list')).stdout).toMatch(
    /^1\. groom: .* asked .*\n2\. groom: .*\n3\. implement: .*\n4\. pr-review: .* finished /,
  );
  expect((await shipper('logs', 1, 'groom')).stdout).toMatch(
    /Session 1[^]*after 0[^]*Session 2[^]*after 1/,
  );

  github.expireArtifacts(asking.id);

  expect(await shipper.json('logs', 1, 'groom')).toMatchObject({
    log: expect.stringContaining('after 1 rounds'),
    sessions: [{ number: 1, missing: expect.stringContaining('has expired') }, { number: 2 }],
  });
  expect((await shipper.json('logs', 1, 1)).error).toEqual({
    code: 'no_log',
    message: expect.stringContaining('Session 1 (groom): The log has expired'),
  });

  const { call } = await startBridge(clone, env);
  expect(
    (await call('dsh_status', { issue: 1, read: 'log', log: 'implement' })).data,
  ).toMatchObject({
    log_number: 3,
    log: expect.stringContaining('I am in implement'),
  });
  expect(await call('dsh_status', { issue: 1, log: 1 })).toMatchObject({
    isError: true,
    text: expect.stringMatching(/has expired[^]*4\. pr-review/),
  });
});

test('a report that cannot be uploaded costs only its link', async () => {
  const { actions, github, posted } = await scene();
  github.fault({ on: ({ body }) => body?.name?.endsWith('.html'), answer: 'forbidden' });

  const run = await actions.comment(1, '/shipper groom').finish();

  expect(conclusions(run)).toEqual(['success', 'success', 'success']);
  expect(posted('Which format should the export use?')).toHaveLength(1);
  expect(posted('[Report]')).toEqual([]);
});

test('the logs that an earlier release uploaded are found by step, and are in the report', async () => {
  const fixture = join(FORMAT_2, 'mirrored/awaiting-merge');
  const { shipper, actions, github } = await openMirrored(fixture, scriptedAgent());

  try {
    for (const artifact of github.artifacts()) artifact.expiresAt = Date.now() + 3_600_000;

    expect((await shipper('logs', 1, 'implement')).stdout).toContain('Starting implement');
    expect(readFileSync((await shipper.json('report', 1)).file, 'utf8')).toMatch(
      /Starting groom[^]*Starting implement[^]*Starting pr-remediate[^]*Starting pr-review/,
    );
  } finally {
    await actions.close();
    await github.close();
  }
});
