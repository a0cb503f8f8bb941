import { marksText, outOf } from '../../core/marking/result.js';
import { InputError } from '../../core/message/input-error.js';
import { quoted } from '../../core/message/phrase.js';
import { longHash } from '../../core/number/hash.js';
import { readAdjustment, TOTAL } from '../adjustments.js';
import { isOnPaper, labelIn, labelRange, type Outline } from '../intake/responses/labels.js';
import { headingWords, placeOf, type Table, type TableKind } from '../intake/tables/table.js';
import type { ScriptMark } from '../marked.js';
import { withoutZeros } from '../students/directory.js';
import { comparable } from '../students/identity.js';
import type { Decision } from './decision.js';
import { marksWithin, typedMarks } from './marks.js';

// The rows of overrides.csv and review.csv, as a person typed them.

export interface MarkRow {
  /** For messages: `overrides.csv, row 3`. */
  readonly place: string;
  /** `*` for everyone. */
  readonly student: string;
  /** An answer, a whole table or question, or `total`. */
  readonly label: string;
  /** A number, `full` or `void`; for the total, `-2`, `-10%` or `excused`. Empty until it is filled in. */
  readonly marks: string;
  readonly note: string;
  /** Of a row from the review file. It vouches for an id whose leading zero a spreadsheet has dropped. */
  readonly sheet?: string;
  /** Of such a row: the answer that was marked. */
  readonly given?: string;
  readonly reason?: string;
  /** Why the row cannot be trusted. */
  readonly fault?: string;
}

const HEADINGS = [
  /^(student( id)?|id|sheet)$/,
  /^(label|part|question)$/,
  /^marks?$/,
  /^(notes?|comments?)$/,
];

const placesIn = (header: readonly string[]): number[] =>
  HEADINGS.map((pattern) => header.findIndex((heading) => pattern.test(headingWords(heading))));

/** The first four are those that overrides.csv needs, so that a row of review.csv can be pasted there. */
export const REVIEW_COLUMNS = [
  'student',
  'label',
  'marks',
  'note',
  'sheet',
  'out of',
  'given',
  'expected',
  'reason',
  'where',
  'issue',
] as const;

export const MARK_ROWS: TableKind = {
  score: (cells) => placesIn(cells).filter((place) => place >= 0).length,
  refuse: (fault) => new InputError(`${fault}; begin the file with the row: student,label,marks,note`),
};

export function markRowsIn(table: Table): MarkRow[] {
  const places = placesIn(table.header);
  if (places.slice(0, 3).includes(-1)) throw MARK_ROWS.refuse(`${table.path}: a column is missing`);
  const others = REVIEW_COLUMNS.slice(places.length).map((name) =>
    table.header.findIndex((heading, index) => headingWords(heading) === name && !places.includes(index)),
  );
  const [[, , marksPlace = 0], [sheetPlace = -1]] = [places, others];
  return table.rows.flatMap((row): MarkRow[] => {
    const [student = '', label = '', marks = '', note = ''] = places.map((place) => row.cells[place]);
    if (headingWords(marks) === 'marks') return [];
    // A whole row may have been pasted below a header of four columns.
    const [sheet, , given, , reason] = row.cells[sheetPlace]
      ? others.map((place) => row.cells[place])
      : row.cells.slice(marksPlace + 2);
    const next = row.cells[marksPlace + 1] ?? '';
    const split =
      table.isCommaSeparated && /^[-+]?\d+$/.test(marks) && /^\d+%?$/.test(next)
        ? `a decimal comma seems to have split ${marks},${next} into two cells; write ${marks}.${next}`
        : undefined;
    const fault = row.fault ?? split;
    const quotes = /^\w{4,}$/.test(sheet ?? '') ? given : undefined;
    return [{ place: placeOf(table, row), student, label, marks, note, sheet, given: quotes, reason, fault }];
  });
}

export const isFilledIn = ({ marks, fault }: MarkRow): boolean => marks !== '' || fault !== undefined;

/** Text as it is whatever a spreadsheet does to a number in it. */
export function asSaved(text: string): string {
  const number = /^[-+]?\d*[.,]?\d+$/.test(text) ? Number(text.replace(',', '.')) : undefined;
  return number === undefined ? comparable(text) : String(number);
}

/** A row is the same row wherever it is moved to, and however often a spreadsheet saves it. */
export function rowKey({ student, label, marks, note, sheet, given }: MarkRow): string {
  const whose = given === undefined ? comparable(student) : [withoutZeros(student), sheet];
  return longHash(JSON.stringify([whose, comparable(label), ...[marks, note, given ?? ''].map(asSaved)]));
}

/** What a row decides for a student who has these `marks`, or why it cannot be applied. A mark has no `saw` yet. */
export function decisionIn(
  { label: typed, marks, note, fault }: MarkRow,
  student: string,
  script: readonly ScriptMark[],
  outline: Outline,
): Decision | string {
  if (fault !== undefined) return fault;
  const word = comparable(marks);
  if (comparable(typed) === TOTAL) {
    if (word === 'excused') return { kind: 'excuse', student, value: { note } };
    // Changes to a total add up, unless their notes are the same.
    return readAdjustment(marks, note)
      ? { kind: 'adjust', student, id: comparable(note), value: { amount: marks, note } }
      : `${quoted(marks)} is not a change to the total; give one with its sign, such as -2 or -10%, or excused`;
  }
  const label = labelIn(typed, outline)?.label;
  if (label === undefined || !isOnPaper(label, outline))
    return `the label ${quoted(typed)} is unknown; the paper has ${labelRange(outline)}`;
  const scope = marksWithin(script, label);
  if (scope.length === 0) return `the sheet has no answer ${quoted(label)}; correct the label`;
  if (word === 'void') return { kind: 'void', student, label, value: { note } };
  const read = word === 'full' ? { marks: word } : typedMarks(marks, marksText(outOf(scope)));
  return 'fault' in read
    ? `for ${label}, ${read.fault}, full or void`
    : { kind: 'mark', student, label, value: { ...read, note } };
}
