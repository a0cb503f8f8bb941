import { longHash } from '../../../core/number/hash.js';
import type { Student } from '../../../paper/sheets/record.js';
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
  /** The id of the page that it is on. */
  readonly page?: string;
}

/** The label under which a student's own number is read, on a sheet that was issued to nobody. */
export const STUDENT = 'student';

/** Who sent a hand-in, as the LMS or the form knows them. */
export interface Uploader {
  /** Left out for a form. */
  readonly lms?: 'Moodle' | 'Canvas' | 'SCORM';
  /** What tells them from everyone else there. */
  readonly key: string;
  /** For messages. */
  readonly shown: string;
  readonly who: Identity;
  /** The name under which the LMS would give them a file. */
  readonly feedbackName?: string;
  /** Canvas numbers files as they come, and a SCORM report numbers attempts. */
  readonly order?: number;
  /** Canvas says so, but not by how much. */
  readonly isLate?: boolean;
  /** Moodle has their upload, but they have not submitted it. */
  readonly isDraft?: boolean;
  /** Their own deadline, if one was granted in the LMS. */
  readonly extension?: string;
}

/** Tells one sender from every other, whichever system they sent through. */
export const senderKey = ({ lms, key }: Uploader): string => `${lms} ${key}`;

/** One row of a table, or one student's file, before anyone has looked up whose it is. */
export interface Submission {
  /** For messages: `answers.csv, row 7`. */
  readonly place: string;
  /** The name in `received/` of the file that its time is in. */
  readonly file?: string;
  /** The id of a scanned page that could not be placed. */
  readonly page?: string;
  /** Whose that page could be. */
  readonly mayBe?: readonly Student[];
  readonly who: Identity;
  /** The sheet id, as typed. */
  readonly sheet?: string;
  /** Only a hand-in from the homework page says. */
  readonly paper?: PaperName;
  /** Made at random in the student's browser, to lock their feedback. A hand-in of format 1 has none. */
  readonly returnKey?: string;
  /** Counts a student's hand-ins from 1. Work that is begun afresh has another `returnKey`, and may count afresh. */
  readonly attempt?: number;
  /** When it was handed in, as the form wrote it. */
  readonly time?: string;
  /** True if a form or an LMS wrote the time, and not the student. */
  readonly isTimeRecorded?: boolean;
  readonly uploader?: Uploader;
  /** Set if its time is from Moodle's worksheet, and that did not come with the zip. */
  readonly worksheet?: 'older' | 'newer';
  /** It is a row of an LMS's own export of a quiz. */
  readonly isFromQuiz?: boolean;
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
  /** Of a row with a `fault`: its cells as they stand, from the first column of answers on. */
  readonly cells?: readonly string[];
  /** Why it may have been misread, though it can be marked. */
  readonly doubt?: string;
}

/** What came of reading one file. */
export interface Responses {
  readonly submissions: readonly Submission[];
  readonly warnings: readonly string[];
}

/** Made from what a submission holds, since its file's path and its row may change. Decisions depend on it. */
export function submissionId(submission: Submission): string {
  const { who, sheet, time, uploader, answers, fault, place, paper, page, handwriting } = submission;
  if (page !== undefined) return page;
  // Checking a reading changes a scan's answers.
  if (handwriting) return longHash(`scanned ${sheet}`);
  // Moodle's worksheet changes an upload's time, and what is known of its sender.
  const sent = uploader?.lms ? [senderKey(uploader), uploader.order] : [uploader?.key, time];
  // Only its name tells one unreadable file from another.
  const name = fault && answers.length === 0 && (uploader ? fault : place.split(/[/\\]/).at(-1));
  const held = [sent, who.id, who.email, who.name, sheet, paper?.paperId, answers, name];
  const { attempt, returnKey } = submission;
  return longHash(JSON.stringify(attempt === undefined ? held : [...held, attempt, returnKey]));
}
