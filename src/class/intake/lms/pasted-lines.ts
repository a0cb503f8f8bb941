import { isBlank } from '../../../core/marking/tidy.js';
import { quoted } from '../../../core/message/phrase.js';
import { columnsIn, type Mapping } from '../responses/columns.js';
import { responsesInTable, submissionReader } from '../responses/from-table.js';
import { handInPastedIn } from '../responses/hand-in-line.js';
import { submissionOf } from '../responses/hand-in.js';
import type { Outline } from '../responses/labels.js';
import type { Responses, Submission, Uploader } from '../responses/submission.js';
import { comparable, type Identity, isFiller } from '../../students/identity.js';
import { placeOf, type Table } from '../tables/table.js';

export function senderOf(who: Identity): Uploader | undefined {
  const shown = who.email ?? who.id ?? who.name;
  return shown === undefined ? undefined : { key: comparable(shown), shown, who };
}

/** A form or quiz with a box for the line that Hand in copies. Rows without a line may answer in other columns. */
export function pastedLinesIn(
  table: Table,
  lineColumn: number,
  outline: Outline,
  mappings: readonly Mapping[],
): Responses & { readonly note: string } {
  const others: Mapping[] = [...mappings, { heading: `#${lineColumn + 1}`, column: { kind: 'ignored' } }];
  const columns = columnsIn(table.header, outline, others);
  const read = submissionReader(columns);
  const hasAnswerColumns = columns.some(({ kind }) => kind === 'answer');
  // One student may paste their line into the box for 1a, which still holds everyone else's answer to it.
  const isAnswerBox = columnsIn(table.header, outline, mappings)[lineColumn]?.kind === 'answer';
  const asTyped = hasAnswerColumns
    ? responsesInTable(table, outline, isAnswerBox ? mappings : others)
    : undefined;
  const typedAt = new Map(asTyped?.submissions.map((each) => [each.place, each]));

  const submissions = table.rows.flatMap((row): Submission[] => {
    const { place, who, time } = read(placeOf(table, row), row.cells);
    const cell = row.cells[lineColumn] ?? '';
    const pasted = handInPastedIn(cell);
    const typed = typedAt.get(place);
    if (!pasted && typed && !typed.isUntouched) return [typed];
    if (!pasted && (isBlank(cell) || isFiller(row.cells, who))) return [];
    const fault = `${quoted(cell)} is not the line that Hand in copies; ask for that`;
    return [
      { ...submissionOf(place, pasted ?? { fault }), uploader: senderOf(who), time, isTimeRecorded: true },
    ];
  });
  const note = `${table.path}: read the lines pasted under ${quoted(table.header[lineColumn] ?? '')}`;
  return asTyped && submissions.some((each) => each === typedAt.get(each.place))
    ? { submissions, warnings: asTyped.warnings, note: `${note}\n${asTyped.note}` }
    : { submissions, warnings: table.warnings, note };
}

/** A text file of one line or many, which says nothing of who sent them. */
export function looseLinesIn(path: string, text: string): Submission[] {
  const lines = text.split(/(?=markscheme\W*hand\W*in\W*\d)/i).flatMap((each) => handInPastedIn(each) ?? []);
  return lines.map((each, index) =>
    submissionOf(lines.length > 1 ? `${path}, hand-in ${index + 1}` : path, each),
  );
}
