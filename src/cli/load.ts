// The parts of the CLI that bring a heavy library, which `status` and `--help` should not wait for.

/** Whatever changes a record reads comments first, and that needs the Markdown parser. */
export const loadChanges = () => import('./changes.js');

/** `init`, `doctor` and `uninstall` need GitHub's client and the agents' launchers. */
export const loadSetup = () => import('./setup.js');
