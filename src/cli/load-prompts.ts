/** Only a person at a terminal needs the library that draws prompts. */
export const loadPrompts = () => import('./prompts.js');
