import { quoted } from '../../../core/message/phrase.js';
import type { Student } from '../../../paper/sheets/record.js';
import { readAdjustment, TOTAL } from '../../adjustments.js';
import type { Chosen } from '../../choose-scripts.js';
import type { Adjustment } from '../../graded.js';
import { type Override, readMarks, type Ruling } from './overrides.js';
import { isOnPaper, isWithin, labelIn, labelRange, type Outline } from '../../intake/responses/labels.js';
import type { Query } from '../../review.js';
import { type Directory, withoutZeros } from '../../students/directory.js';
import { comparable } from '../../students/identity.js';

export const EVERYONE = '*';

export const notApplied = ({ place, student }: Override | Ruling, fault: string): Query => ({
  place,
  student,
  reason: `not applied: ${fault}`,
});

interface Sitter {
  readonly student: Student;
  readonly sheet: { readonly id: string };
}

/** Finds the key of the student whom an override names: by id, by email, or by a sheet that only they sat. */
export function studentFinder(
  chosen: ReadonlyMap<string, Sitter>,
  directory: Directory,
): (override: Pick<Override, 'student' | 'sheet'>) => string | { fault: string } {
  const aliases = new Map<string, string | undefined>();
  const unpadded = new Map<string, Sitter>();
  for (const [key, each] of chosen) {
    const { student, sheet } = each;
    for (const alias of [sheet.id, student.email ?? sheet.id].map(comparable))
      aliases.set(alias, aliases.has(alias) && aliases.get(alias) !== key ? undefined : key);
    unpadded.set(withoutZeros(student.id), each);
  }
  return ({ student: typed, sheet }) => {
    if (typed === '') return { fault: `it names no student; give an id, or ${EVERYONE} for everyone` };
    const key = comparable(directory.find(typed)?.student.id ?? typed);
    if (typed === EVERYONE || chosen.has(key) || directory.find(typed)) return key;
    const padded = unpadded.get(withoutZeros(typed));
    if (padded && padded.sheet.id === sheet) return comparable(padded.student.id);
    const near = (padded ?? directory.near({ id: typed }))?.student.id;
    const mend =
      near === undefined ? 'give the id as results/marks.csv has it' : `did you mean ${quoted(near)}?`;
    return aliases.get(key) ?? { fault: `the student ${quoted(typed)} is unknown; ${mend}` };
  };
}

function rulingOf(override: Override, outline: Outline): Ruling | string {
  if (override.fault !== undefined) return override.fault;
  const label = labelIn(override.label, outline)?.label;
  if (label === undefined || !isOnPaper(label, outline))
    return `the label ${quoted(override.label)} is unknown; the paper has ${labelRange(outline)}`;
  const marks = readMarks(override.marks);
  if (marks === undefined)
    return `${quoted(override.marks)} is not a mark; give a number such as 1.5, full or void`;
  return { ...override, label, marks };
}

const isSame = (a: Ruling['marks'], b: Ruling['marks']): boolean =>
  typeof a === 'string' || typeof b === 'string' ? a === b : a.equals(b);

const isOfTotal = ({ label }: Override): boolean => comparable(label) === TOTAL;

/** A student's adjustments add up, unless two have the same note: then one has been pasted or corrected. */
function adjustmentsByStudent(
  overrides: readonly Override[],
  keyOf: ReturnType<typeof studentFinder>,
  queries: Query[],
): Map<string, Adjustment[]> {
  const adjustments = new Map<string, (Adjustment & { readonly row: Override })[]>();
  for (const row of overrides) {
    const [key, adjustment] = [keyOf(row), readAdjustment(row.marks, row.note)];
    if (typeof key !== 'string' || row.fault !== undefined || !adjustment) {
      const unsigned = `${quoted(row.marks)} is not a change to the total; give one with its sign, such as -2 or -10%`;
      queries.push(notApplied(row, typeof key === 'string' ? (row.fault ?? unsigned) : key.fault));
      continue;
    }
    const own = adjustments.get(key) ?? [];
    const twin = own.find(({ note }) => comparable(note) === comparable(row.note));
    const mend = 'delete one of them, or give each its own note for both to count';
    if (twin)
      queries.push(notApplied(twin.row, `${row.place} changes the total with the same note; ${mend}`));
    adjustments.set(key, [...own.filter((each) => each !== twin), { ...adjustment, row }]);
  }
  return adjustments;
}

/** The overrides by comparable student id, or `*`, with a query for each that is faulty or in conflict. */
export function rulingsByStudent(
  overrides: readonly Override[],
  chosen: ReadonlyMap<string, Chosen>,
  directory: Directory,
  outline: Outline,
): { rulings: Map<string, Ruling[]>; adjustments: Map<string, Adjustment[]>; queries: Query[] } {
  const rulings = new Map<string, Ruling[]>();
  const queries: Query[] = [];
  if (overrides.length === 0) return { rulings, adjustments: new Map(), queries };
  const keyOf = studentFinder(chosen, directory);
  const adjustments = adjustmentsByStudent(overrides.filter(isOfTotal), keyOf, queries);
  for (const override of overrides.filter((each) => !isOfTotal(each))) {
    const [key, ruling] = [keyOf(override), rulingOf(override, outline)];
    if (typeof key !== 'string') queries.push(notApplied(override, key.fault));
    if (typeof ruling === 'string') queries.push(notApplied(override, ruling));
    if (typeof key !== 'string' || typeof ruling === 'string') continue;
    const own = rulings.get(key) ?? [];
    const twin = own.findLast(({ label }) => label === ruling.label);
    if (twin && !isSame(twin.marks, ruling.marks))
      queries.push(
        notApplied(twin, `${ruling.place} gives other marks for ${ruling.label}; delete one of them`),
      );
    rulings.set(key, [...own.filter((each) => each !== twin), ruling]);
  }

  const voided = (rulings.get(EVERYONE) ?? []).filter(({ marks }) => marks === 'void');
  for (const { place, student, label, marks } of voided.length > 0 ? [...rulings.values()].flat() : []) {
    if (student !== EVERYONE && marks !== 'void' && voided.some((each) => isWithin(label, each.label)))
      queries.push({
        place,
        student,
        reason: `${label} is void for everyone else, but counts for this student`,
      });
  }
  return { rulings, adjustments, queries };
}
