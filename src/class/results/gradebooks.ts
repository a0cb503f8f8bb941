import { marksText, outOf } from '../../core/marking/result.js';
import { counted, listedBriefly, quoted } from '../../core/message/phrase.js';
import type { Exact } from '../../core/number/exact.js';
import type { Student } from '../../paper/sheets/record.js';
import type { GradedClass } from '../graded.js';
import { needsCheck } from '../handwriting.js';
import { type Entry, entriesOf, isUnmarked, type Rows, type Value } from '../marks-table.js';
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
function isKnownIn({ record }: GradedClass): (entry: Entry) => boolean {
  const roster = new Set(record.sheets.flatMap((sheet) => sheet.student?.id ?? []));
  const sheets = new Set(record.sheets.map((sheet) => sheet.id));
  return ({ student }) => (roster.size > 0 ? roster.has(student.id) : !sheets.has(student.id));
}

/** Those whom the latest roster no longer has. */
export function leaversOf({ record }: GradedClass): Set<string> {
  return new Set(record.sheets.flatMap(({ student, hasLeft }) => (student && hasLeft ? student.id : [])));
}

function totalWarnings(entries: readonly Entry[], maximum: Exact): string[] {
  const scripts = entries.flatMap(({ script }) => script ?? []);
  const waiting = scripts.filter(({ marks }) => marks.some(isUnmarked)).length;
  const unchecked = scripts.filter(({ marks }) => marks.some(needsCheck)).length;
  const scaled = scripts.filter(({ marks }) => !outOf(marks).equals(maximum));
  return [
    waiting > 0 &&
      `${BOTH} lack the written marks of ${counted(waiting, 'student')}; give those in overrides.csv and grade again`,
    unchecked > 0 &&
      `${BOTH} have provisional totals for ${counted(unchecked, 'student')}; check their readings and grade again before you upload`,
    scaled.length > 0 &&
      `${BOTH} scale the total of ${idsListed(scaled)} to be out of ${marksText(maximum)}, to make up for void answers`,
  ].filter((warning) => warning !== false);
}

/** The class's totals, as each system's grade import wants them. An absentee's is blank. */
export function gradebooksOf(graded: GradedClass): Gradebooks {
  const maximum = maximumOf(graded.scripts);
  const isKnown = isKnownIn(graded);
  const leavers = leaversOf(graded);
  const everyone = entriesOf(graded);
  const entries = everyone.filter(({ student }) => !leavers.has(student.id));
  const markedLeavers = everyone.filter(({ student, script }) => script && leavers.has(student.id));
  const [known, unknown] = [entries.filter(isKnown), entries.filter((entry) => !isKnown(entry))];
  const grades = known.map(({ student, script }) => ({
    student,
    total: (script && scaledTotal(script, maximum)) ?? '',
  }));
  const title = graded.record.heading.title.replace(/\s+/g, ' ').trim();
  const { rows, left } = moodleOf(grades, title);
  const warnings = [
    unknown.length > 0 &&
      (known.length === 0
        ? `${BOTH} are empty, since a sheet id names no student; to fill them, generate with --roster`
        : `${BOTH} leave out ${idsListed(unknown)}, whom no roster names; enter their marks by hand from marks.csv`),
    markedLeavers.length > 0 &&
      `${BOTH} leave out ${idsListed(markedLeavers)}, whom the roster no longer has; marks.csv has their marks`,
    left.length > 0 &&
      `moodle.csv leaves out ${idsListed(left)}, for want of the identity that the others have; enter their marks by hand from marks.csv`,
  ].filter((warning) => warning !== false);
  return {
    moodle: rows,
    canvas: canvasOf(grades, title, maximum),
    warnings: [...warnings, ...totalWarnings(known, maximum)],
  };
}
