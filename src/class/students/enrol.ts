import { InputError } from '../../core/message/input-error.js';
import { listedBriefly, quoted } from '../../core/message/phrase.js';
import type { Sheet, Student } from '../../paper/sheets/record.js';
import { withoutZeros } from './directory.js';
import { comparable, UNIQUE_DETAILS } from './identity.js';

const MOST_FAULTS = 20;

/** Today's roster, as it bears on the sheets already issued. */
interface Enrolment {
  /** Anyone who has a sheet has the id that it was issued with. */
  readonly students: readonly Student[];
  /** With those of students who are no longer on the roster marked so. */
  readonly issued: readonly Sheet[];
  readonly warnings: readonly string[];
}

const isSame = (a: string | undefined, b: string | undefined): boolean =>
  a !== undefined && b !== undefined && comparable(a) === comparable(b);

/**
 * Version 1.0 took the `ID` of Canvas's export with split names for the student's id. It is printed on the sheets
 * and typed in overrides, so a folder that was issued with it keeps it, for late joiners too.
 */
function withIdsAsIssued(roster: readonly Student[], holders: ReadonlyMap<string, Student>): Student[] {
  const canvasId = ({ details }: Student): string | undefined => details?.['Canvas ID'];
  const isByCanvasId = roster.some((student) => {
    const holder = holders.get(canvasId(student) ?? '');
    return (
      holder !== undefined &&
      holder.id !== student.id &&
      ['SIS User ID', 'SIS Login ID'].some((key) => isSame(holder.details?.[key], student.details?.[key]))
    );
  });
  return roster.map((student) => {
    const id = (isByCanvasId ? canvasId(student) : undefined) ?? student.id;
    return { ...student, id: holders.get(comparable(id))?.id ?? id };
  });
}

const ZEROS = 'id but for zeros';

/** What a student could be known again by, each as `what it is:its value`. */
function likenesses({ id, email, details }: Student): string[] {
  const others = UNIQUE_DETAILS.map((heading) => [heading, details?.[heading]] as const);
  return [[ZEROS, withoutZeros(id)] as const, ['email', email] as const, ...others].flatMap(
    ([what, value]) => (value ? `${what}:${comparable(value)}` : []),
  );
}

/** A roster may also have changed which of a student's ids it goes by. */
const idsOf = ({ id, email, details }: Student): string[] =>
  [id, email, ...UNIQUE_DETAILS.map((heading) => details?.[heading])].flatMap((each) => each ?? []);

function lookalikeFaults(
  newcomers: readonly Student[],
  issued: readonly Sheet[],
  staying: ReadonlySet<string>,
): string[] {
  const byLikeness = new Map<string, Sheet[]>();
  const note = (key: string, sheet: Sheet): void => {
    const sheets = byLikeness.get(key) ?? [];
    if (!sheets.includes(sheet) && sheets.length < 2) byLikeness.set(key, [...sheets, sheet]);
  };
  for (const sheet of issued) {
    if (!sheet.student) continue;
    for (const key of likenesses(sheet.student)) note(key, sheet);
    if (staying.has(sheet.student.id)) continue;
    note(`id in another column:${comparable(sheet.student.id)}`, sheet);
    for (const id of idsOf(sheet.student)) note(`id, from another column:${comparable(id)}`, sheet);
  }
  return newcomers.flatMap((student) => {
    const moved = idsOf(student).map((id) => `id in another column:${comparable(id)}`);
    for (const key of [
      ...likenesses(student),
      ...moved,
      `id, from another column:${comparable(student.id)}`,
    ]) {
      const [sheet, another] = byLikeness.get(key) ?? [];
      // What several students share, as a stand-in for a missing email, tells nothing.
      if (!sheet?.student || another) continue;
      const { id, name, email } = sheet.student;
      const what = key.slice(0, key.indexOf(':'));
      const differs = (a?: string, b?: string): boolean =>
        a !== undefined && b !== undefined && !isSame(a, b);
      if (what === ZEROS && staying.has(id) && (differs(name, student.name) || differs(email, student.email)))
        continue;
      const mend = staying.has(id)
        ? 'delete or correct one of the two rows'
        : `put ${quoted(id)} back as their id`;
      const cause = what === ZEROS ? ' (a spreadsheet drops leading zeros unless the column is text)' : '';
      return `the new id ${quoted(student.id)} looks like ${quoted(id)}, who was issued sheet ${sheet.id}: they have the same ${what}; ${mend}${cause}`;
    }
    return [];
  });
}

/** Refuses a new id that looks like an issued student's: a second sheet would have other numbers than they saw. */
export function enrol(roster: readonly Student[], issued: readonly Sheet[]): Enrolment {
  const holders = new Map(
    issued.flatMap(({ student }) => (student ? [[comparable(student.id), student]] : [])),
  );
  const students = withIdsAsIssued(roster, holders);
  const staying = new Set(students.map(({ id }) => id));
  const newcomers = students.filter(({ id }) => !holders.has(comparable(id)));
  const faults = lookalikeFaults(newcomers, issued, staying);
  const more = faults.length > MOST_FAULTS ? [`and ${faults.length - MOST_FAULTS} more`] : [];
  if (faults.length > 0) throw new InputError([...faults.slice(0, MOST_FAULTS), ...more].join('\n'));

  if (holders.size > 0 && newcomers.length === students.length) {
    const warning =
      'nobody on this roster had a sheet, so they were added to the class, and nobody is taken to have left';
    return { students, issued, warnings: [warning] };
  }
  const isGone = ({ student }: Sheet): boolean => student !== undefined && !staying.has(student.id);
  const leavers = issued.filter((sheet) => isGone(sheet) && !sheet.hasLeft);
  const names = listedBriefly(leavers.map(({ student }) => quoted(student?.id ?? '')));
  return {
    students,
    issued: issued.map((sheet) => ({ ...sheet, hasLeft: isGone(sheet) || undefined })),
    warnings:
      leavers.length === 0
        ? []
        : [
            `the roster no longer has ${names}; their sheets and marks are kept, but the gradebook files will leave them out until they are put back`,
          ],
  };
}
