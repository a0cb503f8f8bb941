import { marksText, outOf } from '../../../core/marking/result.js';
import { InputError } from '../../../core/message/input-error.js';
import { quoted } from '../../../core/message/phrase.js';
import { type Exact, exact, isNegative, isZero, parseDecimal, ZERO } from '../../../core/number/exact.js';
import type { ScriptMark } from '../../graded.js';
import { isWithin } from '../../intake/responses/labels.js';
import { headingWords, placeOf, type Table, type TableKind } from '../../intake/tables/table.js';

/** One of the instructor's decisions, as typed. */
export interface Override {
  /** For messages: `overrides.csv, row 3`. */
  readonly place: string;
  /** `*` for everyone. */
  readonly student: string;
  /** An answer, a whole table or question, or `total`. */
  readonly label: string;
  /** A number, `full` or `void`; for the total, `-2` or `-10%`. */
  readonly marks: string;
  readonly note: string;
  /** Of a row pasted from the review file. It vouches for an id whose leading zero a spreadsheet has dropped. */
  readonly sheet?: string;
  /** Of such a row: the answer that was marked. */
  readonly given?: string;
  /** Of such a row: why it was up for review. It shows which colleagues' marks have been weighed. */
  readonly reason?: string;
  /** Why the row cannot be trusted. */
  readonly fault?: string;
}

/** An override that has been read. Its label is in the sheet's own form. */
export interface Ruling extends Omit<Override, 'marks'> {
  readonly marks: Exact | 'full' | 'void';
}

const HEADINGS = [
  /^(student( id)?|id|sheet)$/,
  /^(label|part|question)$/,
  /^marks?$/,
  /^(notes?|comments?)$/,
];

const placesIn = (header: readonly string[]): number[] =>
  HEADINGS.map((pattern) => header.findIndex((heading) => pattern.test(headingWords(heading))));

/** The first four are those that overrides.csv needs, so that a row of review.csv can be filled in and pasted there. */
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
] as const;

/** Where a header has each of those, or -1. */
export function reviewPlacesIn(header: readonly string[]): number[] {
  const places = placesIn(header);
  const headed = (name: string): number =>
    header.findIndex((heading, index) => headingWords(heading) === name && !places.includes(index));
  return [...places, ...REVIEW_COLUMNS.slice(places.length).map(headed)];
}

export const OVERRIDES: TableKind = {
  score: (cells) => placesIn(cells).filter((place) => place >= 0).length,
  mend: 'begin the file with the row: student,label,marks,note',
};

/** The rows that give marks. Those pasted from the review file and not yet filled in are passed over. */
export function overridesIn(table: Table): Override[] {
  const places = reviewPlacesIn(table.header);
  if (places.slice(0, 3).includes(-1))
    throw new InputError(`${table.path}: a column is missing; ${OVERRIDES.mend}`);
  const [, , marksPlace = 0, , sheetPlace = -1] = places;
  return table.rows.flatMap((row): Override[] => {
    const [student = '', label = '', marks = '', note = ''] = places.map((place) => row.cells[place]);
    if ((marks === '' && !row.fault) || headingWords(marks) === 'marks') return [];
    // A whole row may have been pasted below a header of four columns.
    const [sheet, , given, , reason] = row.cells[sheetPlace]
      ? places.slice(4).map((place) => row.cells[place])
      : row.cells.slice(marksPlace + 2);
    const next = row.cells[marksPlace + 1] ?? '';
    const split =
      table.isCommaSeparated && /^[-+]?\d+$/.test(marks) && /^\d+%?$/.test(next)
        ? `a decimal comma seems to have split ${marks},${next} into two cells; write ${marks}.${next}`
        : undefined;
    const fault = row.fault ?? split;
    return [{ place: placeOf(table, row), student, label, marks, note, sheet, given, reason, fault }];
  });
}

export function readMarks(typed: string): Ruling['marks'] | undefined {
  const text = typed.trim().toLowerCase();
  if (text === 'full' || text === 'void') return text;
  return parseDecimal(text.replace(',', '.'));
}

/** Why a ruling cannot be applied to a script, if it cannot. */
export function misfit(ruling: Ruling, marks: readonly ScriptMark[]): string | undefined {
  const covered = marks.filter((mark) => isWithin(mark.label, ruling.label));
  if (covered.length === 0) return `the sheet has no answer ${quoted(ruling.label)}; correct the label`;
  if (typeof ruling.marks === 'string') return undefined;
  const most = outOf(covered);
  // A third of a mark is printed as 0.33 and two thirds as 0.67, and either may be typed back.
  if (!isNegative(ruling.marks) && ruling.marks.lte(most.add(exact(1, 200)))) return undefined;
  return `${marksText(ruling.marks)} is out of range for ${ruling.label}; give from 0 to ${marksText(most)}, full or void`;
}

function ruled(mark: ScriptMark, { label, marks, note }: Ruling, all: readonly ScriptMark[]): ScriptMark {
  if (marks === 'void') return { ...mark, marks: ZERO, outOf: ZERO, override: { kind: marks, note } };
  if (marks === 'full') return { ...mark, marks: mark.outOf, override: { kind: marks, note } };
  const most = outOf(all.filter((each) => isWithin(each.label, label)));
  const isAll = isZero(most) || marks.gte(most) || marks.equals(parseDecimal(marksText(most)) ?? most);
  return {
    ...mark,
    marks: isAll ? mark.outOf : mark.outOf.mul(marks).div(most),
    override: { kind: 'marks', note },
  };
}

/** A student's own ruling outranks one for everyone, a cell's outranks its table's, and then the later wins. */
export function applyRulings(
  marks: readonly ScriptMark[],
  rulings: readonly Ruling[],
): readonly ScriptMark[] {
  if (rulings.length === 0) return marks;
  const ranked = rulings.toSorted(
    (a, b) => Number(a.student !== '*') - Number(b.student !== '*') || a.label.length - b.label.length,
  );
  return marks.map((mark) => {
    const ruling = ranked.findLast(({ label }) => isWithin(mark.label, label));
    return ruling ? ruled(mark, ruling, marks) : mark;
  });
}
