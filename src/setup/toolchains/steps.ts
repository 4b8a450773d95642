// The workflow steps that put a toolchain on the runner.

import { stringify } from 'yaml';

export type Step =
  { run: string; folder?: string } | { uses: string; with: Record<string, unknown> };

export const SETUP = {
  bun: 'oven-sh/setup-bun@0c5077e51419868618aeaa5fe8019c62421857d6 # v2.2.0',
  go: 'actions/setup-go@4a3601121dd01d1626a1e23e37211e3254c1c06c # v6.4.0',
  java: 'actions/setup-java@be666c2fcd27ec809703dec50e508c2fdc7f6654 # v5.2.0',
  node: 'actions/setup-node@48b55a011bda9f5d6aeb4c2d9c7362e8dae4041e # v6.4.0',
  python: 'actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0',
};

/** As lines of YAML. A job has one version of each tool, so the first project's is taken. */
export function stepLines(steps: Step[]): string[] {
  const toolOf = (step: Step) =>
    'uses' in step ? step.uses : JSON.stringify(step).replace(/@[\d.]+/, '');

  return steps
    .filter((step, index) => steps.findIndex((other) => toolOf(other) === toolOf(step)) === index)
    .flatMap(linesOf);
}

function linesOf(step: Step): string[] {
  if ('run' in step) {
    const { run, folder = '.' } = step;
    return [`- run: ${run}`, ...(folder === '.' ? [] : [`  working-directory: ${scalar(folder)}`])];
  }

  const inputs = Object.entries(step.with).map(([name, value]) => `    ${name}: ${scalar(value)}`);
  return [`- uses: ${step.uses}`, '  with:', ...inputs];
}

function scalar(value: unknown): string {
  return stringify(value, { lineWidth: 0, singleQuote: true }).trimEnd();
}
