import { parseFormula } from '../../../src/core/formula/parse.js';
import { childrenOf, type Formula } from '../../../src/core/formula/syntax.js';
import type { Question } from '../../../src/core/question/question.js';
import { constant, Desk, type Figure, shadowOf } from './desk.js';
import { fieldOf, functionsAt } from './functions.js';

type Lookup = (name: string) => unknown;

const ORDERS = {
  '==': (sign) => sign === 0,
  '!=': (sign) => Math.abs(sign) > 0,
  '<': (sign) => sign < 0,
  '<=': (sign) => sign <= 0,
  '>': (sign) => sign > 0,
  '>=': (sign) => sign >= 0,
};

const isConstant = (formula: Formula) =>
  formula.kind !== 'name' && formula.kind !== 'call' && childrenOf(formula).every(isConstant);

/** A student sees that 0.333 and 1/3 are meant to be the same. */
function order(a: Figure, b: Figure) {
  const isTie =
    a.truth.equals(b.truth) && Math.abs(a.value.float - b.value.float) <= Math.abs(a.truth.float) / 100;
  return isTie ? 0 : a.value.compare(b.value);
}

function evaluator(desk: Desk) {
  const functions = functionsAt(desk);
  const arithmetic = { '+': desk.add, '-': desk.sub, '*': desk.mul, '/': desk.div, '^': desk.pow };

  function evaluate(formula: Formula, lookup: Lookup) {
    const of = (inner: Formula) => evaluate(inner, lookup);
    switch (formula.kind) {
      case 'number':
        return constant(formula.digits);
      case 'text':
        return formula.text;
      case 'truth':
        return formula.truth;
      case 'name':
        return lookup(formula.name);
      case 'list':
        return formula.items.map(of);
      case 'field':
        return fieldOf(desk, of(formula.of), formula.name);
      case 'index':
        return of(formula.of)[of(formula.index).value.float - 1] ?? constant(NaN);
      case 'unary':
        return formula.operator === 'not' ? !of(formula.of) : desk.sub(0, of(formula.of));
      case 'lambda':
        return (item) => evaluate(formula.body, (name) => (name === formula.parameter ? item : lookup(name)));
      case 'binary': {
        const { operator } = formula;
        const left = of(formula.left);
        if (operator === 'and' || operator === 'or')
          return left === (operator === 'or') ? left : of(formula.right);
        const right = of(formula.right);
        if (operator in arithmetic) return arithmetic[operator](left, right);
        return ORDERS[operator](left.value ? order(left, right) : Number(left !== right));
      }
      case 'call': {
        const { name, args } = formula;
        if (name === 'if') return of(args[of(args[0].value) ? 1 : 2].value);
        if (name === 'routes') {
          const routes = args.map((arg) => of(arg.value));
          const { value, unrounded } = desk.route(
            `routes ${formula.at}`,
            ...routes.map((route) => () => route),
          );
          return desk.recall({ ...routes[0], value, unrounded });
        }
        if (!functions[name]) throw new Error(`the simulated students have not been taught ${name}()`);
        const [parameters, work] = functions[name];
        const values = [];
        for (const [index, arg] of args.entries()) {
          const at = arg.name ? parameters.split(' ').indexOf(arg.name) : index;
          if (at >= 0) values[at] = of(arg.value);
        }
        return work(...values);
      }
    }
  }
  return evaluate;
}

const exactly = evaluator(new Desk());
const known = new WeakMap<Question, Map<string, unknown>>();

/** What the question simply states: its scenario, its draws and its constants. */
function dataOf(question: Question) {
  if (known.has(question)) return known.get(question);
  const { problem, draws } = question;
  const fields = Object.entries(problem.scenarios[draws.scenario ?? 0] ?? {});
  const scenario = fields.map(
    ([name, { kind, text }]) => [name, kind === 'text' ? text : constant(text)] as const,
  );
  const data = new Map<string, unknown>([['scenario', new Map(scenario)]]);
  for (const { name, drawn, formula } of problem.variables) {
    if (drawn || isConstant(formula))
      data.set(
        name,
        exactly(drawn ? parseFormula(draws.values[name]) : formula, (other) => data.get(other)),
      );
  }
  known.set(question, data);
  return data;
}

function readOff(desk: Desk, datum, name: string) {
  if (typeof datum !== 'object') return datum;
  if (datum.value) return desk.read(datum.value, shadowOf(name));
  if (Array.isArray(datum)) return datum.map((item, i) => readOff(desk, item, `${name}[${i}]`));
  const entries = (datum instanceof Map ? [...datum] : Object.entries(datum)).map(
    ([key, item]) => [key, readOff(desk, item, `${name}.${key}`)] as const,
  );
  return datum instanceof Map ? new Map(entries) : Object.fromEntries(entries);
}

/** Works out a question's formulas at a desk. Each call starts afresh, with whatever has been written down by then. */
export function workerAt(desk: Desk, question: Question) {
  const evaluate = evaluator(desk);
  const data = dataOf(question);
  return (formula: Formula, more = {}) => {
    const values = new Map<string, unknown>(Object.entries(more));
    function lookup(name: string) {
      if (!values.has(name)) {
        const variable = question.problem.variables.find((each) => each.name === name);
        values.set(
          name,
          data.has(name) ? readOff(desk, data.get(name), name) : evaluate(variable.formula, lookup),
        );
      }
      return values.get(name);
    }
    return evaluate(formula, lookup);
  };
}
