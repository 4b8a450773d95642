// One upload or download, in a process that ends as a job does: whatever calls are still open.

import { readdirSync } from 'node:fs';
import { gitHubArtifacts } from '../../../src/github/artifacts/artifacts.js';
import { connect } from '../../../src/github/http/client.js';

const { access, upload } = JSON.parse(process.argv[2]);
const artifacts = gitHubArtifacts(connect(access), process.env);

async function transfer() {
  if (upload) return artifacts.upload('outcome', upload, readdirSync(upload));
  return readdirSync(await artifacts.download('outcome', Number(process.env.GITHUB_RUN_ID)));
}

const result = await transfer().then(
  (files) => ({ files }),
  ({ code, message }) => ({ code, message }),
);
process.send(result, () => process.exit());
