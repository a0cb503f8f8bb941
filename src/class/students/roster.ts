import { InputError } from '../../core/message/input-error.js';
import { listedBriefly, quoted } from '../../core/message/phrase.js';
import type { Student } from '../../paper/sheets/record.js';
import {
  headingWords,
  overflows,
  placeOf,
  type Table,
  type TableKind,
  UNCALCULATED,
} from '../intake/tables/table.js';
import { comparable, identityIn, isFiller, UNIQUE_DETAILS } from './identity.js';
import { type NeedsChange, needsReader, replyIn } from './needs.js';
import {
  cellsReader,
  checkRosterMappings,
  rosterKind,
  type RosterMapping,
  usesOf,
} from './roster-columns.js';

const MOST_FAULTS = 50;

export const ROSTER: TableKind = rosterKind([]);

/** What a row says of a student. Whatever it leaves out stays as it was. */
export interface RosterEntry extends Student, NeedsChange {
  readonly hasLeft?: boolean;
}

/** The standard roles of Moodle, Canvas, Brightspace and Blackboard, and the usual names for them. */
const STAFF =
  /\b(editing)?(teacher|instructor|ta|assistant|grader|marker|tutor|lecturer|professor|facilitator|designer|builder|(course)?creator|manager|admin|administrator|observer|staff)(enrollment)?\b/;

/** A role that is not known gets a sheet, since a spare one does less harm than a missing one. */
function isStaff(uses: readonly string[], cells: readonly string[]): boolean {
  const roles = headingWords(cells[uses.indexOf('role')] ?? '');
  return STAFF.test(roles) && !/student|learner/.test(roles);
}

/** Names those whom `rosterIn` leaves out as staff. */
export function staffWarnings(table: Table, mappings: readonly RosterMapping[]): string[] {
  const [uses, cellsOf] = [usesOf(table.header, mappings), cellsReader(table.header)];
  const staff = table.rows
    .filter(({ cells }) => isStaff(uses, cells))
    .map(({ cells, number }) => {
      const { name, id, email } = identityIn(uses, cellsOf(cells));
      return `${quoted(name ?? id ?? email ?? `row ${number}`)} (${cells[uses.indexOf('role')]?.trim()})`;
    });
  return staff.length > 0 ? [`${table.path}: staff get no sheet: ${listedBriefly(staff)}`] : [];
}

/** The students on a class list. It is refused with every faulty row, since a missed student gets no sheet. */
export function rosterIn(table: Table, mappings: readonly RosterMapping[] = []): RosterEntry[] {
  checkRosterMappings(table, mappings);
  const uses = usesOf(table.header, mappings);
  const hasIds = uses.some((use) => ['student', 'email', ...UNIQUE_DETAILS].includes(use));
  if (!hasIds && !uses.some((use) => /^(first |last )?name$/.test(use)))
    throw ROSTER.refuse(`${table.path}: no column holds the students' ids`);
  const needsIn = needsReader(table.header, uses);
  const rowOf = new Map<string, number>();
  const cellsOf = cellsReader(table.header);
  const students: RosterEntry[] = [];
  const faults: string[] = [];

  for (const row of table.rows) {
    const identity = identityIn(uses, cellsOf(row.cells));
    if (isFiller(row.cells, identity) || (row.fault === undefined && isStaff(uses, row.cells))) continue;
    const report = (what: string): number => faults.push(`${placeOf(table, row)}: ${what}`);
    const id = identity.id ?? identity.email ?? (hasIds ? undefined : identity.name);
    const earlier = rowOf.get(comparable(id ?? ''));
    const { fault, ...needs } = needsIn(row.cells);
    const leftCell = row.cells[uses.indexOf('left')] ?? '';
    const left = replyIn(leftCell);
    if (row.fault !== undefined) report(row.fault);
    else if (table.isCommaSeparated && overflows(table, row))
      report('it has more cells than the header; put a name that holds a comma in quotation marks');
    else if (id === undefined) report('it has no student id; fill one in, or delete the row');
    else if ([id, identity.name, identity.email].some((text) => text?.includes(UNCALCULATED)))
      report('it has a formula whose result the workbook lacks; open it in a spreadsheet, and save it again');
    else if (/^\d[.,]\d+E\+\d+$/i.test(id))
      report(`a spreadsheet has shortened the id to ${id}; export the list again, with the column as text`);
    else if (earlier !== undefined)
      report(`the id ${quoted(id)} is also in row ${earlier}; delete the duplicate, or correct one id`);
    else if (fault !== undefined) report(fault);
    else if (left === 'other') report(`"left" is ${quoted(leftCell)}; put yes or no, or leave it empty`);
    else {
      rowOf.set(comparable(id), row.number);
      students.push({ ...identity, id, ...needs, ...(left !== 'blank' && { hasLeft: left === 'yes' }) });
    }
  }
  const more = faults.length > MOST_FAULTS ? [`${table.path}: and ${faults.length - MOST_FAULTS} more`] : [];
  if (faults.length > 0) throw new InputError([...faults.slice(0, MOST_FAULTS), ...more].join('\n'));
  if (students.length === 0) {
    const mend = uses.includes('role') ? ', or if all of these are students, delete the column of roles' : '';
    throw new InputError(`${table.path}: it lists no students; add a row for each${mend}`);
  }
  return students;
}
