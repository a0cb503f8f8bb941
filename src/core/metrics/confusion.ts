import { memo } from '../memo.js';
import { ONE } from '../number/exact.js';
import { multiply, subtract, total } from '../working/arithmetic.js';
import { bodyOf, COUNT, given, namesOf, PROPORTION, step } from '../working/step.js';
import type { Mistake, Range, Step, StepOptions, Working } from '../working/working.js';
import { subscripted, symbol } from './label.js';
import { mistake, whereDifferent } from './mistake.js';

const CELLS = ['tp', 'fp', 'fn', 'tn'] as const;
export type CellName = (typeof CELLS)[number];
type ConfusionCells = Readonly<Record<CellName, Working>>;

/** A 2×2 matrix, of counts or of proportions. */
export interface Confusion extends Readonly<Record<CellName | 'total', Step>> {
  /** The rates that a matrix of proportions was made from, which are better read than worked out again. */
  readonly rates?: Rates;
  /** Tells this matrix's metrics from another's in a solution, as the 2 does in TP₂. */
  readonly subscript?: string;
  readonly miscounting?: () => Miscounting;
}

/** The matrix that a student gets by one slip in counting, which then spoils every metric of it. */
export interface Miscounting {
  readonly id: string;
  readonly matrix: Confusion;
  readonly feedback: string;
}

interface Rates {
  readonly prevalence: Working;
  readonly recall: Working;
  readonly specificity: Working;
}

interface ConfusionOptions extends Pick<Confusion, 'subscript' | 'miscounting'> {
  /** COUNT unless given. */
  readonly range?: Range;
  /** More for each cell: how it is counted, and where. */
  readonly cell?: (cell: CellName) => StepOptions;
}

const MIRROR: Partial<Record<CellName, CellName>> = { fp: 'fn', fn: 'fp' };
const TRANSPOSED =
  'You swapped the two kinds of error. A false positive is predicted positive but actually negative; a false negative is the reverse. Check the labels on both axes.';

export function confusion(cells: ConfusionCells, options: ConfusionOptions = {}): Confusion {
  const { range = COUNT, subscript, miscounting } = options;

  function cell(name: CellName): Step {
    const source = cells[name];
    // Two cells typed as the same number are still two quantities.
    const body =
      source.kind === 'literal'
        ? given(`${name} of ${CELLS.map((each) => cells[each].value?.toFraction()).join()}`, source.value)
        : source;
    const mirror = MIRROR[name];
    const usual = (): Mistake[] => (mirror ? [mistake('transposed-matrix', m[mirror], TRANSPOSED)] : []);
    return step(subscripted(name.toUpperCase(), subscript), body, {
      range,
      mistakes: miscounting
        ? () => miscounts(miscounting(), body, (other) => other[name], usual())
        : mirror && usual,
      ...options.cell?.(name),
    });
  }

  const [tp, fp, fn, tn] = [cell('tp'), cell('fp'), cell('fn'), cell('tn')];
  const m: Confusion = {
    tp,
    fp,
    fn,
    tn,
    total: step(symbol('N'), total(tp, fp, fn, tn), { range }),
    subscript,
    miscounting,
  };
  return m;
}

function miscounts(
  { id, matrix, feedback }: Miscounting,
  right: Working,
  metric: (m: Confusion) => Working,
  usual: readonly Mistake[],
): Mistake[] {
  const miscounted = whereDifferent(right, [mistake(id, metric(matrix), feedback)]);
  return [...miscounted, ...usual.map((each) => ({ ...each, mayCoincide: true }))];
}

/** The metric, with one more mistake where the matrix is easily miscounted. */
export function withMiscounting(m: Confusion, metric: (m: Confusion) => Step): Step {
  const result = metric(m);
  const { miscounting } = m;
  if (!miscounting) return result;
  return {
    ...result,
    mistakes: memo(() => miscounts(miscounting(), result, metric, result.mistakes?.() ?? [])),
  };
}

/** The share of all cases that falls in each cell. */
export function fromRates(stated: Rates): Confusion {
  const named = (name: keyof Rates): Working => step(name, stated[name], { range: PROPORTION });
  const rates = {
    prevalence: named('prevalence'),
    recall: named('recall'),
    specificity: named('specificity'),
  };
  const { prevalence, recall, specificity } = rates;
  const negatives = subtract(1, prevalence);
  const cells = {
    tp: multiply(prevalence, recall),
    fp: multiply(negatives, subtract(1, specificity)),
    fn: multiply(prevalence, subtract(1, recall)),
    tn: multiply(negatives, specificity),
  };
  const whole = step(symbol('N'), given('all cases', ONE), { range: PROPORTION });
  return { ...confusion(cells, { range: PROPORTION }), total: whole, rates };
}

export const actualPositives = (m: Confusion): Working => total(m.tp, m.fn);
export const actualNegatives = (m: Confusion): Working => total(m.tn, m.fp);
export const predictedPositives = (m: Confusion): Working => total(m.tp, m.fp);
export const predictedNegatives = (m: Confusion): Working => total(m.tn, m.fn);

const isCell = (node: Working): boolean =>
  namesOf(node).some(({ id }) => CELLS.some((cell) => cell.toUpperCase() === id));

/** One cell over another. Neither is part of the other, so this is no share, even when it is below 1. */
export function isOdds(node: Working): boolean {
  const body = bodyOf(node);
  return body.kind === 'operation' && body.operator.name === 'divide' && body.operands.every(isCell);
}
