import { entryFor } from '../../../src/settings/sandbox.js';
import { configuredRegistries } from '../../../src/worker/sandbox/registries.js';
import { filesIn } from '../../../src/worker/workspace/manifests.js';
import { scratchRepository } from '../../support/scratch.js';
import { repositoryAt } from '../../support/work-bench.js';

/** Without those that this machine's own configuration names. */
async function registriesOf(files, { installCommand, env = {} } = {}) {
  const repository = repositoryAt(scratchRepository(files));
  const configuration = { repository, files: await filesIn(repository.git, 'main'), env };
  const found = await configuredRegistries({ ...configuration, installCommand });

  return found.map(entryFor).filter((entry) => entry.includes('.test'));
}

test("finds each toolchain's registries, and no other address in the same files", async () => {
  const found = await registriesOf({
    'web/.npmrc': [
      '@acme:registry = "https://user:word@Npm.test:8443/npm/"',
      '# registry=https://no.test',
      '; registry=https://no.test',
      'https-proxy=http://no.test:3128',
      '@other:registry=https://${HOST}.test/',
    ].join('\r\n'),
    '.yarnrc': 'registry "http://yarn.test"',
    '.yarnrc.yml': "npmRegistryServer: 'https://berry.test'\nhttpProxy: http://no.test",
    'requirements.txt': '-i https://pip.test/simple\nsix  # see https://no.test',
    'pyproject.toml': `[project.urls]
      source = "https://no.test"
      [tool.poetry.urls]
      source = "https://no.test"
      [[tool.poetry.source]]
      url = "https://poetry.test/simple#top"
      [[tool.uv.index]]
      url = "https://uv.test"`,
    'broken/pyproject.toml': '[tool',
    '.cargo/config.toml': `http.proxy = "http://no.test"
      source.mirror.registry = "sparse+https://cargo.test/"`,
    'pom.xml': `<project><url>https://no.test</url>
      <!-- <repository><url>https://no.test</url></repository> -->
      <repositories><repository><url>https://maven.test/all</url></repository></repositories>
      <distributionManagement><repository><url>https://no.test</url></repository></distributionManagement>`,
    '.mvn/settings.xml': '<mirrors><mirror><url>\n http://mirror.test\n</url></mirror></mirrors>',
    'build.gradle.kts': '// maven("https://no.test")\nmaven { url = uri("https://gradle.test") }',
    'gradle/wrapper/gradle-wrapper.properties': 'distributionUrl=https\\://wrapper.test/all.zip',
    'package.json': { homepage: 'https://no.test' },
  });

  expect(found.sort()).toEqual([
    ...['berry.test', 'cargo.test', 'gradle.test', 'maven.test', 'mirror.test', 'npm.test:8443'],
    ...['pip.test', 'poetry.test', 'uv.test', 'wrapper.test', 'yarn.test'],
  ]);
});

test('finds those of the install command, and of the variables that programs get', async () => {
  const found = await registriesOf(undefined, {
    installCommand: 'curl http://no.test; npm ci --registry=http://flag.test',
    env: { GOPROXY: 'https://a.test,https://b.test|direct', HTTPS_PROXY: 'http://no.test' },
  });

  expect(found).toEqual(['flag.test', 'a.test', 'b.test']);
});
