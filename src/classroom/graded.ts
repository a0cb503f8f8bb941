import type { Mark } from '../marking/mark.js';
import { type Result, resultOf } from '../marking/result.js';
import type { Problem } from '../problem/problem.js';
import type { Sheet, SheetRecord, Student } from '../sheets/record.js';

export interface ScriptMark extends Mark {
  /** Set when the instructor's `overrides.csv` decided the marks. A void answer is 0 out of 0. */
  readonly override?: { readonly kind: 'marks' | 'full' | 'void'; readonly note: string };
}

/** One student's marked answers. */
export interface Script {
  /** From the roster if there is one; else as the responses name them, or failing that the sheet id. */
  readonly student: Student;
  readonly sheet: Sheet;
  /** Where its answers came from: `answers.csv, row 7`. */
  readonly place?: string;
  /** Labelled `1a`, `2b.1` and so on, in the sheet's order. */
  readonly marks: readonly ScriptMark[];
}

export interface GradedClass {
  readonly record: SheetRecord;
  /** The problem of each question, as it was marked. */
  readonly problems: readonly Problem[];
  readonly scripts: readonly Script[];
  /** On the roster, or without one in an untouched row, and with no script: they get a blank, not 0. */
  readonly absent: readonly Student[];
  readonly warnings: readonly string[];
}

/** A script as plain data, as both `grade --json` and the library give it. */
export function scriptResult({
  student,
  sheet,
  marks,
}: Script): Result & { readonly student: string; readonly sheet: string } {
  return { student: student.id, sheet: sheet.id, ...resultOf(marks) };
}
