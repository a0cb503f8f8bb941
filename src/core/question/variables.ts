import { type Budget, evaluate } from '../formula/evaluate.js';
import { parseFormula } from '../formula/parse.js';
import { childrenOf, type Formula } from '../formula/syntax.js';
import { asGiven, numberValue, type Scope, toSource, type Value } from '../formula/value.js';
import { parseDecimal } from '../number/exact.js';
import { drawIndex, drawSample, type Stream, streamOf } from '../number/stream.js';
import type { Problem, Scenario, Variable } from '../problem/problem.js';
import { within } from '../problem/source.js';
import { given, picked, step } from '../working/step.js';
import type { Draws } from './question.js';
import { nameInSolution, spelledOut } from './variable-name.js';

/** Draws that are already made; whatever is left out is drawn from the variant number. */
export type SomeDraws = Pick<Draws, 'variant'> & Partial<Draws>;

interface Drawn {
  readonly scope: Scope;
  readonly draws: Draws;
}

function named(variable: Variable, value: Value): Value {
  if ('data' in value && variable.label) return { ...value, owner: nameInSolution(variable) };
  return value.kind === 'number' ? numberValue(step(nameInSolution(variable), value.working)) : value;
}

/** A bare number, such as the length of a filtered list, is a datum, but may still be counted again. */
function pickedAs(bare: Value, datum: Value): Value {
  const picking = bare.kind === 'number' && bare.working.picking;
  return picking && datum.kind === 'number' ? numberValue(picked(datum.working, picking)) : datum;
}

function scenarioValue(scenario: Scenario): Value {
  const fields = Object.entries(scenario).map(([name, { kind, text }]): [string, Value] => {
    if (kind === 'text') return [name, { kind, text }];
    const working = step(spelledOut(name.replace(/\W/g, '_')), given(`scenario.${name}`, parseDecimal(text)));
    return [name, { kind, working, written: /^-?\d+(\.\d+)?$/.test(text) ? text : undefined }];
  });
  return { kind: 'record', fields: new Map(fields) };
}

function isConstant(formula: Formula): boolean {
  return formula.kind !== 'name' && formula.kind !== 'call' && childrenOf(formula).every(isConstant);
}

/** Evaluates the variables in order. Each has a stream of its own, so that adding one moves no other. */
export function drawVariables(problem: Problem, made: SomeDraws, budget: Budget): Drawn {
  const { variant } = made;
  const stream = (name: string): Stream => streamOf(`${variant}:${name}`);
  const scope = new Map<string, Value>();
  const values: Record<string, string> = {};
  const orders: Record<string, readonly number[]> = {};

  const { scenarios } = problem;
  const scenario =
    scenarios.length > 0 ? (made.scenario ?? drawIndex(stream('scenario'), scenarios.length)) : undefined;
  if (scenario !== undefined) scope.set('scenario', scenarioValue(scenarios[scenario] ?? {}));

  for (const variable of problem.variables) {
    const { name, drawn } = variable;
    const recorded = made.values && Object.hasOwn(made.values, name) ? made.values[name] : undefined;
    const value = within(problem.file, variable, () =>
      recorded === undefined
        ? evaluate(variable.formula, scope, budget, drawn ? stream(name) : undefined)
        : evaluate(parseFormula(recorded), scope, budget),
    );
    const isBare = value.kind === 'number' && value.working.kind === 'literal';
    const isDatum =
      drawn || isBare || recorded !== undefined || (isConstant(variable.formula) && isExact(value));
    if (drawn) values[name] = recorded ?? toSource(value);
    const isWorkedOut = isBare && !drawn && recorded === undefined;
    const held = isDatum ? asGiven(value, name) : value;
    scope.set(name, named(variable, isWorkedOut ? pickedAs(value, held) : held));
  }

  for (const part of problem.parts) {
    if (part.type !== 'choice' || !part.shuffle) continue;
    const places = [...part.options.keys()];
    orders[part.label] =
      made.orders?.[part.label] ?? drawSample(stream(`part ${part.label}`), places, places.length);
  }
  return {
    scope,
    draws: { variant, scenario, values, orders: Object.keys(orders).length > 0 ? orders : undefined },
  };
}

function isExact(value: Value): boolean {
  return !('working' in value) || value.working.exact;
}
