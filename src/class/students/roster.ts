import { InputError } from '../../core/message/input-error.js';
import { quoted } from '../../core/message/phrase.js';
import type { Student } from '../../paper/sheets/record.js';
import { overflows, placeOf, type Table, type TableKind, UNCALCULATED } from '../intake/tables/table.js';
import { comparable, identityIn, isFiller, UNIQUE_DETAILS } from './identity.js';
import { needsReader } from './needs.js';
import { checkRosterMappings, rosterKind, type RosterMapping, usesOf } from './roster-columns.js';

const MOST_FAULTS = 50;

/** @internal */
export const ROSTER: TableKind = rosterKind([]);

/** The students on a class list. It is refused with every faulty row, since a missed student gets no sheet. */
export function rosterIn(table: Table, mappings: readonly RosterMapping[] = []): Student[] {
  checkRosterMappings(table, mappings);
  const uses = usesOf(table.header, mappings);
  const hasIds = uses.some((use) => ['student', 'email', ...UNIQUE_DETAILS].includes(use));
  if (!hasIds && !uses.some((use) => /^(first |last )?name$/.test(use)))
    throw new InputError(`${table.path}: no column holds the students' ids; ${ROSTER.mend}`);
  const needsIn = needsReader(table.header, uses);
  const rowOf = new Map<string, number>();
  const students: Student[] = [];
  const faults: string[] = [];

  for (const row of table.rows) {
    const identity = identityIn(uses, row.cells);
    if (isFiller(row.cells, identity)) continue;
    const report = (what: string): number => faults.push(`${placeOf(table, row)}: ${what}`);
    const id = identity.id ?? identity.email ?? (hasIds ? undefined : identity.name);
    const earlier = rowOf.get(comparable(id ?? ''));
    const { needs, fault } = needsIn(row.cells);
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
    else {
      rowOf.set(comparable(id), row.number);
      students.push({ ...identity, id, ...(needs && { needs }) });
    }
  }
  const more = faults.length > MOST_FAULTS ? [`${table.path}: and ${faults.length - MOST_FAULTS} more`] : [];
  if (faults.length > 0) throw new InputError([...faults.slice(0, MOST_FAULTS), ...more].join('\n'));
  if (students.length === 0) throw new InputError(`${table.path}: it lists no students; add a row for each`);
  return students;
}
