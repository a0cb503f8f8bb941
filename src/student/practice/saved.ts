// What a browser saves. Every format must open in every later release: add optional fields, and change none.
import type { Credits } from '../../core/problem/paper.js';
import { StoredFormat } from '../../core/stored/format.js';
import {
  AMOUNT,
  listOf,
  mapOf,
  object,
  oneOf,
  optional,
  type Schema,
  TEXT,
} from '../../core/stored/schema.js';

/** What an answer earned before the student had any help with it. Out of 0 if it does not count. */
export interface Score {
  readonly marks: number;
  readonly outOf: number;
  readonly mistake?: string;
  /** The feedback on that mistake. */
  readonly feedback?: string;
  /** Set if the answer came after a hint, or if the solution or its steps were opened in place of an answer. */
  readonly help?: 'hint' | 'solution';
}

/** A student's work on one question. */
export interface Attempt {
  /** When it last changed, in milliseconds since 1970. */
  readonly at: number;
  /** When it was last answered. Older work has only `at`. */
  readonly answered?: number;
  /** The path of the page on which it was last typed in. Older work names none. */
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
  /** These three are as they were at the start. An older sitting has none of them. */
  readonly title?: string;
  readonly credits?: Credits;
  readonly page?: string;
  /** How many questions count, if not all do. */
  readonly answerAny?: number;
  readonly started: number;
  /** Left out when there is no time limit. */
  readonly deadline?: number;
  readonly handedIn?: number;
  readonly questions: readonly SittingQuestion[];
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

export const SCORE: Schema<Score> = object<Score>({
  marks: AMOUNT,
  outOf: AMOUNT,
  mistake: optional(TEXT),
  feedback: optional(TEXT),
  help: optional(oneOf('hint', 'solution')),
});

export const ATTEMPT: StoredFormat<Attempt> = new StoredFormat(
  object<Attempt>({
    at: AMOUNT,
    answered: optional(AMOUNT),
    page: optional(TEXT),
    typed: mapOf(TEXT),
    checked: mapOf(TEXT),
    first: mapOf(SCORE),
    hints: listOf(TEXT),
    solutions: listOf(TEXT),
    ticks: listOf(TEXT),
  }),
);

export const SITTING: StoredFormat<Sitting> = new StoredFormat(
  object<Sitting>({
    paper: TEXT,
    title: optional(TEXT),
    credits: optional(object<Credits>({ imprecise: TEXT, followThrough: TEXT, method: optional(TEXT) })),
    page: optional(TEXT),
    answerAny: optional(AMOUNT),
    started: AMOUNT,
    deadline: optional(AMOUNT),
    handedIn: optional(AMOUNT),
    questions: listOf(
      object<SittingQuestion>({ code: TEXT, attempt: ATTEMPT.schema, score: optional(SCORE) }),
    ),
  }),
  2,
);
