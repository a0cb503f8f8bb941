// What a browser keeps. Format 1 must open in every later release: add optional fields, and change none.

const SAVED_FORMAT = 1;

/** What an answer earned before the student had any help with it. Out of 0 if it does not count. */
export interface Score {
  readonly marks: number;
  readonly outOf: number;
  readonly mistake?: string;
  /** The feedback on that mistake. */
  readonly feedback?: string;
}

/** A student's work on one question. */
export interface Attempt {
  /** When it last changed, in milliseconds since 1970. */
  readonly at: number;
  /** By answer label, as are the next two. */
  readonly typed: Readonly<Record<string, string>>;
  readonly checked: Readonly<Record<string, string>>;
  readonly first: Readonly<Record<string, Score>>;
  /** The parts whose hints, and whose solutions, have been asked for. */
  readonly hints: readonly string[];
  readonly solutions: readonly string[];
  /** The rubric points that the student has awarded themselves: `e.1`. */
  readonly ticks: readonly string[];
}

/** One go at a paper. Its answers are in the attempts at its questions. */
export interface Sitting {
  readonly paper: string;
  readonly codes: readonly string[];
  readonly started: number;
  /** Left out when there is no time limit. */
  readonly deadline?: number;
  /** Once it is handed in: what each question's marked parts earned. */
  readonly result?: readonly Score[];
}

export interface Entries {
  /** Named by question code. */
  readonly question: Attempt;
  readonly paper: Sitting;
}

export const UNTOUCHED: Attempt = {
  at: 0,
  typed: {},
  checked: {},
  first: {},
  hints: [],
  solutions: [],
  ticks: [],
};

type Test = (value: unknown) => boolean;

const isObject = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const text: Test = (value) => typeof value === 'string';
const amount: Test = (value) => typeof value === 'number' && Number.isFinite(value) && value >= 0;
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(test);
const mapOf =
  (test: Test): Test =>
  (value) =>
    isObject(value) && Object.values(value).every(test);
const shaped =
  <T>(fields: Record<keyof T, Test>): Test =>
  (value) =>
    isObject(value) && Object.entries<Test>(fields).every(([name, test]) => test(value[name]));

const score = shaped<Score>({
  marks: amount,
  outOf: amount,
  mistake: optional(text),
  feedback: optional(text),
});

const SHAPES: Readonly<Record<keyof Entries, Test>> = {
  question: shaped<Attempt>({
    at: amount,
    typed: mapOf(text),
    checked: mapOf(text),
    first: mapOf(score),
    hints: listOf(text),
    solutions: listOf(text),
    ticks: listOf(text),
  }),
  paper: shaped<Sitting>({
    paper: text,
    codes: listOf(text),
    started: amount,
    deadline: optional(amount),
    result: optional(listOf(score)),
  }),
};

export function entryText(entry: Attempt | Sitting): string {
  return JSON.stringify({ format: SAVED_FORMAT, ...entry });
}

/** Undefined if the entry is damaged, or in a later format. */
export function parseEntry<Kind extends keyof Entries>(kind: Kind, saved: string): Entries[Kind] | undefined {
  let data: unknown;
  try {
    data = JSON.parse(saved);
  } catch {
    return undefined;
  }
  if (!isObject(data)) return undefined;
  const { format, ...entry } = data;
  return format === SAVED_FORMAT && SHAPES[kind](entry) ? (entry as unknown as Entries[Kind]) : undefined;
}
