// The registries that the toolchains are configured with. Only these may be on a private address.

import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import picomatch from 'picomatch';
import { readObjects } from '../../git/objects.js';
import type { Repository } from '../../git/repository.js';
import type { Address } from '../../settings/sandbox.js';
import type { TreeFile } from '../workspace/manifests.js';
import { addressOf } from './connect.js';

/** Gives the parts of a file that name a registry. Others name home pages, proxies and sponsors. */
type Reader = (text: string) => string[] | Promise<string[]>;

const FORMATS: [names: string, read: Reader][] = [
  ['{,.}npmrc .yarnrc{,.yml} pnpm-workspace.yaml *-wrapper.properties Gemfile', readOptions],
  ['pip.conf *requirements*.{txt,in} requirements/*', readOptions],
  ['pyproject.toml uv.toml Pipfile bunfig.toml .cargo/config{,.toml}', readToml],
  ['pom.xml *settings*.xml', readMaven],
  ['*.gradle{,.kts}', readGradle],
];

const READERS = FORMATS.map(([names, read]) => {
  const patterns = names.split(' ').map((name) => `**/${name}`);
  return { matches: picomatch(patterns, { dot: true }), read };
});

const OPTION =
  /(?:registry(?:Server)?|index[-_]url|find-links|distributionUrl|GOPROXY|^source|(?:^|\s)-i)["']?[\s=:]+["']?(https?\\?:\S+)/gim;
const VARIABLE = /REGISTR(?:Y|IES)|INDEX|GOPROXY|MIRROR|REPOURL|FIND_LINKS/i;
const TOML_KEY = /^(?!project\.|.*\.urls\.).*\b(?:source|index|registry|registries|scopes)\b/;

export interface Configuration {
  repository: Repository;
  /** Of the default branch: a branch must not choose its own. */
  files: TreeFile[];
  installCommand?: string;
  /** The variables that programs get. */
  env: Record<string, string>;
}

export async function configuredRegistries(configuration: Configuration): Promise<Address[]> {
  const { repository, files, installCommand = '', env } = configuration;

  const own = files.filter(({ path }) => readerOf(path));
  const objects = await readObjects(
    repository.git,
    own.map(({ id }) => id),
  );
  const texts = [
    ...own.map(({ path }, index) => ({ path, text: objects[index]?.text ?? '' })),
    ...machineFiles(env).map((path) => ({ path, text: readFileSync(path, 'utf8') })),
  ];

  const parts = await Promise.all(texts.map(async ({ path, text }) => readerOf(path)?.(text)));
  const variables = Object.entries(env).filter(([name]) => VARIABLE.test(name));
  const values = variables.map(([, value]) => value);

  return [...parts.flat(), ...readOptions(installCommand), ...values].flatMap(addressesIn);
}

/** An address whose host is a pattern or a variable is left out. */
export function addressesIn(text = ''): Address[] {
  // A Java properties file escapes its colons.
  const urls = text.replaceAll('\\:', ':').match(/https?:\/\/[^\s"',|/<]+/g) ?? [];

  return urls
    .filter((url) => URL.canParse(url))
    .map((url) => addressOf(new URL(url)))
    .filter(({ host }) => !/[*${]/.test(host));
}

function readerOf(path: string): Reader | undefined {
  return READERS.find(({ matches }) => matches(path))?.read;
}

/** Those in the home folder do not apply in the sandbox. */
function machineFiles({ MAVEN_HOME }: Configuration['env']): string[] {
  return [
    ...['/etc/npmrc', join(dirname(process.execPath), '../etc/npmrc')],
    ...['/etc/pip.conf', '/etc/xdg/pip/pip.conf', '/etc/uv/uv.toml'],
    MAVEN_HOME ? join(MAVEN_HOME, 'conf/settings.xml') : '/etc/maven/settings.xml',
  ].filter(existsSync);
}

function readOptions(text: string): string[] {
  const withoutComments = text.replace(/(?:^[ \t]*;|(?<!\S)#).*/gm, '');
  return [...withoutComments.matchAll(OPTION)].map(([, url = '']) => url);
}

async function readToml(text: string): Promise<string[]> {
  const { parse, TomlError } = await import('smol-toml');

  const valuesIn = (value: unknown, key: string): string[] => {
    if (typeof value === 'string') return TOML_KEY.test(key) ? [value] : [];
    return Object.entries(value ?? {}).flatMap(([name, each]) => valuesIn(each, `${key}${name}.`));
  };

  try {
    return valuesIn(parse(text), '');
  } catch (error) {
    // The toolchain says what is wrong with it, if it reads this file at all.
    if (error instanceof TomlError) return [];
    throw error;
  }
}

function readMaven(text: string): string[] {
  const used = text.replace(/<!--[^]*?-->|<(distributionManagement)>[^]*?<\/\1>/g, '');
  const sources = used.match(/<(repository|pluginRepository|mirror)>[^]*?<\/\1>/g) ?? [];

  return sources.flatMap((source) => source.match(/<url>[^<]*/) ?? []);
}

function readGradle(text: string): string[] {
  const withoutComments = text.replace(/(?<!\S)\/\/.*/g, '');
  return withoutComments.match(/\bmaven\s*(?:\([^)]{0,500}|\{[^}]{0,500})/g) ?? [];
}
