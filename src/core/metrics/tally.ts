import { type Exact, exact } from '../number/exact.js';
import { itemAt } from '../number/lists.js';
import type { Working, WorkingTable } from '../working/working.js';
import { type Confusion, confusion } from './confusion.js';
import { comparable, dataset } from './dataset.js';

/** A class label. One that is text has a number to stand for it. */
export interface ClassLabel {
  readonly code: Working;
  readonly text: string;
}

export interface LabelledCases {
  readonly actual: readonly ClassLabel[];
  readonly predicted: readonly ClassLabel[];
}

type Fits = (actual: Exact, predicted: Exact) => boolean;

function counter({ actual, predicted }: LabelledCases): (key: string, fits: Fits) => Working {
  const codes = [...actual, ...predicted].map(({ code }) => code);
  const pairs = dataset('labels', codes, (all) =>
    actual.map((_, i) => [itemAt(all, i), itemAt(all, actual.length + i)] as const),
  );
  return (key, fits) => pairs.read(key, [], (tally) => exact(tally.filter((pair) => fits(...pair)).length));
}

/** Every label but `positive` is negative. */
export function binaryTally(cases: LabelledCases, positive: ClassLabel): Confusion {
  const code = comparable(positive.code);
  const cellOf = (actual: Exact, predicted: Exact): string =>
    (actual.equals(code) === predicted.equals(code) ? 'T' : 'F') + (predicted.equals(code) ? 'P' : 'N');
  const count = counter(cases);
  const cell = (name: string): Working =>
    count(`${name} of ${code.toFraction()}`, (...pair) => cellOf(...pair) === name);
  const table = (): WorkingTable => ({
    caption: `The cell of each case, with ${positive.text} as positive`,
    columns: ['Case', 'Actual class', 'Prediction', 'Cell'],
    rows: cases.actual.map((actual, i) => {
      const predicted = itemAt(cases.predicted, i);
      return [
        String(i + 1),
        actual.text,
        predicted.text,
        cellOf(comparable(actual.code), comparable(predicted.code)),
      ];
    }),
  });
  return confusion(
    { tp: cell('TP'), fp: cell('FP'), fn: cell('FN'), tn: cell('TN') },
    { cell: () => ({ table }) },
  );
}

/** The counts of a K×K matrix, with a row for each actual class. */
export function classTally(cases: LabelledCases, classes: readonly ClassLabel[]): Working[][] {
  const count = counter(cases);
  const codes = classes.map(({ code }) => comparable(code));
  return codes.map((row) =>
    codes.map((column) =>
      count(
        `${row.toFraction()} as ${column.toFraction()}`,
        (actual, predicted) => actual.equals(row) && predicted.equals(column),
      ),
    ),
  );
}
