/** The MCP SDK is loaded only for `shipper mcp`. */
export async function serveMcp(root: string): Promise<void> {
  const server = await import('../mcp/serve.js');
  await server.serveMcp({ root, cwd: process.cwd(), env: process.env });
}
