// What a client's model reads about the server and each tool.

export const INSTRUCTIONS =
  'Shipper takes an issue to a merged pull request, one step at a time, with a coding agent as ' +
  'its worker. Start with shipper_groom, shipper_advance or shipper_ship. On "Status: running", ' +
  'call dsh_wait with the "Run:" id. On "Status: awaiting_answer", put the questions to the user ' +
  'and call dsh_answer, or, if the decisions are yours to take, call shipper_answer_question. For ' +
  'a backlog, start each issue with wait: false, and then call dsh_wait with run_ids.';

const WAITS =
  'Returns when the worker asks or the work ends, or after 50 seconds with a "Run:" id for dsh_wait.';

const TAKES_OVER =
  'If that step is already under way, this takes its session over and returns the pending batch.';

/** A command's tool that is not here is described by its row's line of help. */
export const DESCRIPTIONS: Record<string, string> = {
  shipper_groom: `Starts a worker that studies an issue and writes its specification. ${TAKES_OVER} ${WAITS}`,
  shipper_advance: `Runs an issue's next step. ${TAKES_OVER} ${WAITS}`,
  shipper_ship: `Runs an issue's steps one after another, until it is ready to merge. ${WAITS}`,
  shipper_merge:
    "Merges the reviewed commit of an issue's pull request, as soon as its CI has passed. Call " +
    'it only when the user wants that merge.',

  shipper_close:
    'Closes an issue and its pull request, and keeps the branch. Call it only when the user wants that.',

  shipper_answer_question:
    'Answers the whole pending batch of a paused worker, as your own decision. Use it after a ' +
    'result with "Status: awaiting_answer"; the session outlives a restart of this server. ' +
    '`answers` must have exactly the ids shown. A missing answer, an unknown id or any other ' +
    'field rejects the call as a whole: nothing is stored, and the batch is shown again. Returns ' +
    'the next batch if there is one, and otherwise resumes the worker. Only a session that MCP ' +
    `owns can be answered: shipper_groom or shipper_advance takes one over. ${WAITS}`,
  dsh_answer: [
    'Answers the questions of a run that waits (needs_input in dsh_wait or dsh_status). The ' +
      "decisions are the user's: never take one for them unless they have said that you may.",
    'Without that permission, relay the questions. Open with a line of its own, "My ' +
      'recommendation: <an option, or your own answer>, because <why>". The judgment must be ' +
      'yours, and may go beyond the options; harness_suggested is only what the worker would ' +
      'pick, and is never a reason. Then list the options, say that words are welcome too, and ' +
      'submit what the user decides.',
    "With that permission, decide as the task's owner would. Choose an option only if it is " +
      'right as it stands, and otherwise write your own answer. Give `reason`, then tell the ' +
      'user what you decided and why.',
    'Each entry has `choose`, `text` or `skip`. On a single choice, text replaces the option. ' +
      'Partial answers are kept, and `remaining` lists the ids still open. Once none is, the ' +
      'answers go to the worker (submitted: true): call dsh_wait next. If someone has answered ' +
      'elsewhere, the result says that there is no open question.',
  ].join('\n\n'),
  dsh_wait:
    'Waits until a run asks (needs_input: "answer") or ends, for at most 50 seconds. On ' +
    '"Status: running", call it again. While an issue ships, the id of any of its runs follows ' +
    'the later ones too. The final result lists what was decided for the user. Cancelling ends ' +
    'only the wait.',
  dsh_status:
    'Shows where a run stands now, without waiting. needs_input: "answer" comes with the open ' +
    'questions, for dsh_answer. With `read`, it gives the log or the diff instead.',
  shipper_note:
    "Passes words to an issue's worker as they are: a question back, a change of mind, or " +
    'steering. A worker that waits for answers wakes, and this returns its response. A running ' +
    'one reads the note before its step may finish. With no worker, an agent revises the latest ' +
    'document, changes the pull request, or replies.',
  shipper_ask:
    'Has an agent read the code and answer a question about an issue or its pull request. It ' +
    `changes no stage and no file. While a worker runs or waits, it is shipper_note. ${WAITS}`,

  shipper_get_issue:
    "Shows one issue: its stage, status, request, each step's result and any open questions.",
  shipper_list_issues: 'Lists the issues that Shipper has been given, with stage and status.',
  shipper_create_issue: 'Creates an issue, on GitHub too when mirrored. It starts no work.',
  shipper_adopt: 'Adds an existing GitHub issue to Shipper, and starts no work on it.',
  shipper_unblock:
    'Checks again whether the issues that block this one are closed, and says which are not. ' +
    'If none is left and the issue is being shipped, work goes on.',
  shipper_get_pr_checks:
    "Reads the CI of an issue's pull request as it is now, and the checks that Shipper ran " +
    'itself. Only "passed" is green: pending, absent and unapproved are not.',
  shipper_inbox:
    'Lists everything that waits for a person, oldest first: questions, failures, merges and caps.',
  shipper_decisions:
    'Searches the decisions taken on all issues, newest first, with who took each one.',
  shipper_retract: 'Takes a decision back, so that later workers are not told of it.',

  shipper_pause: 'Lets the step that has begun finish, and starts no other until shipper_resume.',
  shipper_resume:
    'Ends a pause, including one caused by a cap, so that steps can start again. A step that ' +
    'waits for its model is tried now.',
  shipper_stop:
    "Asks an issue's worker to end and waits until it has. Clears queued work and open " +
    'questions. Commits and uncommitted changes are kept.',
  shipper_force_stop_issue:
    "Kills an issue's worker and every process that it started. Use it only if shipper_stop " +
    'cannot end the worker. Without confirmation_token it is a preview that changes nothing and ' +
    'returns a token, good for that exact worker for 15 minutes. With the token it kills, and ' +
    'reports status "stopped" only once the processes are gone and the lock is released. ' +
    'Partial work is kept.',
  shipper_unlock:
    'Releases the lock of a worker that is known to have ended, and keeps the work that it left.',
  shipper_reset:
    'Moves an issue back to a stage, and drops the results of later steps. A reset to the stage ' +
    'that it is at clears a failure and keeps its commits. Try dry_run first.',
};
