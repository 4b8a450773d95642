import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { Git } from '../../../src/git/git.js';
import { readRemote } from '../../../src/git/read-remote.js';
import { gitStore } from '../../../src/store/git-store.js';
import { connectTo, standIn } from '../../github/connection.js';
import { queued } from '../../support/records.js';
import { scratchFolder, writeFiles } from '../../support/scratch.js';

const ARTIFACT_JOB = new URL('artifact-job.js', import.meta.url);
const GIT_TIMEOUT_MS = 2000;

const github = await standIn();

describe('an artifact', () => {
  const upload = scratchFolder();
  writeFiles(upload, { 'outcome.json': '{}' });

  async function inJob(run, requestTimeoutMs, task) {
    const { access } = connectTo(github, { requestTimeoutMs });
    const job = fork(ARTIFACT_JOB, [JSON.stringify({ access, ...task })], {
      execArgv: ['--import', 'tsx'],
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      env: {
        ...github.artifactEnv(run.id),
        GITHUB_SERVER_URL: github.serverUrl,
        RUNNER_TEMP: scratchFolder(),
      },
    });

    const [[result]] = await Promise.all([once(job, 'message'), once(job, 'exit')]);
    return result;
  }

  let uploaded;

  beforeAll(async () => {
    uploaded = github.createRun();
    await inJob(uploaded, undefined, { upload });
  });

  test.each(['CreateArtifact', 'upload', 'FinalizeArtifact'])(
    'is given up on when %s hangs',
    async (call) => {
      const hang = github.fault({ on: `artifact/${call}`, answer: 'hang' });

      const { code, message } = await inJob(github.createRun(), 145, { upload });

      expect(code).toBe('github_error');
      expect(message).toMatch(/^Cannot upload outcome: it did not finish within 3 seconds/);
      expect(hang.hits).toBe(1);
    },
  );

  test.each(['ListArtifacts', 'GetSignedArtifactURL', 'download'])(
    'is fetched through the REST API when %s hangs',
    async (call) => {
      const hang = github.fault({ on: `artifact/${call}`, answer: 'hang' });

      expect(await inJob(uploaded, 600)).toEqual({ files: ['outcome.json'] });
      expect(hang.hits).toBe(1);
    },
  );

  test('is not taken to be missing after a hang, though the REST API does not list it', async () => {
    github.fault({ on: 'artifact/ListArtifacts', answer: 'hang' });

    const { message } = await inJob(github.createRun(), 600);

    expect(message).toMatch(/^Cannot download outcome: it did not finish/);
  });
});

describe.each(['git/advertise', 'git/ls-refs', 'git/fetch'])('when %s hangs', (on) => {
  async function cloned() {
    const folder = await github.clone();
    return { git: new Git(folder), gitDir: join(folder, '.git'), remote: 'origin' };
  }

  test('a record is read on the next try', async () => {
    const options = { pollMs: 10, timeoutMs: GIT_TIMEOUT_MS };
    const [writer, reader] = [gitStore(await cloned(), options), gitStore(await cloned(), options)];

    const record = { ...queued(), title: on };
    await writer.write({ record, previous: await writer.read(record.id) });
    const hang = github.fault({ on, answer: 'hang' });

    expect((await reader.read(record.id)).record.title).toBe(on);
    expect(hang.hits).toBe(1);
  });

  test('a read of the code ends at its time limit', async () => {
    const { git } = await cloned();
    github.commit({ files: { 'hang.txt': on } });
    github.fault({ on, answer: 'hang' });

    await expect(readRemote(git, ['fetch', 'origin'], GIT_TIMEOUT_MS)).rejects.toThrow(
      'no reply within 2 seconds',
    );
  });
});
