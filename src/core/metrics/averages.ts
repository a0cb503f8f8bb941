import { capitalised } from '../message/phrase.js';
import { toExactText } from '../number/format.js';
import { add, divide, mean, multiply } from '../working/arithmetic.js';
import { nameOf, PROPORTION, step, words } from '../working/step.js';
import type { Label, Mistake, Step, Working, WorkingTable } from '../working/working.js';
import { accuracy } from './accuracy.js';
import type { CellName, Confusion } from './confusion.js';
import { f1, harmonicMean } from './f-score.js';
import { sumOver } from './label.js';
import { mistake } from './mistake.js';
import type { Multiclass } from './multiclass.js';
import { precision, recall } from './ratios.js';

export const AVERAGES = ['macro', 'micro', 'weighted'] as const;
type Average = (typeof AVERAGES)[number];

const PER_CLASS = { precision, recall, F1: f1 } as const;
export type ClassMetric = keyof typeof PER_CLASS;

/** The metric of one class, with `fallback` in place of 0/0. */
export function ofClass(metric: ClassMetric, m: Confusion, fallback: Working | undefined): Step {
  const result = PER_CLASS[metric](m);
  if (result.value || !fallback) return result;
  return step(nameOf(result), fallback, { range: PROPORTION, formula: words('the value agreed for 0/0') });
}

const MEANINGS: Readonly<Record<Average, string>> = {
  macro: 'The macro average is the plain mean of the values for each class.',
  micro: 'The micro average adds up TP, FP and FN over the classes, then works the metric out once.',
  weighted: 'The weighted average weights the value for each class by its number of actual cases.',
};

interface Averaging {
  readonly metric: ClassMetric;
  readonly m: Multiclass;
  readonly fallback: Working | undefined;
}

export function averaged(average: Average, request: Averaging): Step {
  const { body, ...more } = { macro, micro, weighted }[average](request);
  return step(`${average} ${request.metric}`, body, {
    ...more,
    range: PROPORTION,
    mistakes: () => mistakesIn(average, request),
  });
}

type AverageRecipe = Pick<Step, 'body' | 'routes' | 'formula' | 'table'>;

const DEFINITIONS: Readonly<Record<ClassMetric, string>> = {
  precision: 'TP / (TP + FP)',
  recall: 'TP / (TP + FN)',
  F1: '2 × precision × recall / (precision + recall)',
};

function reportOf({ metric, m, fallback }: Averaging): WorkingTable {
  const metrics = metric === 'F1' ? (['precision', 'recall', 'F1'] as const) : [metric];
  const rows = m.classes.map(({ name, actual, againstRest }) => {
    const each = againstRest();
    return [name, actual, each.tp, each.fp, each.fn, ...metrics.map((one) => ofClass(one, each, fallback))];
  });
  const agreed = fallback?.value ? `; 0/0 counts as ${toExactText(fallback.value)}` : '';
  return {
    caption: `Each class against the rest: ${metric} = ${DEFINITIONS[metric]}${agreed}`,
    columns: ['Class', 'Actual', 'TP', 'FP', 'FN', ...metrics.map(capitalised)],
    rows,
  };
}

function macro(request: Averaging): AverageRecipe {
  const { metric, m, fallback } = request;
  const values = m.classes.map((each) => ofClass(metric, each.againstRest(), fallback));
  return {
    body: mean(...values),
    formula: words(`mean ${metric} of the ${values.length} classes`),
    table: () => reportOf(request),
    routes: () => [add(...values.map((value) => divide(value, values.length)))],
  };
}

function weighted(request: Averaging): AverageRecipe {
  const { metric, m, fallback } = request;
  const terms = m.classes
    .map((each) => ({ size: each.actual, value: ofClass(metric, each.againstRest(), fallback) }))
    // A class with no cases has no weight, even where its own value is 0/0.
    .filter(({ size, value }) => value.value || !size.value?.equals(0));
  return {
    body: divide(add(...terms.map(({ size, value }) => multiply(size, value))), m.total),
    formula: sumOver(`actual × ${metric}`, m.total.label),
    table: () => reportOf(request),
    routes: () => [
      add(...terms.map(({ size, value }) => multiply(divide(size, m.total), value))),
      ...(metric === 'recall' ? [accuracy(m)] : []),
    ],
  };
}

function micro(request: Averaging): AverageRecipe {
  const { metric, m } = request;
  const matrices = m.classes.map(({ name, againstRest }) => ({ name, ...againstRest() }));
  const pooled = (cell: CellName): Step => {
    const name = cell.toUpperCase();
    const label: Label = { text: `Σ${name}`, tex: `\\sum \\text{${name}}` };
    return step(label, add(...matrices.map((each) => each[cell])), { range: m.total.range });
  };
  const [tp, fp, fn] = [pooled('tp'), pooled('fp'), pooled('fn')];
  const [p, r] = [divide(tp, add(tp, fp)), divide(tp, add(tp, fn))];
  const table = (): WorkingTable => ({
    caption: 'The counts of each class against the rest, added up',
    columns: ['Class', 'TP', 'FP', 'FN'],
    rows: [...matrices.map((each) => [each.name, each.tp, each.fp, each.fn]), ['Sum (Σ)', tp, fp, fn]],
  });
  const fromCounts = divide(multiply(2, tp), add(multiply(2, tp), fp, fn));
  // Every error is one class's FP and another's FN, so all three are the accuracy.
  const alike = [p, r, accuracy(m)];
  if (metric !== 'F1') return { body: metric === 'precision' ? p : r, table, routes: () => alike };
  return { body: fromCounts, table, routes: () => [harmonicMean(p, r), ...alike] };
}

function mistakesIn(average: Average, request: Averaging): Mistake[] {
  const { metric } = request;
  const mend = MEANINGS[average];
  const as = (other: ClassMetric): Step => averaged(average, { ...request, metric: other });
  // Weighted recall is always micro recall, so neither is a slip for the other.
  const isAlike = (other: Average): boolean =>
    other === average || (metric === 'recall' && other !== 'macro' && average !== 'macro');
  const mistakes = AVERAGES.filter((other) => !isAlike(other)).map((other) =>
    mistake(
      `${other}-for-${average}`,
      averaged(other, request),
      `That is the ${metric === 'recall' && other !== 'macro' ? 'micro (or weighted)' : other} average. ${mend}`,
    ),
  );
  if (average === 'micro') return mistakes;
  if (metric === 'F1') {
    const feedback = `You took the F1 of the ${average} precision and recall. Work out F1 for each class, then average.`;
    return [...mistakes, mistake('f1-of-averages', harmonicMean(as('precision'), as('recall')), feedback)];
  }
  const other = metric === 'precision' ? 'recall' : 'precision';
  const divisor = metric === 'precision' ? 'predicted as that class' : 'actually in that class';
  const feedback = `That is the ${average} ${other}. For each class, divide by the cases ${divisor}.`;
  return [...mistakes, mistake('swapped-precision-recall', as(other), feedback)];
}
