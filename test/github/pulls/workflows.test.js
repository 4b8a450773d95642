import { coversPath } from '../../../src/github/actions/workflow-file.js';
import { gitHubTracker } from '../../../src/github/issues/tracker.js';
import { connectTo, standIn, watchRequests } from '../connection.js';
import { proposed } from './proposed.js';

const site = await standIn();
let repositories = 0;

function repositoryWith(triggers) {
  const files = Object.entries(triggers).map(([name, on]) => [
    `.github/workflows/${name}`,
    `on: ${on}\n`,
  ]);
  const github = site.addRepository({
    repository: `acme/workflows-${++repositories}`,
    files: { 'src/old.js': 'export const moved = true;\n', ...Object.fromEntries(files) },
  });

  const read = (files, access) =>
    gitHubTracker(connectTo({ ...site, ...github }, access)).pull(
      proposed(github, { files }).number,
    );
  return { github, read };
}

test('expects the workflows that run on this pull request, and no others', async () => {
  const { github, read } = repositoryWith({
    'plain.yml': 'pull_request',
    'listed.yaml': '[push, pull_request]',
    'based.yml': '{ pull_request: { branches: [ma*] } }',
    'docs.yml': '{ pull_request: { paths: [docs/**] } }',
    'code.yml': '{ pull_request: { paths: [src/**] } }',
    'backports.yml': "{ pull_request: { branches: ['**', '!main'] } }",
    'labelled.yml': '{ pull_request: { types: [labeled] } }',
    'pushed.yml': 'push',
    'disabled.yml': 'pull_request',
    'broken.yml': '[pull_request',
  });
  github.settings.disabledWorkflows = { 'disabled.yml': 'disabled_manually' };

  expect((await read({ 'src/a.js': 'a\n' })).rules).toMatchObject({
    workflows: ['based.yml', 'code.yml', 'listed.yaml', 'plain.yml'],
    filteredOut: ['backports.yml', 'docs.yml'],
  });
});

describe.each(['pull_request', 'push'])('where the only CI ignores docs on %s', (event) => {
  const { read } = repositoryWith({ 'ci.yml': `{ ${event}: { paths-ignore: [docs/**] } }` });
  const pages = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`docs/${index}.md`, 'a\n']));

  test('one request shows that none will run for a change to docs', async () => {
    const requests = watchRequests(site);

    expect((await read(pages(2))).rules).toMatchObject({ workflows: [], filteredOut: ['ci.yml'] });
    expect(requests()).toHaveLength(1);
  });

  test('it is expected for a change to code', async () => {
    const { rules } = await read({ 'src/a.js': 'a\n' });
    expect(rules).toMatchObject({ workflows: ['ci.yml'], filteredOut: [] });
  });

  test.each([
    ['150 pages', pages(150), ['ci.yml']],
    ['code after 150 pages', { ...pages(150), 'src/a.js': 'a\n' }, []],
    ['more pages than GitHub compares', pages(301), []],
    ['code moved to docs', { 'src/old.js': null, 'docs/a.js': 'export const moved = true;\n' }, []],
  ])('%s leave out %j', async (_, files, filteredOut) => {
    expect((await read(files)).rules.filteredOut).toEqual(filteredOut);
  });
});

test('names the deployments that a merge by GITHUB_TOKEN would not start', async () => {
  const { github, read } = repositoryWith({
    'test.yml': '{ push: { branches: [main] } }',
    'deploy.yml': '{ push: { branches: [main] } }',
    'publish-docs.yml': '{ push: { paths: [docs/**] } }',
    'release.yml': '{ push: { tags: [v*] } }',
  });
  const files = { 'src/a.js': 'a\n' };
  const token = github.token({ login: 'shipper[bot]' });

  expect((await read(files)).silentMerge).toEqual({ deployments: ['deploy.yml'] });
  expect((await read(files, { token })).silentMerge).toBeUndefined();
});

test.each([
  [['*.js'], 'app.js', 'src/app.js'],
  [['**.js'], 'src/js/app.js', 'src/app.json'],
  [['*.jsx?'], 'page.js', 'page.jsxx'],
  [['**/README.md'], 'README.md', 'NOT-README.md'],
  [['docs/**/*.md'], 'docs/a.md', 'src/docs/a.md'],
  [['.github/**'], '.github/.hidden', 'github/a'],
  [['v[12].[0-9]+'], 'v1.10', 'v3.1'],
  [['app/(site)/{id}/**'], 'app/(site)/{id}/a', 'app/site/id/a'],
  [['*.md', '!README.md', 'README*'], 'README.md', 'docs/README.md'],
  [['*.md', '!README.md'], 'hello.md', 'README.md'],
])('the filter %j takes %s and not %s', (paths, taken, left) => {
  expect(coversPath({ paths }, taken)).toBe(true);
  expect(coversPath({ paths }, left)).toBe(false);
});
