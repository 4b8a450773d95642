import type { Cli } from './agent.js';

/** What a person types. Without the permission, npm 12 would leave a program that cannot start. */
export function installCommand({ npmPackage, version, installScript }: Cli): string {
  const permission = installScript ? ` --allow-scripts=${npmPackage}` : '';
  return `npm install --global ${npmPackage}@${version}${permission}`;
}
