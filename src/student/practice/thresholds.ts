import { namesIn } from '../../core/formula/syntax.js';
import { accuracy } from '../../core/metrics/accuracy.js';
import type { Confusion } from '../../core/metrics/confusion.js';
import { type CurvePoint, precisionRecallPoints, rocPoints } from '../../core/metrics/curves.js';
import { f1 } from '../../core/metrics/f-score.js';
import { fpr, precision, recall } from '../../core/metrics/ratios.js';
import { atThreshold, type Scored } from '../../core/metrics/scored.js';
import { toExactText, toFixed } from '../../core/number/format.js';
import { variablesInUse } from '../../core/problem/contents.js';
import { formulasIn } from '../../core/problem/template.js';
import type { Question } from '../../core/question/question.js';
import { literal } from '../../core/working/step.js';

/** The scored cases that a question is about, by variable: those that its stem names, if it names any. */
export function scoredIn({ problem, scope }: Question): { readonly name: string; readonly cases: Scored }[] {
  const inUse = variablesInUse(problem);
  const all = [...scope].flatMap(([name, value]) =>
    value.kind === 'scored' && inUse.has(name) ? [{ name, cases: value.data }] : [],
  );
  const inStem = formulasIn(problem.stem?.nodes ?? []).flatMap(namesIn);
  const shown = all.filter(({ name }) => inStem.includes(name));
  return shown.length > 0 ? shown : all;
}

/** Everything that moves with the threshold. */
interface Cut {
  /** `0.35`, or `above 0.9`. */
  readonly threshold: string;
  readonly matrix: Confusion;
  readonly metrics: readonly (readonly [name: string, value: string])[];
  readonly onRoc?: CurvePoint;
  /** Undefined when nothing is predicted positive, since there is then no precision. */
  readonly onPrecisionRecall?: CurvePoint;
}

const METRICS = {
  Precision: precision,
  'Recall (TPR)': recall,
  FPR: fpr,
  'F₁': f1,
  Accuracy: accuracy,
} as const;

/** `stop` is the slider's place: 0 is the lowest score, 1 the next, and the last is above every score. */
export function cutAt(cases: Scored, stop: number): Cut {
  const { tally } = cases.levels;
  const reached = tally.length - stop;
  const level = tally[Math.max(0, reached - 1)];
  const matrix = atThreshold(cases, literal(level?.score.add(reached > 0 ? 0 : 1)));
  return {
    threshold: `${reached > 0 ? '' : 'above '}${level ? toExactText(level.score) : ''}`,
    matrix,
    metrics: Object.entries(METRICS).map(([name, metric]) => {
      const { value } = metric(matrix);
      return [name, value ? toFixed(value, 3) : 'undefined'];
    }),
    onRoc: rocPoints(cases)[reached],
    onPrecisionRecall: reached > 0 ? precisionRecallPoints(cases)[reached] : undefined,
  };
}
