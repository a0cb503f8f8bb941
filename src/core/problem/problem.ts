import type { Formula } from '../formula/syntax.js';
import type { Axis, Conventions } from './conventions.js';
import type { Fault, Snippet, SourceFile } from './source.js';
import type { Template } from './template.js';

// A checked problem is plain data, with numbers as text, so that it can travel to the practice page as JSON.

export interface Expression extends Snippet {
  readonly formula: Formula;
}

export interface Variable extends Expression {
  readonly name: string;
  /** Whether its formula draws at random. Such a variable is a datum of the question, and is recorded. */
  readonly drawn: boolean;
  /** What a solution calls it, in place of its name: words or `$TeX$`. If empty, only its number is printed. */
  readonly label?: string;
}

export type Scenario = Readonly<Record<string, { readonly kind: 'number' | 'text'; readonly text: string }>>;

export type NumberForm = 'decimal' | 'percent' | 'count' | 'fraction';

interface MistakeDefinition {
  readonly id: string;
  readonly answer: Expression;
  readonly feedback: Template;
  readonly credit?: string;
}

export interface NumberDefinition {
  readonly answer: Expression;
  readonly form: NumberForm;
  /** Whether a fraction must be cancelled down. */
  readonly lowestTerms?: boolean;
  readonly decimals: number;
  /** Significant figures, which are then asked for in place of `decimals`. */
  readonly figures?: number;
  /** Whether a course's `decimals` replace these. Left out, they do for a proportion. */
  readonly places?: 'own' | 'course';
  readonly tolerance?: { readonly kind: 'absolute' | 'relative'; readonly size: string };
  readonly unit?: string;
  readonly mistakes: readonly MistakeDefinition[];
  readonly accept?: Expression;
}

export type CellDefinition =
  { readonly kind: 'shown'; readonly text: Template } | ({ readonly kind: 'asked' } & NumberDefinition);

export interface OptionDefinition {
  readonly text: Template;
  readonly correct?: Expression;
  /** Why it is wrong; or why it is right, if it always is. */
  readonly feedback?: Template;
  /** Why it is right, in the variants where it is. */
  readonly ifRight?: Template;
}

interface PartBase {
  /** a, b, c... */
  readonly label: string;
  /** Where the part begins in the file. */
  readonly start: number;
  readonly prompt: Template;
  readonly marks: string;
  readonly hint?: Template;
  /** The solution has the idea, then the working, which this one replaces, then what the result means. */
  readonly method?: Template;
  readonly working?: Template;
  readonly explain?: Template;
}

interface NumberPartDefinition extends PartBase, NumberDefinition {
  readonly type: 'number';
}

export interface TablePartDefinition extends PartBase {
  readonly type: 'table';
  readonly columns: readonly Template[];
  readonly rows: readonly (readonly CellDefinition[])[];
}

export interface MatrixPartDefinition extends PartBase {
  readonly type: 'matrix';
  readonly answer: Expression;
  readonly rows: Axis;
  /** Positive first. A class with no name here gets a default one. */
  readonly classes: readonly Template[];
  /** For a matrix of proportions. */
  readonly decimals: number;
}

export interface ChoicePartDefinition extends PartBase {
  readonly type: 'choice';
  readonly options: readonly OptionDefinition[];
  readonly select: 'one' | 'many';
  readonly shuffle: boolean;
}

export interface WrittenPartDefinition extends PartBase {
  readonly type: 'written';
  readonly model?: Template;
  readonly rubric: readonly Template[];
  /** Set for `type: curve`, which is a written part wherever it is printed, and is marked by rule once it is typed. */
  readonly curve?: { readonly points: Expression; readonly diagonal: boolean };
}

export type PartDefinition =
  | NumberPartDefinition
  | TablePartDefinition
  | MatrixPartDefinition
  | ChoicePartDefinition
  | WrittenPartDefinition;

export interface Example {
  readonly start: number;
  /** Counted from 0. */
  readonly scenario: number;
  readonly given: Readonly<Record<string, Expression>>;
  /** By part: one answer as typed, or a list for the cells of a table or the options of a choice. */
  readonly expect: Readonly<Record<string, readonly Snippet[]>>;
}

export interface PictureFile {
  /** Made from its contents, for wherever it is written as a file. */
  readonly name: string;
  readonly type: 'image/png' | 'image/jpeg';
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  /** Base 64. */
  readonly data: string;
}

/** By the path that a problem's texts give. */
export type Pictures = Readonly<Record<string, PictureFile>>;

export interface Problem {
  readonly kind: 'problem';
  readonly id: string;
  readonly file: SourceFile;
  readonly title: string;
  readonly topics: readonly string[];
  readonly difficulty?: number;
  readonly minutes?: number;
  readonly scenarios: readonly Scenario[];
  readonly variables: readonly Variable[];
  readonly require: readonly Expression[];
  readonly stem?: Template;
  readonly parts: readonly PartDefinition[];
  readonly examples: readonly Example[];
  readonly pictures?: Pictures;
  /** Why any others that its texts name cannot be shown. */
  readonly pictureFaults?: readonly Fault[];
  /** The conventions that it does not follow, because its own are the point of it. */
  readonly keeps: readonly string[];
  /** Of a bundled problem: the id that all its revisions share. `id` names one of them, as codes and records do. */
  readonly bundledAs?: string;
  /** Set if a paper keeps only some of its parts, or marks them anew: `abd4`, as its `id` then ends. */
  readonly cut?: string;
  /** The id of its successor. It then still opens, for the codes and papers that name it, but is in no list. */
  readonly replacedBy?: string;
  /** Those of the course that it is set in. */
  readonly conventions?: Conventions;
  /** Why it asks for its own places rather than the course's, as a warning. */
  readonly whyOwnPlaces?: string;
}
