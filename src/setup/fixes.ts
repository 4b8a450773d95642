// Advice that `init` and `doctor` both give.

export const OPEN_PULLS_FIX =
  'In Settings → Actions → General, turn on "Allow GitHub Actions to create and approve pull requests".';

export const APP_ID = 'SHIPPER_APP_ID';
export const APP_KEY = 'SHIPPER_APP_PRIVATE_KEY';

export const APP_TOKEN_FIX = `Give Shipper a GitHub App: run \`shipper init\` in a terminal, or set the variable ${APP_ID} and the secret ${APP_KEY}.`;

export function keyFix({ name, secret }: { name: string; secret: string }): string {
  return `Give ${name} its key: \`gh secret set ${secret}\``;
}

export const INIT_FIX = 'Run `shipper init`, then commit and push what it writes.';
