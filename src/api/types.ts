// Everything that the library takes or gives is plain data, and is declared here so that no inner type leaks out.

export interface BankEntry {
  readonly id: string;
  readonly kind: 'problem' | 'paper';
  readonly title: string;
  readonly topics: readonly string[];
}

export interface Bank {
  /** The user's own folders, laid over the bundled bank. */
  readonly folders: readonly string[];
  readonly entries: readonly BankEntry[];
  /** Why a file is missing from the entries. */
  readonly warnings: readonly string[];
}

export interface Student {
  readonly id: string;
  readonly name?: string;
  readonly email?: string;
}

export interface GenerateOptions {
  /** 1 unless given. */
  readonly count?: number;
  /** In place of `count`: a sheet for each. */
  readonly students?: readonly Student[];
  /** A new one is made unless given. */
  readonly seed?: string;
  readonly exam?: boolean;
  /** Give the sheets of `students` question codes, which lead to their solutions. */
  readonly practice?: boolean;
}

export interface Generated {
  /** The text of `record.json`. Store it: `render` and `grade` need nothing else. */
  readonly record: string;
  readonly sheets: readonly {
    readonly id: string;
    readonly student?: string;
    /** A code for each question; none unless the sheets are for practice. */
    readonly codes: readonly string[];
  }[];
  readonly warnings: readonly string[];
}

export interface RenderOptions {
  /** `html` unless given. */
  readonly format?: 'html' | 'pdf' | 'md' | 'tex' | 'docx';
  readonly paper?: 'a4' | 'letter';
  readonly largePrint?: boolean;
}

export interface Rendered {
  /** By the path that the `generate` command would give each, such as `sheets/K7QF.html`. A PDF or Word file is bytes. */
  readonly files: Readonly<Record<string, string | Uint8Array>>;
  readonly warnings: readonly string[];
}

/** Answers as they were typed, by label. */
export type Answers = Readonly<Record<string, string>>;

export interface Response {
  /** One of these two may be left out. */
  readonly sheet?: string;
  readonly student?: string;
  readonly answers: Answers;
}

export interface AnswerResult {
  readonly label: string;
  readonly given: string;
  readonly expected: string;
  /** Later releases may add verdicts, so allow for others. */
  readonly verdict:
    | 'blank'
    | 'unreadable'
    | 'correct'
    | 'follow-through'
    | 'imprecise'
    | 'method'
    | 'incorrect'
    | 'unmarked'
    | (string & {});
  /** Later releases may add mistake ids. */
  readonly mistake?: string;
  /** For the instructor: why these marks, which stand, may not have been earned. */
  readonly doubt?: string;
  readonly marks: number;
  readonly outOf: number;
  readonly feedback: string;
}

export interface Result {
  readonly marks: number;
  readonly outOf: number;
  readonly answers: readonly AnswerResult[];
}

export interface Graded {
  readonly results: readonly (Result & {
    readonly student: string;
    readonly sheet: string;
    /** `held` while anything could change the total, such as a written answer. */
    readonly status: 'settled' | 'held' | 'absent' | 'excused';
  })[];
  readonly warnings: readonly string[];
}

export interface Solved {
  /** To the places asked for. */
  readonly value: string;
  readonly steps: readonly (
    | { readonly kind: 'line'; readonly text: string; readonly tex: string }
    | {
        readonly kind: 'table';
        readonly caption: string;
        readonly columns: readonly string[];
        readonly rows: readonly (readonly string[])[];
      }
  )[];
}

export interface Validation {
  readonly errors: readonly string[];
  readonly warnings: readonly string[];
}

export interface ExportOptions {
  readonly to: 'moodle' | 'canvas' | 'qti21';
  /** Variants of each problem. */
  readonly count: number;
  /** A new one is made unless given. */
  readonly seed?: string;
}

export interface Exported {
  /** XML for Moodle; a zip file for the others. */
  readonly bytes: Uint8Array;
  /** What was asked for and is not there. */
  readonly warnings: readonly string[];
  /** What the target cannot do. */
  readonly notes: readonly string[];
}
