import { causeOf, resetTimeIn } from '../../src/agents/acp/errors.js';
import { answer, isPermitted } from '../../src/agents/acp/permissions.js';
import { providerSettings, withoutOtherKeys } from '../../src/agents/opencode/providers.js';

describe('permission', () => {
  const KINDS = ['read', 'search', 'other', 'edit', 'delete', 'execute', 'fetch', undefined];
  const folders = { workspace: '/work', contextDir: '/context' };

  test.each([
    [{ step: 'groom' }, ['read', 'search', 'other']],
    [{ step: 'pr-review', withoutShell: true, fullAbilities: true }, ['read', 'search', 'other']],
    [{ step: 'groom', fullAbilities: true }, ['read', 'search', 'other', ...KINDS.slice(5)]],
    [{ step: 'implement' }, KINDS],
  ])('%j allows %j', (turn, allowed) => {
    expect(KINDS.filter((kind) => isPermitted({ kind }, { ...folders, ...turn }))).toEqual(allowed);
  });

  test.each([
    ['src/a.js', true],
    ['/context/plan.md', true],
    ['/work/..notes', true],
    ['../secret', false],
    ['/workshop/a.js', false],
  ])('without commands, reading %s is allowed: %s', (path, allowed) => {
    const call = { kind: 'read', locations: [{ path }] };

    expect(isPermitted(call, { ...folders, step: 'groom' })).toBe(allowed);
    expect(isPermitted(call, { ...folders, step: 'implement' })).toBe(true);
  });

  test('is never given for always', () => {
    const options = [{ kind: 'allow_always', optionId: 'always' }];
    expect(answer({ options }, true)).toEqual({ outcome: 'cancelled' });
  });
});

const OVER_QUOTA = 'You exceeded your current quota, please check your plan and billing details.';

test.each([
  [400, 'API key not valid. Please pass a valid API key.', 'authentication'],
  [403, 'Forbidden', 'authentication'],
  [400, 'Your credit balance is too low to access the Anthropic API.', 'out_of_credit'],
  [429, 'Your project has exceeded its monthly spending cap.', 'out_of_credit'],
  [429, OVER_QUOTA, 'out_of_credit'],
  [429, `${OVER_QUOTA}\nSuggested retry after 1s.`, 'model_unavailable'],
  [429, 'You have exhausted your daily quota on this model.', 'usage_limit'],
  [429, 'Too many requests (user_weekly_rate_limited)', 'usage_limit'],
  [529, 'Overloaded', 'model_unavailable'],
  [undefined, 'Cannot connect to API', 'model_unavailable'],
  [400, 'The prompt has 401 tokens too many.', 'agent_failed'],
  [-32603, 'Internal error', 'agent_failed'],
])('status %s with %j is %s', (status, words, cause) => {
  expect(causeOf({ status, words })).toBe(cause);
});

test.each([
  ['Your quota will reset after 2h5m30s.', '1970-01-01T02:05:30.000Z'],
  ['Please try again in 1 day 3 hours.', '1970-01-02T03:00:00.000Z'],
  ['Suggested retry after 600.5s.', '1970-01-01T00:10:00.500Z'],
  ['Please try again in 900ms.', undefined],
  ['Please try again in 20s.', undefined],
  ['Please try again in 99999999999999999 days.', undefined],
  ['Please try again later.', undefined],
])('%j ends at %s', (words, time) => {
  expect(resetTimeIn(words, 0)).toBe(time);
});

describe('OpenCode', () => {
  const env = { ANTHROPIC_API_KEY: 'a', GEMINI_API_KEY: 'g', OPENCODE_LOG_LEVEL: 'INFO' };

  test("gets only its model's key", () => {
    expect(withoutOtherKeys(env, 'google/pro')).toEqual({ ...env, ANTHROPIC_API_KEY: undefined });
    expect(withoutOtherKeys(env, undefined)).toEqual(env);
  });

  test('can use one of its own models only if the settings name it', () => {
    expect(providerSettings(env).disabled_providers).toEqual(['opencode', 'opencode-go']);
    expect(providerSettings(env, 'opencode/free').disabled_providers).toEqual(['opencode-go']);
    expect(providerSettings({}, 'groq/any').disabled_providers).toContain('opencode');
  });
});
