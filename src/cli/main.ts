import { serveMcp } from './serve-mcp.js';

/** Three programs share the `shipper` command, and each loads only its own libraries. */
export async function main(root: string): Promise<void> {
  const args = process.argv.slice(2);

  if (args.length === 1 && args[0] === 'mcp') return serveMcp(root);

  if (args.length === 2 && args[0] === 'supervise') {
    const { runSupervisor } = await import(/* webpackChunkName: 'changes' */ './supervisor.js');
    return runSupervisor(root, Number(args[1]));
  }

  const { runProgram } = await import('./program.js');
  await runProgram(root, args);
}
