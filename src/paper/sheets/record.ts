import { InputError } from '../../core/message/input-error.js';
import { hash } from '../../core/number/hash.js';
import type { Heading } from '../../core/problem/paper.js';
import type { Pictures, Problem } from '../../core/problem/problem.js';
import type { Draws } from '../../core/question/question.js';

export const RECORD_FORMAT = 2;
/** A release that knows no conventions would mark the wrong cells, and one that knows no pictures would lose them. */
export const formatFor = ({ conventions }: Heading, problems: readonly Problem[]): number =>
  conventions || problems.some(({ pictures }) => pictures) ? RECORD_FORMAT : 1;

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
  /** Its student is not on the latest roster. */
  readonly hasLeft?: true;
  /** In the order of the record's `questions`. */
  readonly questions: readonly Draws[];
}

export interface IssuedProblem {
  readonly id: string;
  /** The whole problem file, as it was. */
  readonly source: string;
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
  readonly heading: Heading;
  /** The problem id of question 1, question 2 and so on. */
  readonly questions: readonly string[];
  readonly problems: readonly IssuedProblem[];
  readonly sheets: readonly Sheet[];
}

/** Blind to layout and to the order of keys, so that a tool which reformats the file does no harm. */
function checksumOf(value: unknown): number {
  if (typeof value !== 'object' || value === null) return hash(JSON.stringify(value));
  let sum = 0;
  for (const [key, item] of Object.entries(value))
    if (item !== undefined) sum += hash(`${key}:${checksumOf(item)}`);
  return sum % 2 ** 32;
}

/** JSON with a line for each sheet. */
export function recordText(record: SheetRecord): string {
  const { sheets, ...head } = record;
  const opening = JSON.stringify({ ...head, checksum: checksumOf(record) }, undefined, 2).slice(0, -2);
  return `${opening},\n  "sheets": [\n${sheets.map((sheet) => `    ${JSON.stringify(sheet)}`).join(',\n')}\n  ]\n}\n`;
}

export function parseRecord(text: string, path: string): SheetRecord {
  const damaged = (why: string): InputError =>
    new InputError(
      `${path}: the record is damaged (${why}); restore it from a copy, or generate into a new folder with the same problems and --seed`,
    );
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw damaged('it is not whole JSON');
  }
  if (typeof data !== 'object' || data === null || !('format' in data) || !('rules' in data)) {
    throw damaged('it has no format version');
  }
  if (Number(data.format) > RECORD_FORMAT || Number(data.rules) > RULES) {
    throw new InputError(
      `${path}: the record's format or rules are from a later release; upgrade markscheme to open it`,
    );
  }
  const { checksum, ...record } = data as SheetRecord & { readonly checksum?: unknown };
  if (checksum !== checksumOf(record)) throw damaged('its contents have changed since it was written');
  return record;
}
