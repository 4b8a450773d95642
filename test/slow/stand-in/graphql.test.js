import { CHANGED, clientOf, repo, startSample, target } from '../../support/github/sample.js';

let github, rest, graphql, read, readIssue, readPull, mutate;

async function start(options) {
  ({ github, rest, graphql, read, readIssue, readPull, mutate } = await startSample(options));
}

const failure = (request) => request.catch((error) => error);

afterEach(() => github.close());

describe('a query', () => {
  test('that GitHub would not run gets its errors, and fails the test', async () => {
    await start();
    const nested =
      'reviewThreads(first: 100) { nodes { comments(first: 100) { nodes { reactions(first: 100) { nodes { id } } } } } }';

    for (const [fields, words] of [
      ['colour', "Field 'colour' doesn't exist on type 'PullRequest'"],
      ['labels(top: 1) { totalCount }', "Field 'labels' doesn't accept argument 'top'"],
      ['labels { nodes { name } }', 'You must provide a `first` or `last` value'],
      ['labels(first: 1, last: 1) { nodes { name } }', 'Passing both'],
      ['... on PullRequest { labels(last: 101) { nodes { name } } }', 'Requesting 101 records'],
      [nested, 'up to 1,010,100 possible nodes'],
    ]) {
      const { errors, data } = await failure(readPull(fields));
      expect([errors[0].message, data]).toEqual([expect.stringContaining(words), undefined]);
      expect(github.violations.splice(0)).toEqual([expect.stringContaining(words)]);
    }
  });

  test('fails loudly for a type, a field or an argument that is not modelled', async () => {
    await start();

    for (const fields of [
      'milestone { title }',
      'isPinned',
      'labels(first: 1, orderBy: { field: NAME, direction: ASC }) { totalCount }',
      'timelineItems(first: 1, itemTypes: [PINNED_EVENT]) { totalCount }',
    ]) {
      await expect(readIssue(fields)).rejects.toMatchObject({ status: 400 });
      expect(github.violations.splice(0)).toEqual([expect.stringContaining('does not model')]);
    }
  });

  test('pages by cursor, in both directions', async () => {
    await start({ maxPageSize: 2 });
    for (const body of ['a', 'b', 'c']) github.comment(1, body);

    const fields = 'nodes { body } pageInfo { endCursor startCursor hasNextPage hasPreviousPage }';
    const page = async (bounds) => (await readIssue(`comments(${bounds}) { ${fields} }`)).comments;

    const first = await page('first: 100');
    const second = await page(`first: 100, after: "${first.pageInfo.endCursor}"`);
    expect(first).toMatchObject({
      nodes: [{ body: 'a' }, { body: 'b' }],
      pageInfo: { hasNextPage: true },
    });
    expect(second).toMatchObject({ nodes: [{ body: 'c' }], pageInfo: { hasNextPage: false } });

    expect(await page(`last: 1, before: "${second.pageInfo.startCursor}"`)).toMatchObject({
      nodes: [{ body: 'b' }],
      pageInfo: { hasPreviousPage: true },
    });
    await expect(page('first: 1, after: "x"')).rejects.toThrow('valid cursor');
  });

  test('gets partial data where something is missing or forbidden', async () => {
    await start();
    github.setStatus('work', 'deploy', 'success');
    github.createRun({ event: 'pull_request', ref: 'work', jobs: { test: {} } });

    expect(await failure(read('name issue(number: 2) { id }'))).toMatchObject({
      data: { repository: { name: 'widgets', issue: null } },
      errors: [{ type: 'NOT_FOUND', path: ['repository', 'issue'] }],
    });

    const narrow = clientOf(github, { permissions: { 'pull-requests': 'read', checks: 'read' } });
    const { data, errors } = await failure(
      narrow.readPull(
        'statusCheckRollup { contexts(first: 9) { nodes { ... on CheckRun { checkSuite { workflowRun { event } } } } } }',
      ),
    );
    expect(errors.map(({ type }) => type)).toEqual(['FORBIDDEN', 'FORBIDDEN']);
    expect(data.repository.pullRequest.statusCheckRollup.contexts.nodes).toEqual([
      { checkSuite: { workflowRun: null } },
      null,
    ]);
    await expect(narrow.readIssue('id')).rejects.toThrow('not accessible by integration');
  });

  test('spends points of a budget of its own, whose end is a 200', async () => {
    await start({ enforceLimits: true });
    const costly = `{
      rateLimit { cost remaining }
      repository(owner: "acme", name: "widgets") { pullRequests(first: 100) { nodes {
        reviewThreads(first: 100) { nodes { comments(first: 10) { totalCount } } }
      } } }
    }`;

    expect((await graphql(costly)).rateLimit).toEqual({ cost: 101, remaining: 899 });
    for (let count = 0; count < 9; count += 1) await graphql(costly);

    expect(await failure(readIssue('id'))).toMatchObject({
      errors: [{ type: 'RATE_LIMIT' }],
      headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-resource': 'graphql' },
    });
    expect((await rest.repos.get(repo)).headers['x-ratelimit-used']).toBe('1');
  });

  test('meets faults, and is logged', async () => {
    await start();

    github.fault({ on: 'graphql', answer: 'graphql-limit' });
    await expect(readIssue('id')).rejects.toThrow('rate limit');
    github.fault({ on: 'graphql', answer: 'graphql-error' });
    await expect(readIssue('id')).rejects.toThrow('Something went wrong');
    await readIssue('id');

    expect(github.requests.map(({ status, cost }) => [status, cost])).toEqual([
      [200, undefined],
      [200, undefined],
      [200, 1],
    ]);
  });
});

