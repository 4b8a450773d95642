import { data, Evaluator, Lexer, Parser } from '@actions/expressions';

const EXPRESSION = /\$\{\{(.*?)\}\}/gs;

/** A job's or a step's `if:`. `status` gives the values of `success()` and `cancelled()`. */
export function holds(condition = 'success()', contexts, status) {
  const bare = condition.replace(EXPRESSION, '$1');
  const whole = /\b(always|cancelled|success)\(\)/.test(bare) ? bare : `success() && (${bare})`;

  return evaluate(`!!(${whole})`, contexts, { ...status, always: true }).value;
}

/** The values of a `with:`, `env:` or `outputs:`, as text. */
export function fill(values = {}, contexts) {
  const textOf = (_, expression) => evaluate(expression, contexts).coerceString();

  return Object.fromEntries(
    Object.entries(values).map(([key, value]) => [key, String(value).replace(EXPRESSION, textOf)]),
  );
}

function evaluate(expression, contexts, status = {}) {
  const functions = Object.entries(status).map(([name, value]) => {
    return { name, minArgs: 0, maxArgs: 0, call: () => new data.BooleanData(value) };
  });

  const { tokens } = new Lexer(expression).lex();
  const tree = new Parser(tokens, Object.keys(contexts), functions).parse();
  const values = JSON.parse(JSON.stringify(contexts), data.reviver);

  return new Evaluator(tree, values, new Map(functions.map((one) => [one.name, one]))).evaluate();
}
