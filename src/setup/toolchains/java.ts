// Maven and Gradle. Both fetch their dependencies as they build, so there is nothing to install.

import type { Folder } from './folder.js';
import { SETUP, type Step } from './steps.js';
import type { Language } from './toolchain.js';

const GRADLE_FILES = ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'];

const MAVEN_VERSION = /<(?:java\.version|(?:maven\.compiler\.)?(?:release|source))>\s*(\d+)\s*</g;
const GRADLE_VERSION =
  /(?:JavaLanguageVersion\.of\(|jvmToolchain\(|VERSION_|sourceCompatibility\s*=)\s*['"]?(\d+)/g;

/** The runner's own JDK builds for older versions, and today's build tools do not start on those. */
const OLDEST_TO_SET_UP = 17;

export const java: Language = {
  manifests: ['pom.xml', ...GRADLE_FILES],

  detect(folder) {
    const isGradle =
      folder.has(...GRADLE_FILES) && (folder.has('gradlew') || !folder.has('pom.xml'));

    if (isGradle) {
      const files = folder.files().filter((path) => /\.gradle(\.kts)?$/.test(path));
      return {
        name: 'gradle',
        // A daemon would be ended with the check anyway.
        checks: [`${wrapper(folder, 'gradlew') ?? 'gradle'} --no-daemon test`],
        setUp: javaVersion(folder, files, GRADLE_VERSION),
      };
    }
    return {
      name: 'maven',
      checks: [`${wrapper(folder, 'mvnw') ?? 'mvn'} --batch-mode test`],
      setUp: javaVersion(folder, ['pom.xml'], MAVEN_VERSION),
    };
  },
};

function wrapper(folder: Folder, name: string): string | undefined {
  if (!folder.has(name)) return undefined;
  return folder.isExecutable(name) ? `./${name}` : `sh ./${name}`;
}

function javaVersion(folder: Folder, buildFiles: string[], pattern: RegExp): Step[] {
  const setUp = (inputs: object) => [
    { uses: SETUP.java, with: { distribution: 'temurin', ...inputs } },
  ];

  const file = folder.nearest('.java-version');
  if (file) return setUp({ 'java-version-file': file });

  const mentions = buildFiles.flatMap((name) => [...folder.read(name).matchAll(pattern)]);
  const newest = Math.max(...mentions.map(([, version]) => Number(version)));
  return newest >= OLDEST_TO_SET_UP ? setUp({ 'java-version': String(newest) }) : [];
}
