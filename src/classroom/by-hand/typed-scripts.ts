import { labelsOf } from '../../sheets/issued.js';
import { responsesKind } from '../responses/from-table.js';
import type { Outline } from '../responses/labels.js';
import { comparable } from '../students/identity.js';
import { type Cells, editCsv, type EditedCsv } from '../tables/edit-csv.js';
import { onOneLine } from './decisions.js';

/** The table of scripts typed from paper, among the received files. */
export const TYPED = 'typed-in-studio.csv';

export interface TypedScript {
  readonly sheet: string;
  /** Empty if the sheet alone says whose it is. */
  readonly student: string;
  /** By label. */
  readonly answers: Cells;
}

function opened(text: string | undefined, outline: Outline, labels: readonly string[]): EditedCsv {
  const columns = [...new Set(['sheet', 'student', ...labelsOf(outline), ...labels])];
  const placesIn = (header: readonly string[]): number[] => columns.map((name) => header.indexOf(name));
  return editCsv(TYPED, text, { kind: responsesKind(outline, []), columns, placesIn });
}

const isFor = (cells: Cells, { sheet, student }: Omit<TypedScript, 'answers'>): boolean =>
  student === ''
    ? cells['sheet'] === sheet && cells['student'] === ''
    : comparable(cells['student'] ?? '') === comparable(student);

/** What was typed for this script before, by label. `questions` are those of its own sheet. */
export function typedBefore(
  text: string | undefined,
  whose: Omit<TypedScript, 'answers'>,
  questions: Outline,
): Cells | undefined {
  return opened(text, questions, []).rows.findLast(({ cells }) => isFor(cells, whose))?.cells;
}

/** Typing a script again replaces its row. */
export function withTypedScript(text: string | undefined, script: TypedScript, outline: Outline): string {
  const { sheet, student, answers } = script;
  const table = opened(text, outline, Object.keys(answers));
  for (const row of table.rows) if (isFor(row.cells, script)) row.remove();
  // A dash tells a script that was handed in blank from a row that nobody has touched.
  const cells = Object.entries(answers).map(([label, given]) => [label, onOneLine(given) || '-'] as const);
  table.add({ sheet, student, ...Object.fromEntries(cells) });
  return table.text();
}
