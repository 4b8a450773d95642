/** The global id that GraphQL knows a thing by, and that REST gives as `node_id`. */
export const nodeId = (kind, id) => `${kind}_${Buffer.from(`${id}`).toString('base64url')}`;
