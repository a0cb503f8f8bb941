import type { Scope } from '../formula/value.js';
import type { Exact } from '../number/exact.js';
import type { NumberForm, OptionDefinition, PartDefinition, Problem } from '../problem/problem.js';
import type { Band } from '../tolerance/band.js';
import type { Precision } from '../tolerance/precision.js';
import type { Working } from '../working/working.js';

/** Everything that was drawn for one question: with the problem, enough to build it again. */
export interface Draws {
  readonly variant: number;
  /** Counted from 0. */
  readonly scenario?: number;
  /** Each random variable's value, written as a formula. */
  readonly values: Readonly<Record<string, string>>;
  /** For each shuffled choice, by part: the options' places in the file, in the order printed. */
  readonly orders?: Readonly<Record<string, readonly number[]>>;
}

interface AnswerBase {
  /** `a`, or `a.1` for a cell. */
  readonly label: string;
  readonly marks: Exact;
}

export interface AnswerMistake {
  readonly id: string;
  readonly working: Working;
  readonly value: Exact;
  /** Plain text. */
  readonly feedback: () => string;
  readonly credit?: Exact;
}

export interface NumberAnswer extends AnswerBase {
  readonly kind: 'number';
  readonly working: Working;
  /** A percentage is held as its proportion. */
  readonly value: Exact;
  readonly form: NumberForm;
  readonly lowestTerms?: boolean;
  /** As the sheet asks: 1 for a percentage to one decimal. With significant figures, those that the key has. */
  readonly decimals: number;
  readonly figures?: number;
  readonly precision: Precision;
  readonly unit?: string;
  readonly band: () => Band;
  /** The same as the band's, and found sooner. */
  readonly coversReach: () => boolean;
  readonly mistakes: () => readonly AnswerMistake[];
  /** Where many answers are right: whether this one is, as a truth. It replaces the band. */
  readonly accept?: (response: Exact) => Working;
}

export interface Option {
  readonly letter: string;
  readonly definition: OptionDefinition;
  readonly truth: Working;
}

export interface ChoiceAnswer extends AnswerBase {
  readonly kind: 'choice';
  readonly select: 'one' | 'many';
  /** In the order printed. */
  readonly options: readonly Option[];
}

export type Point<Value> = readonly [x: Value, y: Value];

export interface Curve {
  /** In the order that they are joined. */
  readonly points: readonly Point<Working>[];
  /** Whether the line from (0, 0) to (1, 1) is asked for too. */
  readonly diagonal: boolean;
}

export interface WrittenAnswer extends AnswerBase {
  readonly kind: 'written';
  readonly curve?: Curve;
}

/** One thing that a student writes down. */
export type Answer = NumberAnswer | ChoiceAnswer | WrittenAnswer;

export interface Part {
  readonly definition: PartDefinition;
  readonly marks: Exact;
  /** One, or a table's asked cells in reading order. */
  readonly answers: readonly Answer[];
}

/** A problem with its numbers drawn. It holds no text until a document is made of it. */
export interface Question {
  readonly problem: Problem;
  readonly draws: Draws;
  readonly scope: Scope;
  readonly parts: readonly Part[];
}

export function answersOf(question: Question): Answer[] {
  return question.parts.flatMap((part) => part.answers);
}
