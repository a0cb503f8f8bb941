import type { Exact } from '../number/exact.js';

/** One thing written two ways: for the terminal, and for the page. */
export interface Label {
  readonly text: string;
  readonly tex: string;
}

/** What a step is called. Unless an `id` is given, the text serves as one. */
export interface StepName extends Label {
  readonly id?: string;
  readonly subscript?: string;
}

/** The values that a quantity can possibly take. */
export interface Range {
  readonly low?: Exact;
  readonly high?: Exact;
  readonly whole?: boolean;
}

export interface Mistake {
  readonly id: string;
  readonly working: Working;
  /** A sentence that tells the student what they did, and what to do instead. */
  readonly feedback: string;
  /** Along a whole table of small counts it is bound to give the right answer somewhere, so there it may. */
  readonly mayCoincide?: boolean;
}

/** Sorting or counting, shown in the solution above the line that uses it. A string is plain text. */
export interface WorkingTable {
  readonly caption: string;
  readonly columns: readonly (string | Label)[];
  readonly rows: readonly (readonly (string | Working)[])[];
}

export type OperatorName =
  | 'add'
  | 'subtract'
  | 'multiply'
  | 'divide'
  | 'power'
  | 'negate'
  | 'sqrt'
  | 'log2'
  | 'abs'
  | 'min'
  | 'max'
  | 'round'
  | 'floor'
  | 'ceil'
  | 'function'
  | 'if'
  | 'lookup';

export interface Operator {
  readonly name: OperatorName;
  /** Tells one lookup, or one function, from another. */
  readonly key?: string;
  /** How a function is written, given its operands. */
  readonly written?: (...operands: readonly Label[]) => Label;
  /** A sum of counts that the student may have been given, rather than have added up. */
  readonly total?: boolean;
  readonly apply: (operands: readonly Working[]) => Outcome;
}

export interface Outcome {
  /** Undefined after a division by zero or the like. A truth is 1 or 0. */
  readonly value: Exact | undefined;
  /** False once a root or logarithm has been carried to many places rather than exactly. */
  readonly exact: boolean;
}

/** How a value was picked from a list, as by an index or a filter. */
export interface Picking {
  /** The workings that decided it. */
  readonly by: readonly Working[];
  /** What is picked when those are redone. */
  readonly again: (by: readonly Working[]) => Working;
}

interface Node extends Outcome {
  /** Only follow-through looks at this: to all else, a picked item is simply that item. */
  readonly picking?: () => Picking;
  /** The longest chain of operations below. */
  readonly depth: number;
}

/** A constant of a formula. Never replaced by a student's answer. */
export interface Literal extends Node {
  readonly kind: 'literal';
}

/** A datum of the question. Two are the same quantity when their keys match. */
export interface Given extends Node {
  readonly kind: 'given';
  readonly key: string;
  /** How far the student's unrounded value may lie from this, their rounded answer. */
  readonly spread?: Exact;
  /** Where `quantityOf` remembers its result. */
  quantity?: number;
}

export interface Operation extends Node {
  readonly kind: 'operation';
  readonly operator: Operator;
  readonly operands: readonly Working[];
  /** How many it takes to write out, with a step as one. */
  readonly terms: number;
  /** For a function, such as ln, that has usual mistakes but is not a step. */
  readonly mistakes?: () => readonly Mistake[];
  /** Where `quantityOf` remembers its result. */
  quantity?: number;
}

export interface StepOptions {
  readonly range?: Range;
  /** Other ways that students reach the same value. A route must not contain its own step. */
  readonly routes?: () => readonly Working[];
  readonly mistakes?: () => readonly Mistake[];
  /** Printed in place of the formula read off the body, where that would be long: a sum over ranks. */
  readonly formula?: Label;
  readonly table?: () => WorkingTable;
}

/** A named quantity: one line of the worked solution. */
export interface Step extends Node, StepOptions {
  readonly kind: 'step';
  /** Which quantity it is, such as `recall` or `TP`, however a course words it. Code asks this, never the label. */
  readonly id: string;
  /** The class, rank or threshold that tells it from others with the same id. */
  readonly subscript: string | undefined;
  /** Only for printing. */
  readonly label: Label;
  /** The group, model or query that it was read from, where the author has named one. Only for printing. */
  readonly owner?: Label;
  readonly body: Working;
  /** The body, then the other routes. */
  readonly routes?: () => readonly Working[];
}

export type Working = Literal | Given | Operation | Step;
