// Advice that `init` and `doctor` both give.

export const OPEN_PULLS_FIX =
  'In Settings → Actions → General, turn on "Allow GitHub Actions to create and approve pull requests".';

export const APP_TOKEN_FIX =
  "Give Shipper a GitHub App's token: set the variable SHIPPER_APP_ID and the secret SHIPPER_APP_PRIVATE_KEY.";

export const INIT_FIX = 'Run `shipper init`, then commit and push what it writes.';
