import { bullets, paragraphs } from './markdown.js';

/** Every comment command. The reference in the docs is generated from this. */
export const COMMENT_COMMANDS = {
  groom: 'Reads the code, asks what it must, and writes a specification.',
  advance: 'Runs the next step.',
  ship: 'Runs steps until the pull request is ready, a question comes up, or a step fails.',
  merge: 'Merges the reviewed commit once its CI has passed.',
  'answer <answers>': 'Answers open questions. A plain `1. B` does too.',
  'note <words>': 'Passes your words to the worker. `ask` is the same.',
  status: 'Says where the issue stands.',
  pause: 'Lets the current step finish, and starts no other.',
  resume: 'Ends a pause.',
  stop: 'Asks the worker to end, and keeps its work.',
  'force-stop [token]': 'Shows what would be killed. With the token, kills it.',
  'unlock [--abandon]':
    'Settles a worker that has ended, or gives up on one that cannot be checked.',
  'reset <stage> [--dry-run]': 'Goes back to a stage. The same stage clears a failure.',
  'retract <decision>': 'Takes a decision out of what later workers are told.',
  help: 'Lists these commands.',
};

export function helpText(): string {
  const lines = Object.entries(COMMENT_COMMANDS).map(
    ([use, what]) => `\`/shipper ${use}\`: ${what}`,
  );
  return paragraphs('Start a line with one of these:', bullets(lines));
}
