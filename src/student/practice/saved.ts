// What a browser keeps. Every format must open in every later release: add optional fields, and change none.
import type { Credits } from '../../core/problem/paper.js';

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
  /** When it was last answered. The first release did not keep this. */
  readonly answered?: number;
  /** The path of the page on which it was last typed in. The first release did not keep this either. */
  readonly page?: string;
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

export interface SittingQuestion {
  readonly code: string;
  readonly attempt: Attempt;
  /** Once it is handed in and marked: what it earned, with blanks as lost and written parts left out. */
  readonly score?: Score;
}

/** One go at a paper, with its own answers. */
export interface Sitting {
  readonly paper: string;
  /** These three are as they were at the start. A sitting begun in format 1 has none of them. */
  readonly title?: string;
  readonly credits?: Credits;
  readonly page?: string;
  readonly started: number;
  /** Left out when there is no time limit. */
  readonly deadline?: number;
  readonly handedIn?: number;
  readonly questions: readonly SittingQuestion[];
}

/** A sitting in format 1, whose answers are in the attempts that have its codes. */
export interface Format1Sitting {
  readonly paper: string;
  readonly codes: readonly string[];
  readonly started: number;
  readonly deadline?: number;
  /** Once it is handed in: each question's score. */
  readonly result?: readonly Score[];
}

/** By the word in their keys. A page of the first release reads only `question` and `paper`. */
export interface Entries {
  /** These two are named by question code. A copy is practice on a question whose entry a `paper` needs. */
  readonly question: Attempt;
  readonly copy: Attempt;
  readonly paper: Format1Sitting;
  readonly sitting: Sitting;
}

const FORMATS: Readonly<Record<keyof Entries, number>> = { question: 1, copy: 1, paper: 1, sitting: 2 };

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

const attempt = shaped<Attempt>({
  at: amount,
  answered: optional(amount),
  page: optional(text),
  typed: mapOf(text),
  checked: mapOf(text),
  first: mapOf(score),
  hints: listOf(text),
  solutions: listOf(text),
  ticks: listOf(text),
});

const SHAPES: Readonly<Record<keyof Entries, Test>> = {
  question: attempt,
  copy: attempt,
  paper: shaped<Format1Sitting>({
    paper: text,
    codes: listOf(text),
    started: amount,
    deadline: optional(amount),
    result: optional(listOf(score)),
  }),
  sitting: shaped<Sitting>({
    paper: text,
    title: optional(text),
    credits: optional(shaped<Credits>({ imprecise: text, followThrough: text })),
    page: optional(text),
    started: amount,
    deadline: optional(amount),
    handedIn: optional(amount),
    questions: listOf(shaped<SittingQuestion>({ code: text, attempt, score: optional(score) })),
  }),
};

export function entryText<Kind extends keyof Entries>(kind: Kind, entry: Entries[Kind]): string {
  return JSON.stringify({ format: FORMATS[kind], ...entry });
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
  return format === FORMATS[kind] && SHAPES[kind](entry) ? (entry as unknown as Entries[Kind]) : undefined;
}
