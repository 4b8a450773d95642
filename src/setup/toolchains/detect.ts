// Finds a repository's projects, and how each is installed and tested. Runs none of them.

import { basename, dirname } from 'node:path/posix';
import { Refusal } from '../../core/refusal.js';
import type { Git } from '../../git/git.js';
import { INVISIBLE } from '../../settings/invisible.js';
import { code } from '../../text/markdown.js';
import { inFolder } from '../shell.js';
import type { WorkingTree } from '../working-tree.js';
import { BY_HAND, Folder } from './folder.js';
import { go } from './go.js';
import { java } from './java.js';
import { node } from './node.js';
import { python } from './python.js';
import { rust } from './rust.js';
import { stepLines } from './steps.js';
import type { Language, Toolchain } from './toolchain.js';

const LANGUAGES = [node, python, java, rust, go];

const MAX_DEPTH = 3;
const MAX_PROJECTS = 10;

/** What is in these is not the repository's own product, or needs more than a runner has. */
const PASSED_OVER =
  /^(\..*|node_modules|vendor|third[-_]?party|(__)?(tests?|fixtures?)(__)?|testdata|e2e|examples?|samples?|demos?|templates?|docs?|bench(marks?)?|android)$/i;

export interface Detected {
  toolchains: { name: string; folder: string }[];
  installCommand?: string;
  checks: string[];
  /** Workflow steps, as lines of YAML. */
  setUp: string[];
  /** What could not be set up, each with its fix. */
  advice: string[];
  /** False if a manifest could not be read, so that commands may be missing. */
  isComplete: boolean;
}

type Place = { language: Language; folder: string };
type Found = Place & Toolchain;
type Failed = Place & { refusal: Refusal };

export async function detectToolchains(tree: WorkingTree, git: Git): Promise<Detected> {
  const top = await Folder.topOf(tree, git);
  const found: Found[] = [];
  const failed: Failed[] = [];

  for (const place of placesIn(top)) {
    const isAround = ({ folder }: Place) =>
      place.folder !== folder && (folder === '.' || place.folder.startsWith(`${folder}/`));
    const around = found.filter(isAround);

    const owners = [
      ...around.filter((each) => each.isWorkspace || each.checks.length > 0),
      ...failed.filter(isAround),
    ];
    if (owners.some(({ language }) => language === place.language)) continue;

    try {
      const toolchain = detectIn(top.at(place.folder), place.language);
      // Inside another project, one without tests is most often a side tool.
      if (
        toolchain &&
        (toolchain.checks.length > 0 || !around.some((each) => each.checks.length > 0))
      ) {
        found.push({ ...place, ...toolchain });
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      failed.push({ ...place, refusal: error });
    }
  }
  return combine(found, failed);
}

/** From the top down. */
function placesIn(top: Folder): Place[] {
  const depthOf = ({ folder }: Place) => (folder === '.' ? 0 : folder.split('/').length);
  const files = top.files();

  return LANGUAGES.flatMap((language) => {
    const manifests = files.filter(
      (path) => language.manifests.includes(basename(path)) && top.has(path),
    );
    return [...new Set(manifests.map((path) => dirname(path)))].map((folder) => ({
      language,
      folder,
    }));
  })
    .filter(
      ({ folder }) => folder === '.' || !folder.split('/').some((name) => PASSED_OVER.test(name)),
    )
    .filter((place) => depthOf(place) <= MAX_DEPTH)
    .sort((a, b) => depthOf(a) - depthOf(b));
}

function detectIn(folder: Folder, language: Language): Toolchain | undefined {
  const toolchain = language.detect(folder);

  if (!toolchain) return undefined;

  const odd = [folder.path, ...toolchain.checks].find((text) => cannotStayText(text));
  if (!odd) return toolchain;

  const shown = odd.replace(/[^ -~]/gu, encodeURI);
  throw new Refusal(
    'unsupported',
    `A folder's name has an invisible character or \`\${{\`: ${code(shown)}. Rename it, then run \`shipper init\` again.`,
  );
}

/** The settings refuse invisible characters, and GitHub evaluates `${{` even inside quotes. */
function cannotStayText(name: string): boolean {
  return INVISIBLE.test(name) || /\p{Cc}|\$\{\{/u.test(name);
}

function combine(found: Found[], failed: Failed[]): Detected {
  const taken = found.slice(0, MAX_PROJECTS);
  const left = found.slice(MAX_PROJECTS).map(({ folder }) => code(folder));

  // Each `cd` is in a subshell, so that the next command starts from the top again.
  const installs = taken.flatMap(({ folder, install }) => {
    if (!install) return [];
    return folder === '.' || taken.length === 1
      ? inFolder(folder, install)
      : `(${inFolder(folder, install)})`;
  });

  return {
    toolchains: taken.map(({ name, folder }) => ({ name, folder })),
    installCommand: installs.join(' && ') || undefined,
    checks: taken.flatMap(({ folder, checks }) => checks.map((check) => inFolder(folder, check))),
    setUp: stepLines(taken.flatMap(({ setUp }) => setUp)),
    advice: [
      ...failed.map(({ refusal }) => refusal.message),
      ...taken.flatMap(({ advice }) => advice ?? []),
      ...left
        .slice(0, 1)
        .map(
          (first) =>
            `\`init\` sets up at most ${MAX_PROJECTS} projects, and left out ${left.length}, starting with ${first}. If you need one: ${BY_HAND}`,
        ),
    ],
    isComplete: failed.every(({ refusal }) => refusal.code === 'unsupported'),
  };
}
