// The bundle's entry. Each surface is a chunk of its own, so that none pays for loading another.
// `root` is the folder that Shipper is installed in.

export async function runCli(root: string): Promise<void> {
  await (await import('./cli/main.js')).main(root);
}

export async function runAction(root: string): Promise<void> {
  await (await import('./action/main.js')).main(root);
}
