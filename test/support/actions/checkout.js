import { execa } from 'execa';

/** A clone of the stand-in's repository at one commit. It makes no request and holds no credential. */
export async function checkOut(github, commit, folder) {
  await execa('git', ['clone', '--quiet', '--shared', '--template=', github.bare, folder]);
  if (commit === github.tip()) return;

  await execa('git', ['checkout', '--quiet', '--detach', commit], { cwd: folder });
}
