import { checkFormula } from '../formula/check.js';
import { evaluate } from '../formula/evaluate.js';
import { FormulaError } from '../formula/formula-error.js';
import { parseFormula } from '../formula/parse.js';
import { describeKind, toSource, type Value } from '../formula/value.js';
import { InputError } from '../message/input-error.js';
import { LIMITS } from '../message/limits.js';
import { toFixed } from '../number/format.js';
import { within } from '../problem/source.js';
import { identifier } from '../working/identity.js';
import { lineText, linkTex } from '../solution/line.js';
import { nothingSeen, type AlreadyShown, type SolutionItem, solutionOf } from '../solution/solution.js';
import type { Working } from '../working/working.js';

export type SolutionStep =
  | { readonly kind: 'line'; readonly text: string; readonly tex: string }
  | {
      readonly kind: 'table';
      readonly caption: string;
      readonly columns: readonly string[];
      readonly rows: readonly (readonly string[])[];
    };

export interface Solved {
  /** To the places asked for. */
  readonly value: string;
  readonly steps: readonly SolutionStep[];
}

function stepOf(item: SolutionItem): SolutionStep {
  if (item.kind === 'line')
    return { kind: 'line', text: lineText(item.links), tex: item.links.map(linkTex).join(' ') };
  return {
    ...item,
    columns: item.columns.map((column) => (typeof column === 'string' ? column : column.text)),
  };
}

function solved(working: Working, places: number, seen: AlreadyShown): Solved {
  if (!Number.isInteger(places) || places < 0 || places > LIMITS.decimals) {
    throw new InputError(`decimals must be a whole number from 0 to ${LIMITS.decimals}`);
  }
  const steps = solutionOf(working, { places, percent: false }, seen).map(stepOf);
  return { value: working.value ? toFixed(working.value, places) : 'undefined', steps };
}

function withValue<T>(text: string, use: (value: Value) => T): T {
  return within({ path: 'formula', text }, { start: 0, text }, () => {
    const formula = parseFormula(text);
    const [fault] = checkFormula(formula, { names: new Set() });
    if (fault) throw fault;
    return use(evaluate(formula, new Map()));
  });
}

/** Works out a formula, such as `f1(confusion(tp=80, fp=40, fn=20, tn=860))`, and shows how. */
export function solve(formula: string, decimals: number = 3): Solved {
  return withValue(formula, (value) => {
    if ('working' in value && !value.working.value) {
      throw new FormulaError(
        'the value is undefined, after a division by zero or the like; check the numbers',
        0,
      );
    }
    if (value.kind === 'number') return solved(value.working, decimals, nothingSeen(identifier()));
    if (value.kind === 'interval') throw new FormulaError('this is an interval; add .low or .high', 0);
    if (!('data' in value)) return { value: toSource(value), steps: [] };
    throw new FormulaError(
      `this is ${describeKind(value.kind)}; put it inside a metric, such as accuracy(...)`,
      0,
    );
  });
}

const EVERY_METRIC = [
  'accuracy',
  'error_rate',
  'prevalence',
  'baseline_accuracy',
  'precision',
  'recall',
  'specificity',
  'npv',
  'fpr',
  'fnr',
  'f1',
  'balanced_accuracy',
  'mcc',
  'kappa',
  'lr_positive',
  'lr_negative',
] as const;

export type Counts = Readonly<Record<'tp' | 'fp' | 'fn' | 'tn', number>>;

/** Every metric of a 2×2 matrix. One that divides by zero has the value `undefined`. */
export function solveMatrix(
  { tp, fp, fn, tn }: Counts,
  decimals: number = 3,
): (Solved & { readonly metric: string })[] {
  const seen = nothingSeen(identifier());
  return EVERY_METRIC.flatMap((metric) =>
    withValue(`${metric}(confusion(tp=${tp}, fp=${fp}, fn=${fn}, tn=${tn}))`, (value) =>
      value.kind === 'number' ? [{ metric, ...solved(value.working, decimals, seen) }] : [],
    ),
  );
}
