import { FormulaError } from '../formula/formula-error.js';
import { describeKind, type Value } from '../formula/value.js';
import { asMulticlass } from '../metrics/multiclass.js';
import { transposed } from '../number/lists.js';
import { add, subtract } from '../working/arithmetic.js';
import { literal, step } from '../working/step.js';
import type { Step } from '../working/working.js';

export type Grid = readonly (readonly Step[])[];

/** A matrix's cells as they are printed, the positive class first. */
export function gridOf(value: Value, rows: 'actual' | 'predicted', at: number): Grid {
  if (value.kind !== 'confusion' && value.kind !== 'multiclass') {
    throw new FormulaError(`this is ${describeKind(value.kind)}; give a matrix, such as confusion(...)`, at);
  }
  const { cells } = asMulticlass(value.data);
  return rows === 'actual' ? cells : transposed(cells);
}

export const TWO_CLASSES: readonly string[] = ['Positive', 'Negative'];

/** What a matrix's classes are called unless the text names them: as its solution calls them. */
export function usualClassNames(value: Value): readonly string[] {
  if (value.kind !== 'multiclass') return TWO_CLASSES;
  return value.data.classes.map(({ name }, index) => (name === String(index + 1) ? `class ${name}` : name));
}

/**
 * The cells as a student fills them in. The last count of a row, a column or the whole may be found by
 * taking away the others, so a slip in one cell follows through to those after it.
 */
export function cellsToFill(grid: Grid): Step[] {
  const cells = grid.flat();
  if (!cells.every((cell) => cell.range?.whole)) return cells;
  const columns = transposed(grid);
  return grid.flatMap((row) =>
    row.map((cell, index) =>
      step(cell.label, cell, {
        routes: () =>
          [row, columns[index] ?? [], cells]
            .filter((group) => group.at(-1) === cell)
            .map((group) =>
              subtract(literal(add(...group).value), add(...group.filter((other) => other !== cell))),
            ),
      }),
    ),
  );
}
