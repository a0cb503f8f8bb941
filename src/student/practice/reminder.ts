import { type Block, textCell } from '../../paper/document/blocks.js';
import { blocksInTerms } from '../../paper/document/in-terms.js';
import { parseBlocks } from '../../paper/document/markdown.js';
import { matrixTable } from '../../paper/document/matrix-table.js';
import type { Confusion } from '../../core/metrics/confusion.js';
import { toExactText } from '../../core/number/format.js';
import { transposed } from '../../core/number/lists.js';
import type { Conventions } from '../../core/problem/conventions.js';
import { TWO_CLASSES } from '../../core/question/matrix-cells.js';
import { literal, step } from '../../core/working/step.js';
import type { Definition } from './syllabus.js';

const BY_ACTUAL = [
  ['tp', 'fn'],
  ['fp', 'tn'],
] as const;

/** A confusion matrix as a course lays it out, with each cell's name and, if there are counts, its count. */
export function namedMatrix({ rows = 'actual', actual, predicted }: Conventions, counts?: Confusion): Block {
  const cells = BY_ACTUAL.map((row) =>
    row.map((name) => step(name.toUpperCase(), counts?.[name] ?? literal(undefined))),
  );
  const layout = { rows, classes: [], usual: TWO_CLASSES, actual, predicted };
  return matrixTable(rows === 'actual' ? cells : transposed(cells), layout, ({ id, value }) =>
    textCell(value ? `${id} ${toExactText(value)}` : id),
  );
}

/** Definitions as a course writes them. */
export function reminderOf(definitions: readonly Definition[], conventions: Conventions = {}): Block[] {
  return definitions.flatMap(({ text, hasMatrix, keepsTerms }) => [
    ...blocksInTerms(parseBlocks(text), keepsTerms ? undefined : conventions.terms),
    ...(hasMatrix ? [namedMatrix(conventions)] : []),
  ]);
}
