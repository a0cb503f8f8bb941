import { countText, listed, quoted } from '../message/phrase.js';
import { type Exact, isWhole } from '../number/exact.js';
import { toExactText } from '../number/format.js';
import type { Stream } from '../number/stream.js';
import type { Working } from '../working/working.js';
import { FormulaError } from './formula-error.js';
import type { Formula } from './syntax.js';
import { describeKind, type Structures, type Value } from './value.js';

/** What a function needs of the evaluator. */
export interface Evaluator {
  readonly evaluate: (formula: Formula, bound?: readonly [string, Value]) => Value;
  /** The value of a branch not taken, which draws nothing; undefined if it cannot be had. */
  readonly attempt: (formula: Formula) => Value | undefined;
  /** Counts work towards the limit on one variant. */
  readonly spend: (terms: number, at: number) => void;
  readonly stream?: Stream;
}

/** One call's arguments by parameter name. Each is evaluated when first read, and checked for its type. */
export class Arguments {
  constructor(
    readonly name: string,
    readonly at: number,
    private readonly formulas: ReadonlyMap<string, Formula>,
    readonly evaluator: Evaluator,
    /** The arguments read so far. */
    readonly values: Map<string, Value> = new Map(),
  ) {}

  /** A fault in how the call is written, placed at one argument or else at the call. */
  fault(message: string, parameter?: string): FormulaError {
    return new FormulaError(message, this.offsetOf(parameter));
  }

  /** A fault in the numbers passed, which another draw might not have. */
  reject(message: string, parameter?: string): FormulaError {
    return new FormulaError(message, this.offsetOf(parameter), true);
  }

  private offsetOf(parameter: string | undefined): number {
    return this.formulas.get(parameter ?? '')?.at ?? this.at;
  }

  has(parameter: string): boolean {
    return this.formulas.has(parameter);
  }

  formula(parameter: string): Formula {
    const formula = this.formulas.get(parameter);
    if (!formula) throw this.fault(`${this.name}() needs "${parameter}"; add it`);
    return formula;
  }

  value(parameter: string): Value {
    let value = this.values.get(parameter);
    if (!value) this.values.set(parameter, (value = this.evaluator.evaluate(this.formula(parameter))));
    return value;
  }

  wrongKind(parameter: string, wanted: string, found: Value): FormulaError {
    const what = found.kind === 'text' ? `the text ${quoted(found.text)}` : describeKind(found.kind);
    return this.fault(`${this.name}() was given ${what} for "${parameter}"; give it ${wanted}`, parameter);
  }

  /** With `item`, checks that element of a list argument instead. */
  number(parameter: string, item: Value = this.value(parameter)): Working {
    if (item.kind !== 'number') throw this.wrongKind(parameter, 'a number', item);
    return item.working;
  }

  truth(parameter: string, item: Value = this.value(parameter)): Working {
    if (item.kind !== 'truth') throw this.wrongKind(parameter, 'a condition, such as x > 0', item);
    return item.working;
  }

  list(parameter: string, item: Value = this.value(parameter)): readonly Value[] {
    if (item.kind !== 'list') throw this.wrongKind(parameter, 'a list', item);
    this.evaluator.spend(item.items.length, this.at);
    return item.items;
  }

  /** What a `...` parameter holds, for `f(1, 2, 3)` and `f([1, 2, 3])` alike. */
  items(parameter: string): readonly Value[] {
    const [first, ...rest] = this.list(parameter);
    return this.list(parameter, first?.kind === 'list' && rest.length === 0 ? first : undefined);
  }

  numbers(parameter: string, item: Value = this.value(parameter)): Working[] {
    return this.list(parameter, item).map((each) => this.number(parameter, each));
  }

  /** A number that must be defined. */
  exact(parameter: string, working: Working = this.number(parameter)): Exact {
    if (working.value) return working.value;
    throw this.reject(
      `"${parameter}" of ${this.name}() is undefined; look for a division by zero`,
      parameter,
    );
  }

  whole(parameter: string, low: number, high: number): number {
    const value = this.exact(parameter);
    if (isWhole(value) && value.gte(low) && value.lte(high)) return value.valueOf();
    const wanted = `a whole number from ${low} to ${countText(high)}`;
    throw this.reject(
      `"${parameter}" of ${this.name}() is ${toExactText(value)}; make it ${wanted}`,
      parameter,
    );
  }

  /** One of a few fixed words. */
  option<Word extends string>(parameter: string, options: readonly Word[]): Word {
    const value = this.value(parameter);
    const word = options.find((each) => value.kind === 'text' && each === value.text);
    if (word === undefined) throw this.wrongKind(parameter, listed(options.map(quoted), 'or'), value);
    return word;
  }

  structure<Kind extends keyof Structures>(parameter: string, kind: Kind): Structures[Kind] {
    const value = this.value(parameter);
    if (value.kind !== kind) throw this.wrongKind(parameter, describeKind(kind), value);
    return (value as { readonly data: unknown }).data as Structures[Kind];
  }

  lambda(parameter: string): (item: Value) => Value {
    const formula = this.formula(parameter);
    if (formula.kind !== 'lambda')
      throw this.fault(`${this.name}() needs a rule; write x -> formula`, parameter);
    return (item) => this.evaluator.evaluate(formula.body, [formula.parameter, item]);
  }
}
