import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { jest } from '@jest/globals';
import yazl from 'yazl';
import { LIMITS } from '../../../src/core/limits.js';
import { actionsRunner } from '../../../src/github/actions/runner.js';
import { gitHubArtifacts, outcomeArtifact } from '../../../src/github/artifacts/artifacts.js';
import { scratchFolder, writeFiles } from '../../support/scratch.js';
import { connectTo, standIn, watchRequests } from '../connection.js';

const github = await standIn();
const name = outcomeArtifact(42, 'n1');
const log = 'the artifact shipper-log-42-n1 of the-run';

let run;

beforeEach(() => {
  run = github.createRun();
  // Actions' client reads the process's own environment, and talks a lot.
  jest.replaceProperty(process, 'env', {
    ...process.env,
    GITHUB_SERVER_URL: github.serverUrl,
    ...github.artifactEnv(run.id),
  });
  jest.spyOn(process.stdout, 'write').mockReturnValue(true);
});

afterEach(() => jest.restoreAllMocks());

function readOutcome(folder) {
  const files = readdirSync(folder).map((file) => [file, readFileSync(join(folder, file), 'utf8')]);
  return { kind: 'outcome', outcome: Object.fromEntries(files) };
}

function runnerIn(temporary, env) {
  const connection = connectTo(github);
  const artifacts = gitHubArtifacts(connection, { ...env, RUNNER_TEMP: temporary });

  return actionsRunner(connection, { artifacts, readOutcome });
}

function holder() {
  return { nonce: 'n1', place: { runner: 'actions', runId: run.id, attempt: 1, url: 'the-run' } };
}

function collect(env) {
  return runnerIn(scratchFolder(), env).collect(42, holder());
}

async function upload(files = { 'outcome.json': '{}' }, folder = scratchFolder()) {
  writeFiles(folder, files);
  const artifacts = gitHubArtifacts(connectTo(github), process.env);
  await artifacts.upload(name, folder, [...readdirSync(folder), 'absent.txt']);

  return github.artifacts(run.id)[0];
}

function zipOf(...entries) {
  const zip = new yazl.ZipFile();
  for (const [path, options] of entries) zip.addBuffer(Buffer.from('x'.repeat(64)), path, options);
  zip.end();
  return buffer(zip.outputStream);
}

/** The writer refuses such a path, so it is put in afterwards. */
async function zipWithPath(path) {
  const placeholder = 'p'.repeat(path.length);
  const zip = await zipOf([placeholder]);
  return Buffer.from(zip.toString('latin1').replaceAll(placeholder, path), 'latin1');
}

async function zipClaimingSize(bytes, path = 'outcome.json') {
  const zip = await zipOf([path]);
  zip.writeUInt32LE(bytes, zip.indexOf('PK\x01\x02') + 24);
  return zip;
}

describe.each([
  ['the same run', () => process.env],
  ['another run', () => ({})],
])('from %s', (_, env) => {
  test("collects an outcome's files, and no other", async () => {
    const files = { 'outcome.json': '{}', 'work.bundle': 'commits' };
    await upload({ ...files, 'stray.sh': 'exit' });

    const patch = expect.stringMatching(/^uncommitted.patch in the artifact shipper-outcome-/);
    expect(await collect(env())).toEqual({ kind: 'outcome', outcome: files, log, patch });
  });

  test('finds an outcome missing that was never uploaded', async () => {
    expect(await collect(env())).toEqual({
      kind: 'missing',
      log: expect.not.stringMatching(/artifact/),
    });
  });

  test('writes nothing at a path that escapes', async () => {
    const target = join(scratchFolder(), 'escaped');
    const artifact = await upload();

    for (const path of [target, `${'../'.repeat(8)}${target.slice(1)}`, '..\\outcome.json']) {
      artifact.bytes = await zipWithPath(path);

      const reason = expect.stringContaining('path that escapes');
      expect(await collect(env())).toEqual({ kind: 'invalid', reason, log });
    }
    expect(existsSync(target)).toBe(false);
  });

  test.each([
    ['is a link', () => zipOf(['work.bundle', { mode: 0o120777 }])],
    ['twice', () => zipOf(['outcome.json'], ['outcome.json'])],
    ['larger than the limit of 4 MB', () => zipClaimingSize(LIMITS.outcomeBytes + 1)],
    ['too many bytes', () => zipClaimingSize(1)],
    ['not a valid zip', () => Buffer.from('plain text')],
  ])('finds an archive invalid: %s', async (words, build) => {
    const artifact = await upload();
    artifact.bytes = await build();

    const reason = expect.stringContaining(words);
    expect(await collect(env())).toEqual({ kind: 'invalid', reason, log });
  });

  test('does not download an artifact that is too large', async () => {
    const artifact = await upload();
    artifact.bytes = { length: 1024 ** 3 };
    const start = github.requests.length;

    expect(await collect(env())).toMatchObject({ kind: 'invalid' });
    expect(github.requests.slice(start)).toHaveLength(1);
  });
});

