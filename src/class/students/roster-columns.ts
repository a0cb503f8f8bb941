import { InputError } from '../../core/message/input-error.js';
import { listed, quoted } from '../../core/message/phrase.js';
import {
  checkMappedOnce,
  checkMappingsUsed,
  isByNumber,
  isMapped,
  ownHeading,
  splitMapping,
} from '../intake/tables/mapping.js';
import { headingWords, type Table, type TableKind } from '../intake/tables/table.js';
import { CodedError } from '../issues/coded-error.js';
import { comparable, DETAILS, identifiersIn, identityIn, isFiller } from './identity.js';
import { NEEDS, needIn } from './needs.js';

/** Columns that say something about a student, and not who they are. */
const ABOUT = [...NEEDS, 'role', 'left'] as const;
const USUAL_USES = ['student', 'name', 'first name', 'last name', 'email', ...ABOUT, 'ignore'] as const;

/** What a roster's column may be taken for, in the words of `--column`. */
export const ROSTER_USES = [...USUAL_USES, ...DETAILS] as const;
export type RosterUse = (typeof ROSTER_USES)[number];

export interface RosterMapping {
  /** A heading, or `#3` for the third column. */
  readonly heading: string;
  readonly use: RosterUse;
}

/** How a column was read. To read it another way, map `#${index + 1}` to one of `ROSTER_USES`. */
export interface RosterColumn {
  readonly heading: string;
  readonly use: RosterUse;
  /** The first thing in it, to know it by. */
  readonly example: string;
}

const EXAMPLE = 'Matrikelnummer=student';

/** Reads `Matrikelnummer=student`. */
export function parseRosterMapping(text: string): RosterMapping {
  const { heading, target, refuse } = splitMapping(text, EXAMPLE);
  const use = ROSTER_USES.find((each) => comparable(each) === target);
  if (use) return { heading, use };
  throw refuse(`after the = put ${listed(USUAL_USES, 'or')}`);
}

const HEADINGS: readonly (readonly [RegExp, RosterUse])[] = [
  [/^org ?defined ?id$/, 'student'],
  [/^((course|user|enroll?ment) ?)?roles?( ?(name|1))?$/, 'role'],
  [/^((has )?left|withdrawn|dropped)$/, 'left'],
];

/** Brightspace puts `#` before each id and username, so that a spreadsheet keeps their zeros. */
export function cellsReader(header: readonly string[]): (cells: readonly string[]) => string[] {
  const isMarked = header.map((heading) => /^(org ?defined ?id|user ?name)$/.test(headingWords(heading)));
  return (cells) => cells.map((cell, index) => (isMarked[index] ? cell.replace(/^\s*#/, '') : cell));
}

/** A mapping outranks a heading. */
export function usesOf(header: readonly string[], mappings: readonly RosterMapping[]): RosterUse[] {
  const mapped = header.map((_, index) => mappings.findLast((each) => isMapped(each, header, index))?.use);
  const taken = new Set(mapped);
  return identifiersIn(header).map((identifier, index) => {
    const heading = header[index] ?? '';
    const use =
      identifier ?? needIn(heading) ?? HEADINGS.find(([pattern]) => pattern.test(headingWords(heading)))?.[1];
    return mapped[index] ?? (use === undefined || taken.has(use) ? 'ignore' : use);
  });
}

/** With no known heading, the header is the first of the widest rows, if `isLenient` or columns are mapped by number. */
export function rosterKind(mappings: readonly RosterMapping[], isLenient = false): TableKind {
  const byName = mappings.filter((mapping) => !isByNumber(mapping));
  const takesAny = isLenient || byName.length < mappings.length;
  return {
    score(cells) {
      const known = usesOf(cells, byName).filter((use) => !['ignore', 'Section', ...ABOUT].includes(use));
      // A student's row may hold the word "Student", as their role.
      if (known.length === 1 && cells.some((cell) => /^\d{3,}$|\S@\S/.test(cell))) return takesAny ? 0.1 : 1;
      // A row's width never outweighs a known heading.
      return known.length || (takesAny ? 1 - 1 / (1 + cells.filter(Boolean).length) : 0);
    },
    refuse: (fault) =>
      new CodedError(
        'no-student-column',
        `${fault}; begin the roster with a row such as: student,name,email`,
      ),
  };
}

export function checkRosterMappings({ path, header }: Table, mappings: readonly RosterMapping[]): void {
  checkMappingsUsed(mappings, [header], '#1=student');
  for (const mapping of mappings) {
    if (mapping.use === 'ignore') continue;
    checkMappedOnce(mapping, path, header);
    const heading = header.find((_, index) => isMapped(mapping, header, index)) ?? '';
    if (
      isByNumber(mapping) &&
      /\d\d|^\S*\d$|\S@\S/.test(heading) &&
      ['student', 'email'].includes(mapping.use)
    )
      throw new InputError(
        `${path}: the first row has ${quoted(heading)}, which looks like a student and not a heading; add a header row above it`,
      );
  }
}

/** What was said of earlier rosters holds for the headings that this one shares, unless something else is said now. */
export function withRemembered(
  { header }: Table,
  given: readonly RosterMapping[],
  remembered: readonly RosterMapping[],
): RosterMapping[] {
  const holds = (earlier: RosterMapping): boolean =>
    header.some((_, index) => isMapped(earlier, header, index)) &&
    !given.some(({ use }) => use !== 'ignore' && use === earlier.use);
  return [...remembered.filter(holds), ...given];
}

/** The mappings to remember. They go by heading, since the next roster may have its columns in another order. */
export function toRemember(
  { header }: Table,
  given: readonly RosterMapping[],
  remembered: readonly RosterMapping[],
): RosterMapping[] {
  const said = header.flatMap((_, index) => {
    const use = given.findLast((each) => isMapped(each, header, index))?.use;
    const heading = ownHeading(header, index);
    return use && heading ? [{ heading, use }] : [];
  });
  const isReplaced = (earlier: RosterMapping): boolean =>
    said.some(
      ({ heading, use }) =>
        comparable(heading) === comparable(earlier.heading) || (use !== 'ignore' && use === earlier.use),
    );
  return [...remembered.filter((each) => !isReplaced(each)), ...said];
}

/** How each column is read, even of a roster that would be refused. */
export function rosterColumns(table: Table, mappings: readonly RosterMapping[] = []): RosterColumn[] {
  const uses = usesOf(table.header, mappings);
  const rows = table.rows.slice(0, 100).filter(({ cells }) => !isFiller(cells, identityIn(uses, cells)));
  return table.header.map((heading, index) => ({
    heading,
    use: uses[index] ?? 'ignore',
    example: rows.find(({ cells }) => cells[index])?.cells[index] ?? '',
  }));
}
