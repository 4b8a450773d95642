// What the commands that can change a record need. It is loaded together: see `load.ts`.

export { change } from '../operations/commands/change.js';
export { checkout as checkOut, recordToCheckOut } from '../operations/commands/checkout.js';
export { reopenIssue } from '../operations/commands/reopen-issue.js';
export { createIssue } from '../operations/commands/create-issue.js';
export { reconcile } from '../operations/commands/reconcile.js';
export { runCommand } from '../operations/commands/run-command.js';
export { findConversation } from '../operations/commands/saved-conversation.js';
export { shipBacklog } from '../operations/commands/ship-backlog.js';
export { readAsReply, submitReply } from '../operations/commands/submit-reply.js';
export { sweep } from '../operations/commands/sweep.js';
export { followThrough } from '../operations/follow-through/follow-through.js';
export { applyNote } from '../operations/record/apply-reply.js';
export { openAgent } from '../worker/checkout/open-agent.js';
export { finish, follow, hasFailed, shouldWait } from './follow.js';
export { guideDemo } from './guides/demo.js';
export { pickAnswers, pickAnswersForEach } from './pick-answers.js';
