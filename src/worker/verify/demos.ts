// Runs the commands that an agent names to show its change, and keeps the pictures that they leave.

import { lstat, mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import {
  type Demo,
  type DemoRun,
  VERIFICATION_LIMITS as LIMITS,
} from '../../core/verification/verification.js';
import { pictureFile } from '../../git/pictures.js';
import { allowedEnvironment } from '../environment.js';
import { holdsSecret } from '../secrets.js';
import type { Checkout } from './checkout.js';
import { runLine, type Site } from './site.js';

const TIME_LIMIT_MS = 120_000;

export type DemoRequest = Pick<Demo, 'title' | 'command'>;

/** By their `file`. */
export type Pictures = Map<string, Buffer>;

export async function runDemos(
  site: Site,
  checkout: Checkout,
  demos: DemoRequest[],
  pictures: Pictures,
): Promise<DemoRun[]> {
  if (await checkout.install()) {
    return demos.map(() => ({ output: 'The install failed, so this was not run.', pictures: [] }));
  }

  const env = allowedEnvironment(site.job.env);
  const withoutSecrets = { ...site, supervision: { ...site.supervision, env } };
  const { path } = checkout.workspace;
  const folder = join(site.folder, 'pictures');
  const runs: DemoRun[] = [];

  for (const { command } of demos) {
    await rm(folder, { recursive: true, force: true });
    await mkdir(folder);
    await checkout.show(checkout.revision);

    site.log(`Running a demo on ${checkout.revision.slice(0, 7)}.`);
    const { exitCode, output } = await runLine(withoutSecrets, command, {
      ...{ cwd: path, writes: [folder], timeoutMs: TIME_LIMIT_MS },
      env: { SHIPPER_PICTURES: folder },
    });

    const left = await takePictures(site, folder, pictures);
    runs.push({ exitCode, output: output.replaceAll(`${path}/`, '').trimEnd(), pictures: left });
  }
  return runs;
}

async function takePictures({ log, secrets }: Site, folder: string, pictures: Pictures) {
  const taken: DemoRun['pictures'] = [];

  for (const name of (await readdir(folder)).sort()) {
    const stats = await lstat(join(folder, name));
    const fits = stats.isFile() && stats.size <= LIMITS.pictureBytes;
    const content = fits ? await readFile(join(folder, name)) : Buffer.alloc(0);
    const file = pictureFile(content);

    if (
      file &&
      taken.length < LIMITS.pictures &&
      !holdsSecret(content.toString('latin1'), secrets)
    ) {
      pictures.set(file, content);
      taken.push({ name, file });
    } else {
      const size = `${LIMITS.pictureBytes / 2 ** 20} MB`;
      log(`${name} is left out. A demo may leave ${LIMITS.pictures} PNG or JPEG files of ${size}.`);
    }
  }
  return taken;
}
