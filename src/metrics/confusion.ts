import { multiply, subtract, total } from '../working/arithmetic.js';
import { COUNT, given, PROPORTION, step } from '../working/step.js';
import type { Range, Step, StepOptions, Working } from '../working/working.js';

export const CELLS = ['tp', 'fp', 'fn', 'tn'] as const;
export type Cell = (typeof CELLS)[number];
export type Cells = Readonly<Record<Cell, Working>>;

/** A 2×2 matrix, of counts or of proportions. */
export interface Confusion extends Readonly<Record<Cell | 'total', Step>> {
  /** The rates that a matrix of proportions was made from, which are better read than worked out again. */
  readonly rates?: Rates;
}

export interface Rates {
  readonly prevalence: Working;
  readonly recall: Working;
  readonly specificity: Working;
}

export interface ConfusionOptions {
  /** COUNT unless given. */
  readonly range?: Range;
  /** Tells these cells from another matrix's in a solution, as the 2 does in TP₂. */
  readonly subscript?: string;
  /** More for each cell: the table in which it is counted, or mistakes in place of the usual one. */
  readonly cell?: (cell: Cell) => StepOptions;
}

const MIRROR: Partial<Record<Cell, Cell>> = { fp: 'fn', fn: 'fp' };
const TRANSPOSED =
  'You swapped the two kinds of error. A false positive is predicted positive but actually negative; a false negative is the reverse. Check the labels on both axes.';

export function confusion(cells: Cells, options: ConfusionOptions = {}): Confusion {
  const { range = COUNT, subscript } = options;

  function cell(name: Cell): Step {
    const source = cells[name];
    // Two cells typed as the same number are still two quantities.
    const body =
      source.kind === 'literal'
        ? given(`${name} of ${CELLS.map((each) => cells[each].value?.toFraction()).join()}`, source.value)
        : source;
    const text = name.toUpperCase();
    const label = subscript
      ? { text: `${text}[${subscript}]`, tex: `\\text{${text}}_{${subscript}}` }
      : { text, tex: `\\text{${text}}` };
    const mirror = MIRROR[name];
    const mistakes =
      mirror && (() => [{ id: 'transposed-matrix', working: m[mirror], feedback: TRANSPOSED }]);
    return step(label, body, { range, mistakes, ...options.cell?.(name) });
  }

  const [tp, fp, fn, tn] = [cell('tp'), cell('fp'), cell('fn'), cell('tn')];
  const m: Confusion = {
    tp,
    fp,
    fn,
    tn,
    total: step({ text: 'N', tex: 'N' }, total(tp, fp, fn, tn), { range }),
  };
  return m;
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
  return { ...confusion(cells, { range: PROPORTION }), rates };
}

export const actualPositives = (m: Confusion): Working => total(m.tp, m.fn);
export const actualNegatives = (m: Confusion): Working => total(m.tn, m.fp);
export const predictedPositives = (m: Confusion): Working => total(m.tp, m.fp);
export const predictedNegatives = (m: Confusion): Working => total(m.tn, m.fn);
