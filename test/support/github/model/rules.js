export const NO_RULES = {
  checks: [],
  reviews: 0,
  strict: false,
  signatures: false,
  dismissStale: false,
  resolveThreads: false,
  queue: false,
  classic: false,
};

/** Whether the rule that holds the settings for reviews is on. A request for changes then blocks. */
export function needsPullRequest({ reviews, dismissStale, resolveThreads, mergeMethods, classic }) {
  return reviews > 0 || dismissStale || (!classic && (resolveThreads || Boolean(mergeMethods)));
}

export const queueMethod = ({ queue }) => (queue === true ? 'merge' : queue);

/** The rules as REST lists them. A classic protection is not among them. */
export function rulesetOf(rules) {
  if (!rules || rules.classic) return [];
  const { checks, strict, signatures, queue, listed = [] } = rules;

  return [
    ...listed,
    (checks.length > 0 || strict) && {
      type: 'required_status_checks',
      parameters: {
        required_status_checks: checks.map((context) => ({ context })),
        strict_required_status_checks_policy: strict,
        do_not_enforce_on_create: false,
      },
    },
    needsPullRequest(rules) && {
      type: 'pull_request',
      parameters: {
        required_approving_review_count: rules.reviews,
        dismiss_stale_reviews_on_push: rules.dismissStale,
        required_review_thread_resolution: rules.resolveThreads,
        require_code_owner_review: false,
        require_last_push_approval: false,
        allowed_merge_methods: rules.mergeMethods ?? ['merge', 'squash', 'rebase'],
      },
    },
    signatures && { type: 'required_signatures' },
    queue && {
      type: 'merge_queue',
      parameters: {
        merge_method: queueMethod(rules).toUpperCase(),
        grouping_strategy: 'ALLGREEN',
        check_response_timeout_minutes: 60,
        max_entries_to_build: 5,
        max_entries_to_merge: 5,
        min_entries_to_merge: 1,
        min_entries_to_merge_wait_minutes: 5,
      },
    },
  ].filter(Boolean);
}
