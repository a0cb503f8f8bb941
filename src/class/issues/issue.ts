import { longHash } from '../../core/number/hash.js';
import type { GivenMark, Ownership } from '../decisions/decision.js';

/** Why nobody can be sure whose a submission is. */
export type Unsure =
  | { readonly code: 'unknown-sheet'; readonly why: string }
  | { readonly code: 'no-sheet' }
  /** `typed` is left out if it names nobody; `sheet` is one that it names, with whom that was issued to. */
  | {
      readonly code: 'unknown-student';
      readonly typed?: string;
      readonly sheet?: string;
      readonly holder?: string;
      readonly near?: string;
    }
  /** Each is what points to a student, such as `the sheet`, and their id. */
  | { readonly code: 'two-students'; readonly signs: readonly (readonly [what: string, student: string])[] }
  | { readonly code: 'unknown-sender'; readonly sender: string; readonly claimed: string }
  | { readonly code: 'unchecked-sender' };

/** Why it cannot be told how late something is. */
export type TimeFault = 'no-time' | 'unreadable-time' | 'ambiguous-time' | 'unreadable-extension';

export type Untimed = TimeFault | 'moodle-zip' | 'scorm-report' | 'worksheet-apart' | 'came-since';

/** What is the matter. A `why` is a reader's own account, for people; no code looks into it. */
export type Finding =
  | Unsure
  | { readonly code: 'unreadable-file' | 'suspect'; readonly why: string }
  /** `typed` is what the row held, if its file is about to be written afresh. */
  | {
      readonly code: 'bad-row';
      readonly why: string;
      readonly typed?: Readonly<Record<'label' | 'marks' | 'note', string>>;
    }
  | { readonly code: 'stray-page' | 'no-responses' | 'flagged-late' | 'draft' }
  | { readonly code: 'lower-attempt'; readonly total: string; readonly earlier: string; readonly of: string }
  | { readonly code: 'typed-over' | 'no-column'; readonly labels: readonly string[] }
  | { readonly code: 'no-time'; readonly cause: Untimed }
  | { readonly code: 'lost-key'; readonly problem: string }
  | ({ readonly label: string } & (
      | {
          readonly code: 'unmarked' | 'dispute' | 'unchecked-reading' | 'mark-in-doubt';
          readonly why: string;
        }
      | { readonly code: 'blank-answer' | 'unreadable-answer'; readonly why: string; readonly saw: string }
      | { readonly code: 'stale-mark'; readonly mark: GivenMark & { readonly label: string } }
    ));

export type Code = Finding['code'];

interface Whereabouts {
  /** The ids of those whom it concerns, or `*`. */
  readonly students: readonly string[];
  /** `answers.csv, row 7`. */
  readonly place?: string;
  /** The id of the row, upload or page that it is about. */
  readonly submission?: string;
  /** Whose that is, if it is as it seems. A near match is never enough for this. */
  readonly likely?: Ownership;
}

/** What needs a person. */
export type Issue = Finding &
  Whereabouts & {
    /** The same in every run, for as long as the matter is the same. */
    readonly id: string;
  };

/** `matter` is whatever else tells it from others of its code; its place does not, since rows move. */
export function issueOf(finding: Finding, where: Whereabouts, matter: unknown = ''): Issue {
  const label = 'label' in finding && finding.label;
  const id = longHash(JSON.stringify([finding.code, where.submission ?? where.students, label, matter]));
  return { ...finding, ...where, id: id.slice(0, 10) };
}
