// What GitHub tells Copilot CLI before a model is asked: the user's plan, and the model to use.

const MODEL = {
  id: 'gpt-4.1',
  name: 'GPT-4.1',
  model_picker_enabled: true,
  policy: { state: 'enabled' },
  supported_endpoints: ['/chat/completions'],
  capabilities: {
    family: 'gpt-4.1',
    type: 'chat',
    supports: { streaming: true, tool_calls: true },
    limits: { max_context_window_tokens: 128_000, max_prompt_tokens: 120_000 },
  },
};

/** By path. The models' own host is `/copilot` here. */
export const COPILOT_SERVICE = {
  '/copilot_internal/user': {
    login: 'maintainer',
    copilot_plan: 'individual',
    is_mcp_enabled: true,
    endpoints: { api: 'https://api.individual.githubcopilot.com' },
  },
  '/copilot/models': { data: [MODEL] },
  '/copilot/models/session': {
    available_models: [MODEL.id],
    selected_model: MODEL.id,
    session_token: 'for-one-session',
    expires_at: 4e9,
  },
};
