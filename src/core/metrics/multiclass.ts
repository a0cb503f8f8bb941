import { memo } from '../memo.js';
import { itemAt, transposed } from '../number/lists.js';
import { add, subtract, total } from '../working/arithmetic.js';
import { COUNT, step, words } from '../working/step.js';
import type { Label, Mistake, Step, StepOptions, Working, WorkingTable } from '../working/working.js';
import { type CellName, type Confusion, confusion } from './confusion.js';
import { distinctCells } from './dataset.js';
import { subscripted, symbol } from './label.js';
import { mistake, whereDifferent } from './mistake.js';

/** A K×K matrix. Rows are the actual classes, or the first rater's. */
export interface Multiclass {
  readonly cells: readonly (readonly Step[])[];
  readonly total: Step;
  readonly classes: readonly Class[];
  /** The totals of every class, as a solution shows them. */
  readonly totals: () => WorkingTable;
}

export interface Class {
  readonly name: string;
  /** Its cell on the diagonal. */
  readonly right: Step;
  /** Its row total. */
  readonly actual: Step;
  /** Its column total. */
  readonly predicted: Step;
  readonly againstRest: () => Confusion;
}

interface Binary extends Confusion {
  /** Where `asMulticlass` remembers its result, so that a solution which uses it twice shows its steps once. */
  square?: Multiclass;
}

export type Matrix = Binary | Multiclass;

export function isBinary(m: Matrix): m is Binary {
  return 'tp' in m;
}

const TRANSPOSED =
  'You swapped the actual class and the predicted class. Check the labels on both axes of the matrix.';

/** `names` must hold nothing special to TeX. */
export function multiclass(
  rows: readonly (readonly Working[])[],
  names: readonly string[] = rows.map((_, k) => String(k + 1)),
): Multiclass {
  const cells: Step[][] = distinctCells(rows).map((row, i) =>
    row.map((count, j) => {
      const mistakes = (): Mistake[] =>
        whereDifferent(count, [mistake('transposed-matrix', itemAt(itemAt(cells, j), i), TRANSPOSED)]);
      return step(subscripted('n', `${i + 1},${j + 1}`), count, {
        range: COUNT,
        mistakes: i === j ? undefined : mistakes,
      });
    }),
  );
  const all = step(symbol('N'), total(...cells.flat()), { range: COUNT, formula: words('sum of all cells') });
  return square(cells, all, names);
}

/** Of a 2×2 matrix, class 1 is the positive class and class 2 the negative. */
export function asMulticlass(m: Matrix): Multiclass {
  if (!isBinary(m)) return m;
  const cells = [
    [m.tp, m.fn],
    [m.fp, m.tn],
  ];
  return (m.square ??= square(cells, m.total, ['positive', 'negative']));
}

function square(cells: Multiclass['cells'], all: Step, names: readonly string[]): Multiclass {
  const columns = transposed(cells);
  const { range } = all;
  const sumOf = (side: string, name: string): Label => words(`cases ${side} ${name}`);
  const classes = names.map((name, k): Class => ({
    name,
    right: itemAt(itemAt(cells, k), k),
    actual: step(subscripted('actual', name), total(...itemAt(cells, k)), {
      range,
      formula: sumOf('of class', name),
    }),
    predicted: step(subscripted('predicted', name), total(...itemAt(columns, k)), {
      range,
      formula: sumOf('predicted as', name),
    }),
    againstRest: memo(() => againstRest(m, k)),
  }));
  const totals = (): WorkingTable => ({
    caption: 'The total of each class',
    columns: ['Class', 'Actual (or first rater)', 'Predicted (or second rater)'],
    rows: [...classes.map(({ name, actual, predicted }) => [name, actual, predicted]), ['All (N)', all, all]],
  });
  const m = { cells, total: all, classes, totals };
  return m;
}

function againstRest(m: Multiclass, k: number): Confusion {
  const { name, right, actual, predicted } = itemAt(m.classes, k);
  const others = <Item>(items: readonly Item[]): Item[] => items.filter((_, index) => index !== k);
  const counts = {
    tp: right,
    fp: total(...others(m.cells).map((row) => itemAt(row, k))),
    fn: total(...others(itemAt(m.cells, k))),
    tn: total(...others(m.cells).flatMap(others)),
  };
  const more: Record<CellName, StepOptions> = {
    tp: {},
    fp: { formula: words(`wrongly predicted as ${name}`), routes: () => [subtract(predicted, right)] },
    fn: { formula: words(`missed cases of class ${name}`), routes: () => [subtract(actual, right)] },
    tn: {
      formula: words(`neither actually nor predicted ${name}`),
      routes: () => [subtract(m.total, add(matrix.tp, matrix.fp, matrix.fn))],
    },
  };
  const options = { range: m.total.range, subscript: name, cell: (cell: CellName) => more[cell] };
  const matrix: Confusion = { ...confusion(counts, options), total: m.total };
  return matrix;
}

/** The cases on the diagonal. */
export function agreements(m: Multiclass): Working {
  return add(...m.classes.map(({ right }) => right));
}

export function disagreements(m: Multiclass): Working {
  return add(...m.cells.flatMap((row, i) => row.filter((_, j) => j !== i)));
}
