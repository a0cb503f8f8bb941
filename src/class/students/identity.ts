import { tidy } from '../../core/marking/tidy.js';
import { headingWords, withoutTextMark } from '../intake/tables/table.js';

/** The columns that a gradebook knows a student by, under the headings that the record keeps them with. */
export const DETAILS = [
  'ID number',
  'Username',
  'Canvas ID',
  'Sortable name',
  'SIS User ID',
  'SIS Login ID',
  'Section',
] as const;

/** What a column says about who a row belongs to. */
export type Identifier = (typeof DETAILS)[number] | 'student' | 'email' | 'name' | 'first name' | 'last name';

/** The details that tell one student from another, the best id first. */
export const UNIQUE_DETAILS = ['ID number', 'SIS User ID', 'Username', 'SIS Login ID', 'Canvas ID'] as const;

/** A student as one row names them. */
export interface Identity {
  readonly id?: string;
  readonly name?: string;
  readonly email?: string;
  readonly details?: Readonly<Record<string, string>>;
}

const HEADINGS: readonly (readonly [RegExp, Identifier])[] = [
  [/^id ?number$/, 'ID number'],
  [/^sis ?(user )?id$/, 'SIS User ID'],
  [/^sis login id$/, 'SIS Login ID'],
  [/^canvas (user )?id$/, 'Canvas ID'],
  [/^sortable name$/, 'Sortable name'],
  [/^sections?$/, 'Section'],
  [/^(user ?name|login( id)?)$/, 'Username'],
  [/^(\w+ ){0,4}e ?mail( ?address)?\d?$/, 'email'],
  [
    /^(\w+ ){0,4}(student|candidate|matric\w*|registration|roll|user) ?(id|no|num|number)\b|^your id$/,
    'student',
  ],
  [/^(first ?name|given names?|forenames?)$/, 'first name'],
  [/^(last ?name|family name|surname)$/, 'last name'],
  [/^((what is )?your |student ?)?(full ?)?name\d?$/, 'name'],
];

/** What each column identifies, if anything. `ID` and `Student` mean different things in different exports. */
export function identifiersIn(header: readonly string[]): (Identifier | undefined)[] {
  const words = header.map(headingWords);
  const plain = words.map((each) => HEADINGS.find(([pattern]) => pattern.test(each))?.[1]);
  const has = (...headings: string[]): boolean => headings.some((heading) => words.includes(heading));
  // Canvas's gradebook, with whole names or split ones, and its analysis of a quiz.
  const isCanvas =
    has('id') &&
    ((has('student') && has('sis user id', 'sis login id', 'section')) ||
      (has('lastname') && has('sis user id', 'sis login id')) ||
      has('n correct', 'sisid'));
  // Microsoft Forms numbers its responses in a column called ID.
  const isForm = has('start time', 'completion time');
  const hasBetterId = plain.includes('student');
  const hasName = plain.includes('name') || plain.includes('last name');
  const isStudentName = hasBetterId || (has('id') && !isForm && !hasName);
  const isIdSpare = isForm || hasBetterId || (has('student') && hasName);
  return words.map((each, index) => {
    if (each === 'id') return isCanvas ? 'Canvas ID' : isIdSpare ? undefined : 'student';
    if (each === 'student') return isCanvas ? 'Sortable name' : isStudentName ? 'name' : 'student';
    return plain[index];
  });
}

/** Reads who a row belongs to. Where two columns say the same thing, the first that is filled in counts. */
export function identityIn(identifiers: readonly (string | undefined)[], cells: readonly string[]): Identity {
  const found = new Map<string, string>();
  identifiers.forEach((identifier, index) => {
    if (identifier === undefined || found.has(identifier)) return;
    const text = (cells[index] ?? '').replace(/\s+/g, ' ').replace(/^[\s\p{Cf}]+|[\s\p{Cf}]+$/gu, '');
    if (!/^(-|anonymous)?$/i.test(text)) found.set(identifier, text);
  });
  if (found.has('Canvas ID') && found.has('last name') && !found.has('Sortable name'))
    found.set('Sortable name', [found.get('last name'), found.get('first name')].filter(Boolean).join(', '));
  const details = DETAILS.flatMap((heading) => {
    const text = found.get(heading);
    return text === undefined ? [] : [[heading, text] as const];
  });
  const inTwoParts = [found.get('first name'), found.get('last name')].join(' ').trim();
  const unsorted = found.get('Sortable name')?.replace(/^([^,]+), (.+)$/, '$2 $1');
  const username = found.get('Username') ?? found.get('SIS Login ID');
  const email = found.get('email') ?? (username?.includes('@') ? username : undefined);
  return {
    id: found.get('student') ?? UNIQUE_DETAILS.map((heading) => found.get(heading)).find(Boolean),
    name: found.get('name') ?? (inTwoParts || unsorted),
    email,
    details: details.length > 0 ? Object.fromEntries(details) : undefined,
  };
}

/** The rows that Canvas and Moodle add to their exports, which are nobody's. */
export function isFiller(cells: readonly string[], { id, details }: Identity): boolean {
  const first = cells.find((cell) => cell !== '') ?? '';
  if (/^(points possible|manual posting|muted|overall average)$/i.test(first)) return true;
  const isTest = /^(student, test|test student)$/i.test(details?.['Sortable name'] ?? '');
  return isTest && id !== undefined && details?.['SIS User ID'] === undefined;
}

/** Ids, emails and names are the same whatever their case or spacing. */
export const comparable = (text: string): string =>
  withoutTextMark(tidy(text)).normalize('NFC').toLowerCase();
