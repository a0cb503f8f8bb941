import type { Mark } from '../core/marking/mark.js';
import type { Exact } from '../core/number/exact.js';
import type { Problem } from '../core/problem/problem.js';
import type { Sheet, SheetRecord, Student } from '../paper/sheets/record.js';
import type { GivenMark } from './decisions/decision.js';
import type { Handwriting } from './intake/responses/submission.js';
import type { Issue } from './issues/issue.js';

/** A colleague's mark for an answer. */
export interface Opinion {
  readonly marker: string;
  /** A decimal. */
  readonly marks: string;
  readonly note: string;
}

export interface ScriptMark extends Mark {
  /** Set when a person decided the marks. A void answer is 0 out of 0. Marking files store it under this name. */
  readonly override?: {
    readonly kind: 'marks' | 'full' | 'void';
    readonly note: string;
    /** The subject of that decision, which may be wider than this answer. */
    readonly from?: { readonly student: string; readonly label: string };
  };
  /** Set if it is void for this student alone: what it is out of for the rest of the class. */
  readonly othersOutOf?: Exact;
  /** Set if `answer-any` does not count its question. */
  readonly leftOut?: 'unchosen' | 'outscored';
  /** It is unmarked, and no mark for it could make its question count. */
  readonly isMoot?: boolean;
  readonly handwriting?: Handwriting;
  /** Set if the answer was typed in: what had been received for it. */
  readonly received?: string;
  readonly opinions?: readonly Opinion[];
  /** Who gave what, while markers differ. */
  readonly dispute?: string;
  /** A mark that was given for another answer, as it would be if it were given again for this one. */
  readonly stale?: GivenMark & { readonly label: string };
}

/** A change to a whole script's total, such as a penalty for lateness. */
export interface Adjustment {
  /** Negative to take marks away. */
  readonly amount: Exact;
  readonly isPercentage: boolean;
  /** Shown to the student. */
  readonly note: string;
  /** The subject of its decision; a late penalty has none. */
  readonly from?: { readonly student: string; readonly id: string };
}

export interface Late {
  /** As the LMS or the form recorded it. */
  readonly time: string;
  readonly due: string;
  /** Days begun. */
  readonly days: number;
  /** `20%`, `4 marks`, or empty. */
  readonly penalty: string;
}

/** One student's marked answers. */
export interface Script {
  /** From the roster if there is one; else as the responses name them, or failing that the sheet id. */
  readonly student: Student;
  readonly sheet: Sheet;
  /** Where its latest answers came from: `answers.csv, row 7`. Left out if nothing was received. */
  readonly place?: string;
  /** The ids of the submissions that it is made of. */
  readonly sources?: readonly string[];
  /** Labelled `1a`, `2b.1` and so on, in the sheet's order. */
  readonly marks: readonly ScriptMark[];
  /** `scriptTotal` takes these in. */
  readonly adjustments?: readonly Adjustment[];
  readonly late?: Late;
  /** Canvas marks it as late, but does not say by how much. */
  readonly isFlaggedLate?: boolean;
}

export type Status = 'settled' | 'held' | 'absent' | 'excused';

/** A student, and how they stand. One who is held or excused may have no script. */
export interface Entry {
  readonly student: Student;
  readonly status: Status;
  readonly script?: Script;
  /** Why they are excused: a roster says that they have left, a person decided so, or all of their sheet is void. */
  readonly excuse?: 'left' | 'decided' | 'void';
  /** Why they are held. */
  readonly holds: readonly Issue[];
}

export interface MarkedClass {
  readonly record: SheetRecord;
  /** The problem of each question, as it was marked. */
  readonly problems: readonly Problem[];
  /** Those with scripts, as they were read; then the rest. */
  readonly entries: readonly Entry[];
  /** Of those who are not excused. */
  readonly scripts: readonly Script[];
  readonly issues: readonly Issue[];
  /** Where the practice page is published, if the folder remembers that. */
  readonly url?: string;
  /** By `senderKey`: the id of each student who surely sent something through an LMS. */
  readonly senders: ReadonlyMap<string, string>;
}

export const countWith = (entries: readonly Pick<Entry, 'status'>[], wanted: Status): number =>
  entries.filter(({ status }) => status === wanted).length;

export const isUnmarked = (mark: ScriptMark): boolean => mark.verdict === 'unmarked' && !mark.override;

/** An answer that could not be marked by rule, that nobody has marked, and whose mark may matter. */
export const awaitsMarking = (mark: ScriptMark): boolean =>
  (isUnmarked(mark) && !mark.isMoot) || (mark.verdict === 'unreadable' && !mark.override);

/** The reading of its handwriting may be wrong. */
export const needsCheck = (mark: ScriptMark): boolean => mark.handwriting?.doubt !== undefined;