test('costs no REST request within the run', async () => {
  const requests = watchRequests(github);
  await upload();
  await collect(process.env);

  expect(requests()).toEqual([]);
});

test('from another run, writes nothing to stdout and leaves no folder behind', async () => {
  await upload();
  const temporary = scratchFolder();
  const script = `
    import { existsSync } from 'node:fs';
    import { gitHubArtifacts } from './src/github/artifacts/artifacts.ts';
    import { connect } from './src/github/http/client.ts';

    const github = connect(${JSON.stringify(connectTo(github).access)});
    const folder = await gitHubArtifacts(github, process.env).download('${name}', ${run.id});
    console.error(existsSync(folder + '/outcome.json'));
  `;

  const args = ['--import', 'tsx', '--input-type', 'module', '--eval', script];
  const output = await promisify(execFile)(process.execPath, args, {
    env: { RUNNER_TEMP: temporary },
  });

  expect(output).toEqual({ stdout: '', stderr: expect.stringMatching(/^true$/m) });
  expect(readdirSync(temporary)).toEqual([]);
});

test('keeps no download of an outcome that is missing, settled or invalid', async () => {
  const temporary = scratchFolder();
  const runner = runnerIn(temporary);
  expect(await runner.collect(42, holder())).toMatchObject({ kind: 'missing' });

  const artifact = await upload();
  expect(await runner.collect(42, holder())).toMatchObject({ kind: 'outcome' });
  await runner.cleanUp(holder());

  artifact.bytes = await zipWithPath('../outcome.json');
  expect(await runner.collect(42, holder())).toMatchObject({ kind: 'invalid' });

  expect(readdirSync(temporary)).toEqual([]);
});

test('leaves out a log that is too large, and does not refuse the work for it', async () => {
  const artifact = await upload();
  artifact.bytes = await zipClaimingSize(LIMITS.logBytes + 1, 'session.log');

  expect(await collect({})).toMatchObject({ kind: 'outcome', outcome: {}, log });
});

test('does not upload what a link points to', async () => {
  const [folder, elsewhere] = [scratchFolder(), scratchFolder()];
  writeFiles(elsewhere, { 'private.txt': 'private' });
  symlinkSync(join(elsewhere, 'private.txt'), join(folder, 'session.log'));
  await upload({ 'outcome.json': '{}' }, folder);

  expect((await collect({})).outcome).toEqual({ 'outcome.json': '{}' });
});

test('finds an outcome missing that has expired, or whose run was deleted', async () => {
  await upload();

  github.expireArtifacts(run.id);
  expect(await collect({})).toMatchObject({ kind: 'missing' });

  github.deleteRun(run.id);
  expect(await collect({})).toMatchObject({ kind: 'missing' });
});

test('retries a lost download, and does not take an outage for a missing outcome', async () => {
  await upload();

  github.fault({ on: 'artifact/download', answer: 'lost' });
  expect(await collect({})).toMatchObject({ kind: 'outcome' });

  github.fault({ on: 'artifact/download', answer: 500, times: 3 });
  await expect(collect({})).rejects.toMatchObject({ code: 'github_error' });
});

test.each([
  [90, undefined, undefined],
  [400, '400', undefined],
  [30, '400', 30],
  [7, '7', 30],
])('keeps one for %i days if the repository says %s, and Shipper %s', async (days, most, asked) => {
  const folder = scratchFolder();
  writeFiles(folder, { 'outcome.json': '{}' });

  const artifacts = gitHubArtifacts(connectTo(github), { GITHUB_RETENTION_DAYS: most });
  await artifacts.upload(name, folder, ['outcome.json'], asked);

  expect((github.artifacts(run.id)[0].expiresAt - Date.now()) / 86_400_000).toBeCloseTo(days, 0);
});
