import { InputError } from '../../core/message/input-error.js';
import { hash } from '../../core/number/hash.js';
import type { Credits, Heading } from '../../core/problem/paper.js';
import type { Pictures } from '../../core/problem/problem.js';
import type { Draws } from '../../core/question/question.js';
import { isObject, parsedJson, StoredFormat } from '../../core/stored/format.js';
import {
  BOOLEAN,
  listOf,
  mapOf,
  NUMBER,
  object,
  oneOf,
  optional,
  type Schema,
  TEXT,
  unchecked,
} from '../../core/stored/schema.js';

/** The version of the marking rules under which the sheets were issued. */
export const RULES = 1;

/** What the roster grants to one student alone. */
export interface Needs {
  readonly largePrint?: true;
  readonly extraTime?: { readonly percent: number } | { readonly minutes: number };
  /** An extension, as the roster writes it. */
  readonly due?: string;
}

export interface Student {
  readonly id: string;
  readonly name?: string;
  readonly email?: string;
  /** Other roster columns that identify the student to a gradebook, by heading. */
  readonly details?: Readonly<Record<string, string>>;
  readonly needs?: Needs;
}

export interface Sheet {
  readonly id: string;
  readonly student?: Student;
  /** A roster has said that its student has left. */
  readonly hasLeft?: true;
  /** Counted from 1, if the record has `versions`. Sheets of one version have the same numbers. */
  readonly version?: number;
  /** In the order of the record's `questions`. */
  readonly questions: readonly Draws[];
}

/** `A`, `B` and so on. */
export const versionName = (version: number): string => String.fromCharCode(64 + version);

export interface IssuedProblem {
  readonly id: string;
  /** The whole problem file, as it was. */
  readonly source: string;
  /** The parts that were kept, as `id` then ends. */
  readonly cut?: string;
  /** Where that file was, from the record's folder, unless it is a bundled one. */
  readonly path?: string;
  /** True if it did not take the `decimals` of the heading's conventions. */
  readonly ownPlaces?: boolean;
  readonly pictures?: Pictures;
}

/** What was issued: enough to print or mark every sheet again, whatever has become of the bank. */
export interface SheetRecord {
  readonly format: number;
  readonly rules: number;
  readonly seed: string;
  readonly exam: boolean;
  /** Left out unless the sheets were set as homework, and so must never lead to their solutions. */
  readonly homework?: true;
  /** Left out unless the sheets carry no codes, and are neither an exam nor homework. */
  readonly assessed?: true;
  /** How many sets of numbers there are, unless each sheet has its own. */
  readonly versions?: number;
  /** The paper's own title, if the sheets were given another. */
  readonly paperTitle?: string;
  readonly heading: Heading;
  /** The problem id of question 1, question 2 and so on. */
  readonly questions: readonly string[];
  readonly problems: readonly IssuedProblem[];
  readonly sheets: readonly Sheet[];
}

export const HEADING: Schema<Heading> = object<Heading>({
  title: unchecked(),
  course: unchecked(),
  minutes: unchecked(),
  instructions: unchecked(),
  credits: object<Credits>({ imprecise: TEXT, followThrough: TEXT, method: optional(TEXT) }),
  answerAny: optional(NUMBER),
  conventions: unchecked(),
});

export const ISSUED_PROBLEM: Schema<IssuedProblem> = object<IssuedProblem>({
  id: TEXT,
  source: TEXT,
  cut: optional(TEXT),
  path: optional(TEXT),
  ownPlaces: optional(BOOLEAN),
  pictures: unchecked(),
});

export const DRAWS: Schema<Draws> = object<Draws>({
  variant: NUMBER,
  scenario: optional(NUMBER),
  values: mapOf(TEXT),
  orders: optional(mapOf(listOf(NUMBER))),
});

type StoredRecord = Omit<SheetRecord, 'format'> & { readonly checksum: number };

/** The seed, `exam` and the students are stored just as a program gave them, so only the checksum vouches for those. */
export const RECORD_FORMAT: StoredFormat<StoredRecord> = new StoredFormat(
  object<StoredRecord>({
    rules: NUMBER,
    seed: unchecked(),
    exam: unchecked(),
    homework: optional(oneOf(true)),
    assessed: optional(oneOf(true)),
    versions: optional(NUMBER),
    paperTitle: optional(TEXT),
    heading: HEADING,
    questions: listOf(TEXT),
    problems: listOf(ISSUED_PROBLEM),
    sheets: listOf(
      object<Sheet>({
        id: TEXT,
        student: unchecked(),
        hasLeft: optional(oneOf(true)),
        version: optional(NUMBER),
        questions: listOf(DRAWS),
      }),
    ),
    checksum: NUMBER,
  }),
  3,
);

/** Blind to layout and to the order of keys, so that a tool which reformats the file does no harm. */
function checksumOf(value: unknown): number {
  if (typeof value !== 'object' || value === null) return hash(JSON.stringify(value));
  let sum = 0;
  for (const [key, item] of Object.entries(value))
    if (item !== undefined) sum += hash(`${key}:${checksumOf(item)}`);
  return sum % 2 ** 32;
}

/** JSON with a line for each sheet, in the newest format. */
export function recordText(issued: SheetRecord): string {
  const record = { ...issued, format: RECORD_FORMAT.version };
  const { sheets, ...head } = record;
  const opening = JSON.stringify({ ...head, checksum: checksumOf(record) }, undefined, 2).slice(0, -2);
  return `${opening},\n  "sheets": [\n${sheets.map((sheet) => `    ${JSON.stringify(sheet)}`).join(',\n')}\n  ]\n}\n`;
}

export function parseRecord(text: string, path: string): SheetRecord {
  const damaged = (why: string): InputError =>
    new InputError(
      `${path}: the record is damaged (${why}); restore it from a copy, or generate into a new folder with the same problems, title and seed`,
    );
  const data = parsedJson(text);
  const opened = RECORD_FORMAT.check(data);
  if (opened.fault === 'later-release' || (isObject(data) && Number(data['rules']) > RULES)) {
    throw new InputError(
      `${path}: the record's format or rules are from a later release; upgrade markscheme to open it`,
    );
  }
  if (opened.fault)
    throw damaged(
      data === undefined ? 'it is not whole JSON' : 'its contents have changed since it was written',
    );
  const { checksum, ...contents } = opened.value;
  const record = { format: opened.version, ...contents };
  if (checksum !== checksumOf(record)) throw damaged('its contents have changed since it was written');
  return record;
}
