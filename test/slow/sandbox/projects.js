// A small project for each toolchain, with one dependency that doubles a number. `registry` is the
// address that it is configured with, on loopback. As with real registries, the files themselves
// are on another host, which nothing in the configuration names.
//
// Each gives its `files`, what is `served` by path, and the `change` that uses the dependency.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as tar from 'tar';
import { SAMPLE } from '../../support/sample.js';
import { scratchFolder, writeFiles } from '../../support/scratch.js';

/** Yarn 1 keeps a tunnel open for each. That many take a minute, so a sample has fewer. */
export const YARN_PACKAGES = SAMPLE === 'all' ? 618 : 20;

const digest = (kind, bytes, encoding) => createHash(kind).update(bytes).digest(encoding);
const integrityOf = (bytes) => `sha512-${digest('sha512', bytes, 'base64')}`;

function tarball(files) {
  const cwd = scratchFolder();
  writeFiles(cwd, files);
  return tar.create({ cwd, gzip: true, sync: true }, Object.keys(files)).read();
}

function nodeProject(names) {
  const archive = tarball({
    'package/package.json': { name: 'twice', version: '1.0.0' },
    'package/index.js': 'module.exports = (number) => 2 * number;',
  });
  const dependencies = Object.fromEntries(names.map((name) => [name, '1.0.0']));

  return {
    dependencies,
    integrity: integrityOf(archive),
    manifest: { name: 'app', license: 'MIT', dependencies, scripts: { test: 'node check.js' } },
    served: Object.fromEntries(names.map((name) => [`/${name}.tgz`, archive])),
    change: { 'check.js': "require('assert').equal(require('twice')(21), 42);\n" },
  };
}

function npm(registry) {
  const { dependencies, integrity, manifest, ...rest } = nodeProject(['twice']);
  const twice = { version: '1.0.0', resolved: 'https://files.test/twice.tgz', integrity };
  const packages = { '': { name: 'app', dependencies }, 'node_modules/twice': twice };

  const files = {
    '.npmrc': `registry=${registry}\nstrict-ssl=false\n`,
    'package.json': manifest,
    'package-lock.json': { lockfileVersion: 3, packages },
  };
  return { files, ...rest };
}

function yarn(registry) {
  const names = [
    'twice',
    ...Array.from({ length: YARN_PACKAGES - 1 }, (_, number) => `part-${number}`),
  ];
  const { integrity, manifest, served, change } = nodeProject(names);
  const entry = (name) =>
    `${name}@1.0.0:\n  version "1.0.0"\n  resolved "https://files.test/${name}.tgz"\n  integrity ${integrity}\n`;

  const files = {
    '.yarnrc': `registry "${registry}"\nstrict-ssl false\ndisable-self-update-check true\n`,
    'package.json': manifest,
    'yarn.lock': `# yarn lockfile v1\n\n${names.map(entry).join('\n')}`,
  };
  return { files, served, change };
}

function pnpm(registry) {
  const { integrity, manifest, served, change } = nodeProject(['twice']);
  const lock = `lockfileVersion: '9.0'
settings: { autoInstallPeers: true, excludeLinksFromLockfile: false }
importers:
  .: { dependencies: { twice: { specifier: 1.0.0, version: 1.0.0 } } }
packages:
  twice@1.0.0: { resolution: { integrity: '${integrity}', tarball: 'https://files.test/twice.tgz' } }
snapshots:
  twice@1.0.0: {}
`;

  const files = {
    '.npmrc': `registry=${registry}\nstrict-ssl=false\n`,
    'package.json': manifest,
    'pnpm-lock.yaml': lock,
  };
  return { files, served, change };
}

function pip(registry) {
  const [cwd, wheel] = [scratchFolder(), 'twice-1.0-py3-none-any.whl'];
  writeFiles(cwd, {
    'twice.py': 'def twice(number): return 2 * number\n',
    'twice-1.0.dist-info/METADATA': 'Metadata-Version: 2.1\nName: twice\nVersion: 1.0\n',
    'twice-1.0.dist-info/WHEEL': 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
    'twice-1.0.dist-info/RECORD': '',
  });
  execFileSync('python3', ['-m', 'zipfile', '-c', wheel, 'twice.py', 'twice-1.0.dist-info'], {
    cwd,
  });

  return {
    files: {
      'requirements.txt': `--index-url ${registry}/simple\n--trusted-host files.test\ntwice==1.0\n`,
      'manage.py': '',
    },
    served: {
      '/simple/twice/': `<!DOCTYPE html><a href="https://files.test/${wheel}">${wheel}</a>`,
      [`/${wheel}`]: readFileSync(join(cwd, wheel)),
    },
    change: { 'manage.py': 'from twice import twice\nassert twice(21) == 42\n' },
  };
}

function cargo(registry) {
  const manifest = (name) => `[package]\nname = "${name}"\nversion = "1.0.0"\nedition = "2021"\n`;
  const crate = tarball({
    'twice-1.0.0/Cargo.toml': manifest('twice'),
    'twice-1.0.0/src/lib.rs': 'pub fn twice(number: u8) -> u8 { 2 * number }\n',
  });
  const version = { name: 'twice', vers: '1.0.0', deps: [], features: {}, yanked: false };

  return {
    files: {
      '.cargo/config.toml': `source.crates-io.replace-with = "own"\nsource.own.registry = "sparse+${registry}/"\n`,
      'Cargo.toml': `${manifest('app')}[lib]\ndoctest = false\n[dependencies]\ntwice = "1"\n`,
      'src/lib.rs': '',
    },
    served: {
      '/config.json': JSON.stringify({ dl: 'http://files.test/{crate}.crate' }),
      '/tw/ic/twice': JSON.stringify({ ...version, cksum: digest('sha256', crate, 'hex') }),
      '/twice.crate': crate,
    },
    change: { 'src/lib.rs': '#[test]\nfn doubles() { assert_eq!(twice::twice(21), 42); }\n' },
  };
}

/** Its dependency is a parent POM, so the registry needs none of Maven's plugins. */
function maven(registry) {
  const twice = '<groupId>own</groupId><artifactId>twice</artifactId><version>1</version>';
  const pom = (body) =>
    `<project><modelVersion>4.0.0</modelVersion>${body}<packaging>pom</packaging></project>`;
  const app = `<parent>${twice}</parent><artifactId>app</artifactId>`;

  return {
    files: {
      '.mvn/maven.config': '--settings=.mvn/settings.xml\n',
      '.mvn/settings.xml': `<settings><mirrors><mirror><id>own</id><mirrorOf>*</mirrorOf><url>${registry}</url></mirror></mirrors></settings>`,
      'pom.xml': pom(app),
    },
    served: {
      '/own/twice/1/twice-1.pom': { redirect: 'http://files.test/twice.pom' },
      '/twice.pom': pom(twice),
    },
    change: { 'pom.xml': pom(`${app}<name>With twice</name>`) },
  };
}

export const PROJECTS = { npm, yarn, pnpm, pip, cargo, maven };
