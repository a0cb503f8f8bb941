import { StoredFormat } from '../../core/stored/format.js';
import {
  either,
  listOf,
  NUMBER,
  object,
  oneOf,
  optional,
  type Schema,
  TEXT,
  matching,
} from '../../core/stored/schema.js';

/** In place of a student's id: everyone who has a script. */
export const EVERYONE = '*';

interface OfStudent {
  readonly student: string;
}

/** `label` is an answer, a whole table or a whole question. */
interface OfAnswer extends OfStudent {
  readonly label: string;
}

interface Note {
  /** Shown to the student. */
  readonly note: string;
}

export interface GivenMark extends Note {
  /** A decimal, or `full`. */
  readonly marks: string;
  /** What the answer was. Left out for everyone's, and for a student of whom nothing had been received. */
  readonly saw?: string;
}

interface TypedAnswer {
  readonly text: string;
  readonly sheet: string;
  /** What had been received for that answer. */
  readonly saw: string;
}

export interface SaidTime {
  readonly time: string;
  /** The ids of the submissions that the script was made of. */
  readonly saw: readonly string[];
}

export interface CheckedReading {
  readonly text: string;
  /** The id of the page that was looked at, if it had been scanned. */
  readonly page?: string;
}

export interface Ownership {
  /** Left out if the sheet says whose it is. */
  readonly student?: string;
  /** To mark it against. */
  readonly sheet: string;
  /** Its answers could not be read and were typed in, so only its time and its sender are used. */
  readonly isTyped?: true;
}

/** A file, or a folder of them, of which `received/` has a copy. */
export interface Receipt {
  /** Where the original lay, as seen from the class folder, if that was known. */
  readonly source?: string;
  /** Of a file in the class folder, so that an edit is noticed after it has been withdrawn. */
  readonly digest?: string;
  /** When this version came. */
  readonly time: string;
  /** Its place in the order of reading, which a new version keeps. */
  readonly rank: number;
  /** Each as `HEADING=1a`. */
  readonly columns: readonly string[];
  /** Of an earlier version: the ids of the submissions that still count. */
  readonly only?: readonly string[];
}

/** As they were typed, with the zone that they are in. */
interface Deadline {
  readonly due?: string;
  readonly latePenalty?: string;
  readonly zone: string;
}

interface OfId {
  readonly id: string;
}

/** What an id stood for, for the history. */
interface About extends OfId {
  readonly about: string;
  readonly students: readonly string[];
}

/** A `value` of null takes back all that has been decided of the subject. */
type Of<Kind, Subject, Value> = { readonly kind: Kind; readonly value: Value | null } & Subject;

/** What a person decided. */
export type Decision =
  | Of<'mark', OfAnswer, GivenMark>
  | Of<'void', OfAnswer, Note>
  /** A change to a total, such as `-10%`. Those with different ids add up. */
  | Of<'adjust', OfStudent & OfId, Note & { readonly amount: string }>
  | Of<'excuse', OfStudent, Note>
  | Of<'answer', OfAnswer, TypedAnswer>
  /** When they handed in. */
  | Of<'time', OfStudent, SaidTime>
  /** `id` is a sheet's. */
  | Of<'reading', OfId & { readonly label: string }, CheckedReading>
  /** `id` is that of a row, an upload or a scanned page. */
  | Of<'owner', About, Ownership | 'nobody'>
  /** `id` is an issue's, which is left as it stands. */
  | Of<'accept', About, true>
  /** Where no sender can be checked, the ids in the files are believed. */
  | Of<'ids', unknown, true>
  | Of<'deadline', unknown, Deadline>
  /** `id` is a problem's. Without its corrected `source`, the correction is known of but lost. */
  | Of<'key', OfId, { readonly source?: string }>
  /** `id` is a name in `received/`. */
  | Of<'file', OfId, Receipt>
  /** Those steps count as if they had never been taken. */
  | { readonly kind: 'undo'; readonly steps: readonly number[] };

/** Where some decisions came from. */
export interface Origin {
  /** `studio`, `command line`, or the path of a file that they were read from. */
  readonly via: string;
  /** A colleague's name; left out for the instructor. */
  readonly by?: string;
  /** Stands for the row of that file, so that its going is noticed. */
  readonly row?: string;
}

/** Decisions that are made together, and undone together. */
export interface Step extends Origin {
  readonly decisions: readonly Decision[];
}

interface Stamp extends Origin {
  readonly step: number;
  readonly at: string;
}

/** A line of the log. */
export type Line = Decision & Stamp;

const orNull = <T>({ json }: Schema<T>): Schema<T | null> => ({ json: { anyOf: [json, { type: 'null' }] } });

type OfKind<Kind> = Extract<Decision, { readonly kind: Kind }>;
type Fields<T> = { readonly [Key in Exclude<keyof T, 'kind'>]-?: Schema<T[Key]> };

const [student, label, id] = [TEXT, TEXT, TEXT];
const NOTE = orNull(object<Note>({ note: TEXT }));
const ABOUT = { id, about: TEXT, students: listOf(TEXT) };

const KINDS: { readonly [Kind in Decision['kind']]: Fields<OfKind<Kind>> } = {
  mark: {
    student,
    label,
    value: orNull(
      object<GivenMark>({ marks: matching(/^(full|\d*\.?\d+)$/), note: TEXT, saw: optional(TEXT) }),
    ),
  },
  void: { student, label, value: NOTE },
  adjust: { student, id, value: orNull(object({ amount: TEXT, note: TEXT })) },
  excuse: { student, value: NOTE },
  answer: { student, label, value: orNull(object<TypedAnswer>({ text: TEXT, sheet: TEXT, saw: TEXT })) },
  time: { student, value: orNull(object<SaidTime>({ time: TEXT, saw: listOf(TEXT) })) },
  reading: { id, label, value: orNull(object<CheckedReading>({ text: TEXT, page: optional(TEXT) })) },
  owner: {
    ...ABOUT,
    value: orNull(
      either(
        object<Ownership>({ student: optional(TEXT), sheet: TEXT, isTyped: optional(oneOf(true)) }),
        oneOf('nobody'),
      ),
    ),
  },
  accept: { ...ABOUT, value: orNull(oneOf(true)) },
  ids: { value: orNull(oneOf(true)) },
  deadline: {
    value: orNull(object<Deadline>({ due: optional(TEXT), latePenalty: optional(TEXT), zone: TEXT })),
  },
  key: { id, value: orNull(object<{ readonly source?: string }>({ source: optional(TEXT) })) },
  file: {
    // A folder may have come from someone else, and a name must not reach outside it.
    id: matching(/^[^./\\][^/\\]*$/),
    value: orNull(
      object<Receipt>({
        source: optional(TEXT),
        digest: optional(TEXT),
        time: TEXT,
        rank: NUMBER,
        columns: listOf(TEXT),
        only: optional(listOf(TEXT)),
      }),
    ),
  },
  undo: { steps: listOf(NUMBER) },
};

export const LINE: StoredFormat<Line> = new StoredFormat<Line>({
  json: {
    ...object<Stamp>({ step: NUMBER, at: TEXT, via: TEXT, by: optional(TEXT), row: optional(TEXT) }).json,
    anyOf: Object.entries(KINDS).map(
      ([kind, fields]) => object<object>({ kind: oneOf(kind), ...fields }).json,
    ),
  },
});
