import { memo } from '../memo.js';
import { type Exact, exact, isWhole, ONE, ZERO } from '../number/exact.js';
import type {
  Given,
  Label,
  Literal,
  Mistake,
  Picking,
  Range,
  Step,
  StepName,
  StepOptions,
  Working,
} from './working.js';

export const COUNT: Range = { low: ZERO, whole: true };
export const PROPORTION: Range = { low: ZERO, high: ONE };
/** Kappa and MCC. */
export const COEFFICIENT: Range = { low: exact(-1), high: ONE };
export const NON_NEGATIVE: Range = { low: ZERO };

export function inRange(range: Range | undefined, x: Exact): boolean {
  if (range === undefined) return true;
  return !(range.low?.gt(x) || range.high?.lt(x) || (range.whole && !isWhole(x)));
}

export function literal(value: Exact | number | undefined): Literal {
  const held = typeof value === 'number' ? exact(value) : value;
  return { kind: 'literal', value: held, exact: true, depth: 0 };
}

export function given(key: string, value: Exact | undefined, spread?: Exact): Given {
  return { kind: 'given', value, exact: true, depth: 0, key, spread };
}

/** A label of ordinary words, which must hold nothing special to TeX. */
export function words(text: string): Label {
  return { text, tex: `\\text{${text}}` };
}

function allRoutes(body: Working, others: () => readonly Working[]): () => readonly Working[] {
  // One that divides by zero on this draw is no route.
  return memo(() => [body, ...others().filter((route) => route.value)]);
}

/** The name of a step, for another that stands in for it. */
export function nameOf({ id, subscript, label }: Step): StepName {
  return { text: label.text, tex: label.tex, id, subscript };
}

export function step(called: string | StepName, body: Working, options: StepOptions = {}): Step {
  const name: StepName = typeof called === 'string' ? words(called) : called;
  return {
    kind: 'step',
    value: body.value,
    exact: body.exact,
    depth: body.depth + 1,
    id: name.id ?? name.text,
    subscript: name.subscript,
    label: name,
    body,
    range: options.range,
    routes: options.routes && allRoutes(body, options.routes),
    mistakes: options.mistakes && memo(options.mistakes),
    formula: options.formula,
    table: options.table,
  };
}

export function picked(item: Working, picking: () => Picking): Working {
  return { ...item, picking: memo(picking) };
}

/** The printed route first, then the others. */
export function routesOf(node: Step): readonly Working[] {
  return node.routes?.() ?? [node.body];
}

/** The steps that name this very quantity, outermost first: a variable, then the metric it holds. */
export function namesOf(working: Working): Step[] {
  const names: Step[] = [];
  let node = working;
  while (node.kind === 'step' || (node.kind === 'operation' && node.operator.name === 'if')) {
    if (node.kind === 'step') names.push(node);
    node = node.kind === 'step' ? node.body : branchTaken(node.operands);
  }
  return names;
}

/** Whether a number is printed in the question, with no working behind it. */
export function isDatum(node: Working): boolean {
  return node.kind === 'step' ? isDatum(node.body) : node.kind !== 'operation';
}

/** Of the operands of an `if`. */
export function branchTaken([condition, yes, no]: readonly Working[]): Working {
  return (condition?.value && (condition.value.equals(ONE) ? yes : no)) ?? literal(undefined);
}

export function rangeOf(working: Working): Range | undefined {
  return namesOf(working).find((name) => name.range)?.range;
}

/** What a quantity is worked out as, under all its names. */
export function bodyOf(working: Working): Working {
  if (working.kind === 'step') return bodyOf(working.body);
  const isChoice = working.kind === 'operation' && working.operator.name === 'if';
  return isChoice ? bodyOf(branchTaken(working.operands)) : working;
}

/** The mistakes of the innermost step that has any: a cell that holds a metric is that metric. */
export function mistakesOf(working: Working): readonly Mistake[] {
  const owner = namesOf(working).findLast((name) => name.mistakes) ?? bodyOf(working);
  return ('mistakes' in owner && owner.mistakes?.()) || [];
}
