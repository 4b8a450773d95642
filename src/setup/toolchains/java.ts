// Maven and Gradle. Both download as they build, and the sandbox learns its hosts only from the
// install. So the install goes as far as the tests, and runs none.

import type { Folder } from './folder.js';
import { SETUP, type Step } from './steps.js';
import type { Language, Toolchain } from './toolchain.js';

const GRADLE_FILES = ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'];
const GRADLE_WRAPPER = 'gradle/wrapper/gradle-wrapper.properties';

const MAVEN_JAVA =
  /<(?:java\.version|(?:maven\.compiler\.)?(?:release|source))>\s*(?:1\.)?(\d+)\s*</g;
const GRADLE_JAVA =
  /(?:JavaLanguageVersion\.of\(|jvmToolchain\(|VERSION_|sourceCompatibility\s*=)\s*['"]?(?:1[._])?(\d+)/g;

/** Builds with these plugins have no task `testClasses`. */
const NO_TEST_CLASSES = /com\.android|plugins\.android|multiplatform/i;

/** It builds for every older version, and today's plugins do not start on those. */
const OLDEST_JAVA = 17;

/** For a build that names no version, and whose Gradle is too old for the runner's own Java. */
const USUAL_JAVA = 21;

/** A Gradle that is older than `before` runs on no Java that is newer than `java`. */
const GRADLE_LIMITS = [
  { before: '5.0', java: 8 },
  { before: '7.3', java: 11 },
  { before: '8.5', java: 17 },
  { before: '8.8', java: 21 },
  { before: '8.10', java: 22 },
  { before: '8.14', java: 23 },
  { before: '9.1', java: 24 },
];

export const java: Language = {
  manifests: ['pom.xml', ...GRADLE_FILES],

  detect(folder) {
    const isGradle =
      folder.has(...GRADLE_FILES) && (folder.has('gradlew') || !folder.has('pom.xml'));

    return isGradle ? gradle(folder) : maven(folder);
  },
};

function maven(folder: Folder): Toolchain {
  const command = `${wrapper(folder, 'mvnw') ?? 'mvn'} --batch-mode`;

  return {
    name: 'maven',
    install: `${command} -DskipTests test`,
    checks: [`${command} test`],
    setUp: setUpJava(folder, javaNamedIn(folder.read('pom.xml'), MAVEN_JAVA)),
  };
}

function gradle(folder: Folder): Toolchain {
  // A daemon would be ended with the command anyway.
  const command = `${wrapper(folder, 'gradlew') ?? 'gradle'} --no-daemon`;

  const files = folder.files().filter((path) => /\.gradle(\.kts)?$/.test(path));
  const build = files.map((path) => folder.read(path)).join('\n');

  const named = javaNamedIn(build, GRADLE_JAVA);
  const limit = newestJavaFor(folder.read(GRADLE_WRAPPER));

  return {
    name: 'gradle',
    // `dependencies` also reaches the repositories of what tests need only as they run.
    install: `${command} ${NO_TEST_CLASSES.test(build) ? '' : 'testClasses '}dependencies`,
    checks: [`${command} test`],
    setUp: setUpJava(folder, limit ? Math.min(named ?? USUAL_JAVA, limit) : named),
  };
}

function wrapper(folder: Folder, name: string): string | undefined {
  if (!folder.has(name)) return undefined;
  return folder.isExecutable(name) ? `./${name}` : `sh ./${name}`;
}

function javaNamedIn(build: string, pattern: RegExp): number | undefined {
  const versions = [...build.matchAll(pattern)].map(([, version]) => Number(version));
  return versions.length > 0 ? Math.max(OLDEST_JAVA, ...versions) : undefined;
}

function newestJavaFor(wrapperProperties: string): number | undefined {
  const version = /^\s*distributionUrl\b.*gradle-(\d+\.\d+)/m.exec(wrapperProperties)?.[1];
  if (!version) return undefined;

  return GRADLE_LIMITS.find(
    ({ before }) => version.localeCompare(before, 'en', { numeric: true }) < 0,
  )?.java;
}

/** Without a version, the runner's own Java is used. */
function setUpJava(folder: Folder, version?: number): Step[] {
  const file = folder.nearest('.java-version');
  if (!file && !version) return [];

  const choice = file ? { 'java-version-file': file } : { 'java-version': String(version) };
  return [{ uses: SETUP.java, with: { distribution: 'temurin', ...choice } }];
}