describe('the model', () => {
  beforeEach(() => start());

  test('tells who wrote, edited, labelled and renamed an issue', async () => {
    github.editIssue(1, { title: 'New', body: '**Second**<!-- hidden -->', by: 'ada' });
    github.addLabel(1, 'bug');
    const comment = github.comment(1, 'Hello', { by: 'helper[bot]' });
    github.react(comment.id, '+1');

    expect(
      await readIssue(`
        bodyHTML author { login } authorAssociation editor { login } lastEditedAt
        userContentEdits(first: 9) { nodes { diff editor { login } } }
        labels(first: 9) { nodes { name } }
        timelineItems(first: 9, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT]) { nodes {
          ... on LabeledEvent { label { name } }
          ... on RenamedTitleEvent { previousTitle actor { login } }
        } }
        comments(first: 9) { nodes {
          databaseId fullDatabaseId author { __typename login }
          reactions(first: 9) { nodes { content user { login } } }
        } }`),
    ).toMatchObject({
      bodyHTML: '<p><strong>Second</strong></p>',
      author: { login: 'reporter' },
      authorAssociation: 'NONE',
      editor: { login: 'ada' },
      lastEditedAt: github.issue(1).editedAt,
      userContentEdits: {
        nodes: [{ editor: { login: 'ada' } }, { diff: 'First', editor: { login: 'reporter' } }],
      },
      labels: { nodes: [{ name: 'bug' }] },
      timelineItems: {
        nodes: [{ previousTitle: 'An issue', actor: { login: 'ada' } }, { label: { name: 'bug' } }],
      },
      comments: {
        nodes: [
          {
            databaseId: comment.id,
            fullDatabaseId: `${comment.id}`,
            author: { __typename: 'Bot', login: 'helper' },
            reactions: { nodes: [{ content: 'THUMBS_UP', user: { login: 'maintainer' } }] },
          },
        ],
      },
    });
  });

  test('follows a thread as its lines move, are changed and are resolved', async () => {
    const written = github.tip('work');
    const first = github.startThread(2, {
      path: 'a.txt',
      startLine: 2,
      line: 3,
      suggestion: '2\n3',
    });
    github.replyInThread(2, first.id, 'Agreed', { by: 'ada' });

    const thread = async () => {
      const { reviewThreads } = await readPull(`reviewThreads(first: 9) { nodes {
        id isResolved isOutdated line startLine originalLine diffSide startDiffSide subjectType
        comments(first: 9) { nodes { body diffHunk originalCommit { oid } replyTo { databaseId } } }
      } }`);
      return reviewThreads.nodes[0];
    };

    github.pushToPull(2, { files: { 'a.txt': `zero\n${CHANGED}` } });
    expect(await thread()).toMatchObject({
      isOutdated: false,
      startLine: 3,
      line: 4,
      startDiffSide: 'RIGHT',
      subjectType: 'LINE',
      comments: {
        nodes: [
          {
            body: '```suggestion\n2\n3\n```',
            diffHunk: '@@ -1,5 +1,5 @@\n line 1\n-line 2\n+two\n line 3',
            originalCommit: { oid: written },
            replyTo: null,
          },
          { replyTo: { databaseId: first.id } },
        ],
      },
    });

    github.pushToPull(2, { files: { 'a.txt': CHANGED.replace('two', '2') } });
    const input = { threadId: (await thread()).id };
    const narrow = clientOf(github, {
      permissions: { 'pull-requests': 'write', contents: 'read' },
    });
    await expect(narrow.mutate('resolveReviewThread', input)).rejects.toThrow('not accessible');

    await mutate('resolveReviewThread', input);
    expect(await thread()).toMatchObject({
      isResolved: true,
      isOutdated: true,
      line: null,
      originalLine: 3,
    });
    expect(await mutate('unresolveReviewThread', input, 'thread { isResolved }')).toEqual({
      thread: { isResolved: false },
    });
  });

  test('lists every run of a check, and says which are required', async () => {
    github.protect('main', { checks: ['test'] });
    const run = github.createRun({
      workflow: 'ci.yml',
      event: 'pull_request',
      ref: 'work',
      conclusion: 'failure',
      jobs: { test: {} },
    });
    github.rerun(run.id);
    github.setJob(run.id, 'test', { conclusion: 'success' });
    github.createRun({ ref: 'work', conclusion: 'failure', jobs: { dispatched: {} } });
    github.setStatus('work', 'preview', 'pending');

    const { commits, mergeStateStatus } = await readPull(`mergeStateStatus
      commits(last: 1) { nodes { commit { statusCheckRollup { state contexts(first: 9) { nodes {
        ... on CheckRun {
          conclusion isRequired(pullRequestNumber: 2)
          checkSuite { app { slug } workflowRun { event file { path } } }
        }
        ... on StatusContext { context isRequired(pullRequestNumber: 2) }
      } } } } } }`);

    const workflowRun = { event: 'pull_request', file: { path: '.github/workflows/ci.yml' } };
    const checkSuite = { app: { slug: 'github-actions' }, workflowRun };

    expect(mergeStateStatus).toBe('UNSTABLE');
    expect(commits.nodes[0].commit.statusCheckRollup).toEqual({
      state: 'PENDING',
      contexts: {
        nodes: [
          { conclusion: 'SUCCESS', isRequired: true, checkSuite },
          { conclusion: 'FAILURE', isRequired: true, checkSuite },
          { context: 'preview', isRequired: false },
        ],
      },
    });
  });

  test('shows a ruleset to all, and all of a classic protection to an administrator', async () => {
    const rules = {
      checks: ['test'],
      strict: true,
      reviews: 1,
      resolveThreads: true,
      queue: 'squash',
    };
    const fields = `baseRef {
      refUpdateRule { requiredApprovingReviewCount requiredStatusCheckContexts }
      rules(first: 9) { nodes { type parameters {
        ... on RequiredStatusChecksParameters { requiredStatusChecks { context } }
        ... on PullRequestParameters { requiredReviewThreadResolution allowedMergeMethods }
        ... on MergeQueueParameters { mergeMethod }
      } } }
    }`;

    github.protect('main', rules);
    expect((await readPull(fields)).baseRef).toMatchObject({
      refUpdateRule: null,
      rules: {
        nodes: [
          { parameters: { requiredStatusChecks: [{ context: 'test' }] } },
          { parameters: { requiredReviewThreadResolution: true } },
          { type: 'MERGE_QUEUE', parameters: { mergeMethod: 'SQUASH' } },
        ],
      },
    });
    expect((await rest.repos.getBranchRules({ ...repo, branch: 'main' })).data).toHaveLength(3);

    github.protect('main', { ...rules, classic: true });
    expect((await readPull(fields)).baseRef).toEqual({
      refUpdateRule: { requiredApprovingReviewCount: 1, requiredStatusCheckContexts: ['test'] },
      rules: { nodes: [] },
    });

    const whole = 'baseRef { branchProtectionRule { requiresStrictStatusChecks } }';
    await expect(readPull(whole)).rejects.toThrow('not accessible');
    expect(await clientOf(github, { login: 'maintainer' }).readPull(whole)).toEqual({
      baseRef: { branchProtectionRule: { requiresStrictStatusChecks: true } },
    });
  });

  test('makes a draft and takes it back, by the id that REST gives', async () => {
    const input = { pullRequestId: (await rest.pulls.get(target)).data.node_id };
    const fields = 'pullRequest { isDraft }';

    expect((await mutate('convertPullRequestToDraft', input, fields)).pullRequest.isDraft).toBe(
      true,
    );
    await expect(rest.pulls.merge(target)).rejects.toThrow('still a draft');

    await mutate('markPullRequestReadyForReview', input);
    expect(github.pull(2).draft).toBe(false);
    await expect(mutate('resolveReviewThread', { threadId: input.pullRequestId })).rejects.toThrow(
      'Could not resolve',
    );
  });
});
