import { InputError } from '../../core/message/input-error.js';
import { listedBriefly, quoted } from '../../core/message/phrase.js';
import type { Needs, Sheet, Student } from '../../paper/sheets/record.js';
import { withoutZeros } from './directory.js';
import { comparable, UNIQUE_DETAILS } from './identity.js';
import type { RosterEntry } from './roster.js';

const MOST_FAULTS = 20;

/** Today's roster, as it bears on the sheets already issued. */
interface Enrolment {
  /** Anyone who has a sheet has the id that it was issued with, and all that earlier rosters said of them. */
  readonly students: readonly Student[];
  /** With those of students who have left marked so. */
  readonly issued: readonly Sheet[];
  readonly warnings: readonly string[];
}

const isSame = (a: string | undefined, b: string | undefined): boolean =>
  a !== undefined && b !== undefined && comparable(a) === comparable(b);

/**
 * Version 1.0 took the `ID` of Canvas's export with split names for the student's id. It is printed on the sheets
 * and named in decisions, so a folder that was issued with it keeps it, for late joiners too. Likewise a student keeps
 * an id that was issued with the `#` of Brightspace's export.
 */
function withIdsAsIssued(
  roster: readonly RosterEntry[],
  holders: ReadonlyMap<string, Student>,
): RosterEntry[] {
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
    const holder = [id, `#${id}`, `#${student.details?.['Username'] ?? id}`]
      .map((each) => holders.get(comparable(each)))
      .find(Boolean);
    return { ...student, id: holder?.id ?? id };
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
const idsOf = ({ id, name, email, details }: Student): string[] =>
  [id, name, email, ...UNIQUE_DETAILS.map((heading) => details?.[heading])].flatMap((each) => each ?? []);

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

function updated(earlier: Student | undefined, entry: RosterEntry): Student {
  const { id, name = earlier?.name, cleared = [] } = entry;
  const details = earlier?.details || entry.details ? { ...earlier?.details, ...entry.details } : undefined;
  // A login that looks like an address stands in for an email only while there is no other.
  const isLogin = ['Username', 'SIS Login ID'].some((key) => entry.details?.[key] === entry.email);
  const email = isLogin ? (earlier?.email ?? entry.email) : (entry.email ?? earlier?.email);
  const need = <Key extends keyof Needs>(key: Key): Needs[Key] =>
    cleared.includes(key) ? undefined : (entry.needs?.[key] ?? earlier?.needs?.[key]);
  const needs = { largePrint: need('largePrint'), extraTime: need('extraTime'), due: need('due') };
  return { id, name, email, details, needs: Object.values(needs).some(Boolean) ? needs : undefined };
}

function standingWarnings(sheets: readonly Sheet[], entries: ReadonlyMap<string, RosterEntry>): string[] {
  const idsWhere = (hasLeft: boolean, isListed: boolean): string[] =>
    sheets.flatMap(({ student, ...sheet }) =>
      student && Boolean(sheet.hasLeft) === hasLeft && entries.has(student.id) === isListed
        ? quoted(student.id)
        : [],
    );
  const [left, missing] = [idsWhere(true, true), idsWhere(false, false)];
  // A list of newcomers alone is plainly not the whole class.
  const mayBeWhole = idsWhere(false, true).length > 0;
  return [
    left.length > 0 &&
      `excused, having left: ${listedBriefly(left)}; their sheets and marks are kept, and no in a column headed "left" brings them back`,
    mayBeWhole &&
      missing.length > 0 &&
      `not on this roster, and still in the class: ${listedBriefly(missing)}; for anyone who has left, put yes in a column headed "left"`,
  ].filter((warning) => warning !== false);
}

/**
 * A roster only adds and updates: nobody leaves, and nothing is erased, unless a cell says so. It refuses a new id
 * that looks like an issued student's, since a second sheet would have other numbers than they saw.
 */
export function enrol(roster: readonly RosterEntry[], issued: readonly Sheet[]): Enrolment {
  const holders = new Map(
    issued.flatMap(({ student }) => (student ? [[comparable(student.id), student]] : [])),
  );
  const holderOf = ({ id }: Student): Student | undefined => holders.get(comparable(id));
  const listed = withIdsAsIssued(roster, holders);
  const entries = new Map(listed.map((entry) => [entry.id, entry]));
  const newcomers = listed.filter((entry) => !holderOf(entry));
  const faults = lookalikeFaults(newcomers, issued, new Set(entries.keys()));
  const more = faults.length > MOST_FAULTS ? [`and ${faults.length - MOST_FAULTS} more`] : [];
  if (faults.length > 0) throw new InputError([...faults.slice(0, MOST_FAULTS), ...more].join('\n'));

  const students = listed
    .filter((entry) => holderOf(entry) || !entry.hasLeft)
    .map((entry) => updated(holderOf(entry), entry));
  if (listed.length > 0 && students.length === 0)
    throw new InputError('everyone on the roster has left, and none of them has a sheet; check their ids');
  const sheets = issued.map((sheet): Sheet => {
    const hasLeft = entries.get(sheet.student?.id ?? '')?.hasLeft ?? sheet.hasLeft;
    return { ...sheet, hasLeft: hasLeft || undefined };
  });
  return { students, issued: sheets, warnings: standingWarnings(sheets, entries) };
}
