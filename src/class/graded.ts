import type { Mark } from '../core/marking/mark.js';
import type { Exact } from '../core/number/exact.js';
import type { Problem } from '../core/problem/problem.js';
import type { Sheet, SheetRecord, Student } from '../paper/sheets/record.js';
import type { Handwriting } from './intake/responses/submission.js';

/** What a colleague gave for an answer, in a file of returned marking. */
export interface Opinion {
  readonly marker: string;
  /** A decimal. */
  readonly marks: string;
  readonly note: string;
}

export interface ScriptMark extends Mark {
  /** Set when the instructor's `overrides.csv` decided the marks. A void answer is 0 out of 0. */
  readonly override?: { readonly kind: 'marks' | 'full' | 'void'; readonly note: string };
  readonly handwriting?: Handwriting;
  readonly opinions?: readonly Opinion[];
  /** Its override is what the opinions agree on, and not a row of `overrides.csv`. */
  readonly isReturned?: boolean;
  /** Who gave what, while the opinions differ from each other or from the override and nobody has settled it. */
  readonly dispute?: string;
}

/** A change to a whole script's total, such as a penalty for lateness. */
export interface Adjustment {
  /** Negative to take marks away. */
  readonly amount: Exact;
  readonly isPercentage: boolean;
  /** Shown to the student. */
  readonly note: string;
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
  /** If there are any, the total is `scriptTotal`'s, and not the sum of the marks. */
  readonly adjustments?: readonly Adjustment[];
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
