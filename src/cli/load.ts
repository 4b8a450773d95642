// The parts of the CLI that bring a heavy library, which `status` and `--help` should not wait for.

/** Whatever changes a record reads comments first, and that needs the Markdown parser. */
export const loadChanges = () => import(/* webpackChunkName: 'changes' */ './changes.js');

/** `init`, `doctor` and `uninstall` need GitHub's client and the agents' launchers. */
export const loadSetup = () => import(/* webpackChunkName: 'github' */ './setup.js');

/** A report needs the Markdown parser too, and nothing else of those. */
export const loadReport = () => import('./report.js');

/** The bot needs Probot. */
export const loadBot = () => import(/* webpackChunkName: 'github' */ '../bot/serve.js');

/** It needs libsodium, which the Action must not carry, so it has a chunk of its own. */
export const loadInitGuide = () => import('./guides/init.js');
