import type { Identity } from '../../students/identity.js';

/** What was typed for one answer, or in order for the answers of a table or of a whole question. */
export type Given = string | readonly string[];

/** Which paper some answers are for. */
export interface PaperName {
  /** Its title. */
  readonly paper: string;
  /** Tells apart two issues with one title. */
  readonly paperId: string;
}

/** Why a reading of some handwriting needs a check. */
export interface ReadingDoubt {
  /** To follow "because". */
  readonly why: string;
  /** The labels of the answers whose marks may be wrong, its own among them. */
  readonly bearsOn: readonly string[];
}

/** What lies behind an answer that was scanned. */
export interface Handwriting {
  /** The `data:` address of a PNG. */
  readonly picture?: string;
  readonly doubt?: ReadingDoubt;
}

/** Who sent a hand-in, as the LMS or the form knows them. */
export interface Uploader {
  /** Left out for a form. */
  readonly lms?: 'Moodle' | 'Canvas';
  /** What tells them from everyone else there. */
  readonly key: string;
  /** For messages. */
  readonly shown: string;
  readonly who: Identity;
  /** The name under which the LMS would give them a file. */
  readonly feedbackName?: string;
  /** Canvas says so, but not by how much. */
  readonly isLate?: boolean;
  /** Their own deadline, if one was granted in the LMS. */
  readonly extension?: string;
}

/** Tells one sender from every other, whichever system they sent through. */
export const senderKey = ({ lms, key }: Uploader): string => `${lms} ${key}`;

/** One row of a table, or one student's file, before anyone has looked up whose it is. */
export interface Submission {
  /** For messages: `answers.csv, row 7`. */
  readonly place: string;
  readonly who: Identity;
  /** The sheet id, as typed. */
  readonly sheet?: string;
  /** Only a hand-in from the homework page says. */
  readonly paper?: PaperName;
  /** When it was handed in, as the form wrote it. */
  readonly time?: string;
  /** True if a form or an LMS wrote the time, and not the student. */
  readonly isTimeRecorded?: boolean;
  readonly uploader?: Uploader;
  /** Why it may not be from the student whom it names. It then never displaces one that is beyond doubt. */
  readonly ownerDoubt?: string;
  /** The instructor has said that this is the one to count for its student. */
  readonly isChosen?: boolean;
  /** Labelled `1a`, `1a.2`, or `1` for a whole question. A label may come twice. Empty ones are left out. */
  readonly answers: readonly (readonly [label: string, given: Given])[];
  /** If it is a row of a table: the labels that the table has columns for. */
  readonly askedLabels?: readonly string[];
  /** By label, if the answers were scanned. */
  readonly handwriting?: ReadonlyMap<string, Handwriting>;
  /** True for a row that is still as it was printed: nothing was handed in. */
  readonly isUntouched?: boolean;
  /** Why it cannot be marked, and how to mend it. */
  readonly fault?: string;
  /** Why the instructor should look at it, though it can be marked. */
  readonly doubt?: string;
}

/** What came of reading one file. */
export interface Responses {
  readonly submissions: readonly Submission[];
  readonly warnings: readonly string[];
}
