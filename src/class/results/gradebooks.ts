import { marksText } from '../../core/marking/result.js';
import { listedBriefly, quoted } from '../../core/message/phrase.js';
import type { Exact } from '../../core/number/exact.js';
import type { Student } from '../../paper/sheets/record.js';
import { scriptMaximum } from '../adjustments.js';
import { waitsOnlyForMarks } from '../issues/codes.js';
import type { MarkedClass, Script } from '../marked.js';
import { entriesOf, type Rows, type Value } from './marks-table.js';
import { maximumOf, scaledTotal } from './scale.js';

interface Gradebooks {
  readonly moodle: Rows;
  readonly canvas: Rows;
  readonly warnings: readonly string[];
}

interface Grade {
  readonly student: Student;
  readonly total: Value;
}

const BOTH = 'moodle.csv and canvas.csv';

export function idsListed(entries: readonly { readonly student: Student }[]): string {
  return listedBriefly(entries.map(({ student }) => quoted(student.id)));
}

const detail = ({ details }: Student, heading: string): string => details?.[heading] ?? '';
const emailOf = ({ id, email }: Student): string => email || (id.includes('@') ? id : '');

/** The institution's number. A plain roster's id is taken to be that, unless it is one of the other identities. */
function numberOf(student: Student): string {
  const others = [emailOf(student), student.name, ...Object.values(student.details ?? {})];
  const isOwn = !others.some((other) => other?.toLowerCase() === student.id.toLowerCase());
  return detail(student, 'ID number') || detail(student, 'SIS User ID') || (isOwn ? student.id : '');
}

const loginOf = (student: Student): string => detail(student, 'Username') || detail(student, 'SIS Login ID');

const MOODLE_IDENTITIES = [
  { heading: 'ID number', of: numberOf },
  { heading: 'Email address', of: emailOf },
  { heading: 'Username', of: loginOf },
] as const;

/**
 * Moodle gives the grade of a row whose identity is blank to the student of the row above, so every identity
 * column written is full: the one that most students have, and any others that those students all have.
 */
function moodleOf(grades: readonly Grade[], title: string): { rows: Rows; left: Grade[] } {
  const holders = ({ of }: (typeof MOODLE_IDENTITIES)[number]): number =>
    grades.filter(({ student }) => of(student)).length;
  const best = MOODLE_IDENTITIES.reduce((a, b) => (holders(b) > holders(a) ? b : a));
  const kept = grades.filter(({ student }) => best.of(student));
  const columns = MOODLE_IDENTITIES.filter(({ of }) => kept.every(({ student }) => of(student)));
  return {
    rows: [
      [...columns.map(({ heading }) => heading), title],
      ...kept.map(({ student, total }) => [...columns.map(({ of }) => of(student)), total]),
    ],
    left: grades.filter(({ student }) => !best.of(student)),
  };
}

/** Canvas drops a column that is named like one of its totals, and reads a closing "(2025)" as an assignment's id. */
function canvasTitle(title: string): string {
  return title
    .replace(/(Current|Final|Override) (?=Score|Points|Grade)/g, '$1-')
    .replace(/\((\d+)\)$/, '[$1]');
}

/** `ID` is only ever Canvas's own, since any other number there could be another student's. */
function canvasOf(grades: readonly Grade[], title: string, maximum: Exact): Rows {
  return [
    ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', canvasTitle(title)],
    ['    Points Possible', '', '', '', '', maximum],
    ...grades.map(({ student, total }) => [
      detail(student, 'Sortable name') || student.name || student.id,
      detail(student, 'Canvas ID'),
      // Canvas's own export says what the number is, if the student has one.
      detail(student, 'SIS Login ID')
        ? detail(student, 'SIS User ID') || detail(student, 'ID number')
        : numberOf(student),
      loginOf(student) || emailOf(student),
      detail(student, 'Section'),
      total,
    ]),
  ];
}

/** A sheet id names nobody, and with a roster nobody else can be in the course. */
function isKnownIn({ record }: MarkedClass): (script: Script) => boolean {
  const roster = new Set(record.sheets.flatMap((sheet) => sheet.student?.id ?? []));
  const sheets = new Set(record.sheets.map((sheet) => sheet.id));
  return ({ student }) => (roster.size > 0 ? roster.has(student.id) : !sheets.has(student.id));
}

/**
 * The scripts that may leave the folder, in order of id: those that are settled, and if `isProvisional` those that
 * wait only for marks. Everything that goes to an LMS is made from these.
 */
export function releasedIn(marked: MarkedClass, isProvisional: boolean): Script[] {
  return entriesOf(marked)
    .filter((entry) => entry.status === 'settled' || (isProvisional && waitsOnlyForMarks(entry)))
    .flatMap(({ script }) => script ?? []);
}

/** Totals as each system's grade import wants them. `table` is the file that has everyone's. */
export function gradebookRows(
  grades: readonly Grade[],
  title: string,
  maximum: Exact,
  table: string,
): Gradebooks {
  const { rows, left } = moodleOf(grades, title);
  const warning = `moodle.csv leaves out ${idsListed(left)}, for want of the identity that the others have; enter their marks by hand from ${table}`;
  return {
    moodle: rows,
    canvas: canvasOf(grades, title, maximum),
    warnings: left.length > 0 ? [warning] : [],
  };
}

/** Only released scripts have a row, so that no grade is cleared. */
export function gradebooksOf(marked: MarkedClass, released: readonly Script[]): Gradebooks {
  const maximum = maximumOf(marked.scripts);
  const isKnown = isKnownIn(marked);
  const [known, unknown] = [released.filter(isKnown), released.filter((script) => !isKnown(script))];
  const grades = known.flatMap((script) => {
    const total = scaledTotal(script, maximum);
    return total ? { student: script.student, total } : [];
  });
  const title = marked.record.heading.title.replace(/\s+/g, ' ').trim();
  const rows = gradebookRows(grades, title, maximum, 'marks.csv');
  const scaled = known.filter((script) => !scriptMaximum(script).equals(maximum));
  const warnings = [
    unknown.length > 0 &&
      (marked.scripts.some(isKnown)
        ? `${BOTH} leave out ${idsListed(unknown)}, whom no roster names; enter their marks by hand from marks.csv`
        : `${BOTH} are empty, since a sheet id names no student; to fill them, set the paper with a roster`),
    ...rows.warnings,
    scaled.length > 0 &&
      `${BOTH} scale the total of ${idsListed(scaled)} to be out of ${marksText(maximum)}, to make up for void answers`,
  ].filter((warning) => warning !== false);
  return { ...rows, warnings };
}
