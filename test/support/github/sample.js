// The stand-in's own tests start from issue 1, and pull request 2, which changes `a.txt`.
import { getOctokit } from '@actions/github';
import { startGitHub } from './index.js';

export const repo = { owner: 'acme', repo: 'widgets' };
export const target = { ...repo, pull_number: 2 };

export const LINES = Array.from({ length: 20 }, (_, index) => `line ${index + 1}\n`).join('');
export const CHANGED = LINES.replace('line 2\n', 'two\n');

export async function startSample(options) {
  const people = { ada: 'write' };
  const github = await startGitHub({ files: { 'a.txt': LINES }, people, ...options });

  github.openIssue({ body: 'First', by: 'reporter' });
  github.openPull({ head: 'work', files: { 'a.txt': CHANGED }, by: 'github-actions[bot]' });
  return { github, ...clientOf(github) };
}

export function clientOf(github, grant) {
  const { rest, request, graphql } = getOctokit(github.token(grant), { baseUrl: github.apiUrl });

  const read = async (fields) =>
    (await graphql(`{ repository(owner: "acme", name: "widgets") { ${fields} } }`)).repository;

  return {
    rest,
    request,
    graphql,
    read,
    readIssue: async (fields) => (await read(`issue(number: 1) { ${fields} }`)).issue,
    readPull: async (fields) => (await read(`pullRequest(number: 2) { ${fields} }`)).pullRequest,

    mutate: async (name, input, fields = 'clientMutationId') => {
      const type = `${name[0].toUpperCase()}${name.slice(1)}Input`;
      const query = `mutation ($input: ${type}!) { ${name}(input: $input) { ${fields} } }`;
      return (await graphql(query, { input }))[name];
    },
  };
}
