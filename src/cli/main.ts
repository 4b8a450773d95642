export async function main(root: string): Promise<void> {
  const args = process.argv.slice(2);

  // These two are started by programs that wait for them, so they skip the argument parser.
  if (args.length === 1 && args[0] === 'mcp') {
    const { serveMcp } = await import('../mcp/serve.js');
    return serveMcp({ root, cwd: process.cwd(), env: process.env });
  }
  if (args.length <= 2 && args[0] === 'supervise') {
    const id = args[1] === undefined ? undefined : Number(args[1]);
    return (await import('./supervisor.js')).runSupervisor(root, id);
  }

  await (await import('./program.js')).runProgram(root, args);
}
