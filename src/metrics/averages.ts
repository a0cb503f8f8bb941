import { isZero } from '../number/exact.js';
import { add, divide, mean, multiply } from '../working/arithmetic.js';
import { PROPORTION, step, words } from '../working/step.js';
import type { Label, Mistake, Step, Working } from '../working/working.js';
import { accuracy } from './accuracy.js';
import type { Cell, Confusion } from './confusion.js';
import { f1, harmonicMean } from './f-score.js';
import { subscripted } from './label.js';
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
  return step(result.label, fallback, { range: PROPORTION, formula: words('the value agreed for 0/0') });
}

const MEANINGS: Readonly<Record<Average, string>> = {
  macro: 'The macro average is the plain mean of the values for each class.',
  micro: 'The micro average adds up TP, FP and FN over the classes, then works the metric out once.',
  weighted: 'The weighted average weights the value for each class by its number of actual cases.',
};

interface Request {
  readonly metric: ClassMetric;
  readonly m: Multiclass;
  readonly fallback: Working | undefined;
}

export function averaged(average: Average, request: Request): Step {
  const { metric } = request;
  const build = { macro, micro, weighted }[average];
  const { body, routes, formula, table } = build(request);
  return step(`${average} ${metric}`, body, {
    range: PROPORTION,
    routes,
    formula,
    table,
    mistakes: () => mistakesIn(average, request),
  });
}

type Recipe = Pick<Step, 'body' | 'routes' | 'formula' | 'table'>;

function macro({ metric, m, fallback }: Request): Recipe {
  const values = m.classes.map((each) => ofClass(metric, each.againstRest(), fallback));
  return {
    body: mean(...values),
    formula: words(`mean ${metric} of the ${values.length} classes`),
    routes: () => [add(...values.map((value) => divide(value, values.length)))],
  };
}

function weighted({ metric, m, fallback }: Request): Recipe {
  const terms = m.classes
    .map((each) => ({ size: each.actual, value: ofClass(metric, each.againstRest(), fallback) }))
    // A class with no cases has no weight, even where its own value is 0/0.
    .filter(({ size, value }) => value.value || !size.value || !isZero(size.value));
  const each = subscripted(metric, 'k');
  return {
    body: divide(add(...terms.map(({ size, value }) => multiply(size, value))), m.total),
    formula: {
      text: `Σ(actual[k] × ${each.text}) / N`,
      tex: `\\frac{\\sum_k ${subscripted('actual', 'k').tex} \\times ${each.tex}}{N}`,
    },
    table: m.totals,
    routes: () => [
      add(...terms.map(({ size, value }) => multiply(divide(size, m.total), value))),
      ...(metric === 'recall' ? [accuracy(m)] : []),
    ],
  };
}

function micro(request: Request): Recipe {
  const { metric, m } = request;
  const pooled = (cell: Cell): Step => {
    const name = cell.toUpperCase();
    const label: Label = { text: `Σ${name}`, tex: `\\sum \\text{${name}}` };
    const counts = m.classes.map((each) => each.againstRest()[cell]);
    return step(label, add(...counts), { range: m.total.range });
  };
  if (metric === 'F1') {
    const [p, r] = [ofMicro('precision'), ofMicro('recall')];
    const hits = multiply(2, pooled('tp'));
    const fromCounts = divide(hits, add(hits, pooled('fp'), pooled('fn')));
    return { body: harmonicMean(p, r, fromCounts).body, routes: () => [fromCounts, p, r] };
  }
  const hits = pooled('tp');
  return {
    body: divide(hits, add(hits, pooled(metric === 'precision' ? 'fp' : 'fn'))),
    routes: () => [accuracy(m)],
  };

  function ofMicro(other: ClassMetric): Step {
    return averaged('micro', { ...request, metric: other });
  }
}

function mistakesIn(average: Average, request: Request): Mistake[] {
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
