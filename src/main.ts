// The bundle's entry. Each surface is a chunk of its own, so that none pays for loading another.
// `root` is the folder that Shipper is installed in.

export { main as runCli } from './cli/main.js';

export async function runAction(root: string): Promise<void> {
  await (await import('./action/main.js')).main(root);
}
