import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isAlive } from '../../action/scene.js';
import { scratchFolder, until } from '../../support/scratch.js';
import { accept, scene, succeeds } from './scene.js';

test('comments preview and confirm a force stop, which ends the tree and keeps the work', async () => {
  const pidFile = join(scratchFolder(), 'pid');
  const longCommand = [
    'echo done > committed.txt && git add . && git commit -qm "Add a file"',
    'echo begun > uncommitted.txt',
    `sh -c 'trap "" TERM; echo $$ > ${pidFile}; exec sleep 600'`,
  ].join(' && ');

  const { actions, github, thread } = await scene(
    [
      accept('Export it.', { small: true }),
      { tool: 'Bash', input: { command: longCommand, timeout: 600_000 } },
    ],
    { selfHosted: true, settings: { stopGraceSeconds: 60 } },
  );
  await succeeds(actions.comment(1, '/shipper ship'));

  const [working] = actions.waiting();
  void working.finish();
  const startedPid = () => existsSync(pidFile) && Number(readFileSync(pidFile, 'utf8'));
  const pid = await until(startedPid, 180_000);

  await succeeds(actions.comment(1, '/shipper force-stop'));
  const [confirmation] = /\/shipper force-stop [a-z\d-]+/.exec(thread());

  expect(isAlive(pid)).toBe(true);
  expect(actions.record(1).holder.stop).toBeUndefined();

  await succeeds(actions.comment(1, confirmation));
  await succeeds(working);

  expect(isAlive(pid)).toBe(false);
  expect(actions.record(1).holder).toBeUndefined();
  expect(actions.record(1).run.status).toBe('stopped');
  expect(actions.waiting()).toEqual([]);

  const refs = thread().match(/(?<=git fetch origin )[\w/.-]+/g);
  expect(refs.map((ref) => github.readFile('committed.txt', ref))).toContain('done\n');
  expect(refs.map((ref) => github.readFile('uncommitted.txt', ref))).toContain('begun\n');
}, 600_000);
