import { memo } from '../memo.js';
import { LIMITS } from '../message/limits.js';
import { counted, listed } from '../message/phrase.js';
import { suggestSpelling } from '../message/suggest.js';
import { hasMoreDigitsThan, isWhole, parseDecimal } from '../number/exact.js';
import { toExactText } from '../number/format.js';
import type { Stream } from '../number/stream.js';
import { negate, termsIn } from '../working/arithmetic.js';
import { isTrue, not } from '../working/logic.js';
import { literal } from '../working/step.js';
import { Arguments, type Evaluator } from './arguments.js';
import { unknownName } from './check.js';
import { FormulaError } from './formula-error.js';
import { functionNamed } from './functions/table.js';
import { applyOperator, operand } from './operators.js';
import { tooManyDigits, workingTooLong } from './parse.js';
import { indexed } from './selection.js';
import { bind } from './signature.js';
import type { Call, Formula } from './syntax.js';
import {
  describeKind,
  fieldsOf,
  type List,
  listValue,
  numberValue,
  ownedBy,
  ownerAmong,
  type Scope,
  truthValue,
  type Value,
} from './value.js';

/** Shared by every formula of one variant. */
export interface Budget {
  left: number;
}

export const freshBudget = (): Budget => ({ left: LIMITS.evaluations });

/** Where a formula is being evaluated. */
class Evaluation implements Evaluator {
  constructor(
    readonly scope: Scope,
    readonly budget: Budget,
    readonly stream?: Stream,
  ) {}

  evaluate(formula: Formula, bound?: readonly [string, Value]): Value {
    if (!bound) return visit(formula, this);
    return visit(formula, new Evaluation(new Map(this.scope).set(...bound), this.budget, this.stream));
  }

  attempt(formula: Formula): Value | undefined {
    try {
      return visit(formula, new Evaluation(this.scope, this.budget));
    } catch (error) {
      if (error instanceof FormulaError && this.budget.left >= 0) return undefined;
      throw error;
    }
  }

  spend(terms: number, at: number): void {
    this.budget.left -= terms;
    if (this.budget.left >= 0) return;
    const limit = counted(LIMITS.evaluations, 'term');
    throw new FormulaError(`the formulas are past the limit of ${limit} evaluated; use shorter lists`, at);
  }
}

/** A call's arguments, for a function that is not in the table: a helper in a text. */
export function argumentsOf(
  name: string,
  at: number,
  formulas: ReadonlyMap<string, Formula>,
  scope: Scope,
): Arguments {
  return new Arguments(name, at, formulas, new Evaluation(scope, freshBudget()));
}

const resolved = memo((call: Call & Formula) => {
  const definition = functionNamed(call.name, call.at);
  return { definition, formulas: bind(call, definition) };
});

function callFunction(call: Call & Formula, context: Evaluation): Value {
  const { definition, formulas } = resolved(call);

  function run(values?: ReadonlyMap<string, Value>): Value {
    const args = new Arguments(call.name, call.at, formulas, context, values && new Map(values));
    const result = definition.call(args);
    if (!('data' in result)) return ownedBy(args.values.values(), result);
    if (result.origin) return result;
    const origin = { name: call.name, args: args.values, rebuild: run };
    return { origin, owner: ownerAmong(args.values.values()), ...result };
  }
  return run();
}

function fieldOf(value: Value, name: string, at: number): Value {
  const fields = fieldsOf(value);
  const field = fields.get(name);
  if (field) return ownedBy([value], field);
  const otherwise = fields.size > 0 ? `use ${listed([...fields.keys()], 'or')}` : `remove ".${name}"`;
  throw new FormulaError(
    `${describeKind(value.kind)} has no "${name}"; ${suggestSpelling(name, fields.keys(), otherwise)}`,
    at,
  );
}

function itemOf(list: Value, index: Value, at: number): Value {
  if (list.kind !== 'list')
    throw new FormulaError(`${describeKind(list.kind)} has no items; index only a list`, at);
  const place = operand(index, 'number', '[ ]', at);
  const { value } = place;
  const item = value && isWhole(value) ? list.items[value.valueOf() - 1] : undefined;
  if (item) return indexed(list, place, item);
  const which = value ? toExactText(value) : 'undefined';
  throw new FormulaError(`the list has no item ${which}; count from 1 to ${list.items.length}`, at, true);
}

function compute(formula: Formula, context: Evaluation): Value {
  const { at } = formula;
  switch (formula.kind) {
    case 'number':
      return numberValue(literal(parseDecimal(formula.digits)));
    case 'text':
      return { kind: 'text', text: formula.text };
    case 'truth':
      return truthValue(literal(formula.truth ? 1 : 0));
    case 'name': {
      const value = context.scope.get(formula.name);
      if (!value) throw unknownName(formula.name, at, { names: new Set(context.scope.keys()) });
      return value;
    }
    case 'list':
      return listValue(formula.items.map((item) => visit(item, context)));
    case 'field':
      return fieldOf(visit(formula.of, context), formula.name, at);
    case 'index':
      return itemOf(visit(formula.of, context), visit(formula.index, context), at);
    case 'unary': {
      const of = visit(formula.of, context);
      if (formula.operator === 'not') return truthValue(not(operand(of, 'truth', 'not', at)));
      const x = operand(of, 'number', '-', at);
      return numberValue(x.kind === 'literal' ? literal(x.value?.neg()) : negate(x));
    }
    case 'binary': {
      const left = visit(formula.left, context);
      // The right side is not needed, so it may fail; follow-through can still use it where it does not.
      const isSettled = left.kind === 'truth' && formula.operator === (isTrue(left.working) ? 'or' : 'and');
      const right = isSettled
        ? (context.attempt(formula.right) ?? truthValue(literal(undefined)))
        : visit(formula.right, context);
      return applyOperator(formula.operator, left, right, at);
    }
    case 'lambda':
      throw new FormulaError('a rule such as x -> x + 1 is out of place; pass it to map() or filter()', at);
    case 'call':
      return callFunction(formula, context);
  }
}

/** The terms that it takes to write a value out, which doubles each time a part of it is used twice. */
function sizeOf(value: Value): number {
  if (value.kind === 'list') return sizeOfList(value);
  return 'working' in value ? termsIn(value.working) : 1;
}

const sizeOfList = memo(({ items }: List): number => items.reduce((size, item) => size + sizeOf(item), 1));

function visit(formula: Formula, context: Evaluation): Value {
  context.spend(1, formula.at);
  const result = compute(formula, context);
  const working = 'working' in result ? result.working : undefined;
  if (working?.value && hasMoreDigitsThan(working.value, LIMITS.digits)) throw tooManyDigits(formula.at);
  if (working && working.depth > LIMITS.workingDepth) throw workingTooLong(formula.at);
  if (sizeOf(result) > LIMITS.evaluations) context.spend(Infinity, formula.at);
  return result;
}

export function evaluate(
  formula: Formula,
  scope: Scope,
  budget: Budget = freshBudget(),
  stream?: Stream,
): Value {
  return visit(formula, new Evaluation(scope, budget, stream));
}
