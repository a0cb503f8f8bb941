import type { Grid } from '../../core/question/matrix-cells.js';
import type { Step } from '../../core/working/working.js';
import { type Cell, type Inline, type Table, text } from './blocks.js';

interface MatrixLayout {
  readonly rows: 'actual' | 'predicted';
  /** Positive first. A class with no name gets its usual one. */
  readonly classes: readonly (readonly Inline[])[];
  readonly usual: readonly string[];
  /** Other words for the axes, such as the names of two raters. */
  readonly actual?: string;
  readonly predicted?: string;
}

/** Both axes are always labelled, because sources differ on which way round a matrix goes. */
export function matrixTable(
  grid: Grid,
  { rows, classes, usual, actual = 'Actual', predicted = 'Predicted' }: MatrixLayout,
  cellFor: (cell: Step) => Cell,
): Table {
  const heading = (axis: string, index: number): Cell => ({
    content: [text(`${axis} `), ...(classes[index]?.length ? classes[index] : [text(usual[index] ?? '')])],
  });
  const [down, across] = rows === 'actual' ? [actual, predicted] : [predicted, actual];
  return {
    kind: 'table',
    head: [{ content: [] }, ...grid.map((_, index) => heading(`${across}:`, index))],
    rows: grid.map((row, index) => [heading(`${down}:`, index), ...row.map(cellFor)]),
    rowHeadings: true,
  };
}
