import type { Conventions } from './conventions.js';
import type { Cut } from './cut-id.js';
import type { Snippet, SourceFile } from './source.js';

/** The share of a part's marks that each of these verdicts earns, as a decimal. */
export interface Credits {
  readonly imprecise: string;
  readonly followThrough: string;
  /** `METHOD_CREDIT`, unless the paper says. */
  readonly method?: string;
}

export const METHOD_CREDIT = '0.5';
export const USUAL_CREDITS: Credits = { imprecise: '0.5', followThrough: '1' };

/** What is printed at the head of every sheet, and how it is marked. */
export interface Heading {
  readonly title: string;
  readonly course?: string;
  readonly minutes?: number;
  /** Markdown. */
  readonly instructions?: string;
  readonly credits: Credits;
  /** How many questions count: each student's best. Left out, all do. */
  readonly answerAny?: number;
  readonly conventions?: Conventions;
}

/** `pick` of the problems named, or of those that have any of the `topics`. A plain id is one from one. */
export interface ProblemPick {
  readonly pick: number;
  readonly from: readonly Snippet[];
  readonly topics?: readonly string[];
  readonly cut?: Cut;
  /** Where it begins in the file. */
  readonly start: number;
}

export interface Paper extends Heading {
  readonly kind: 'paper';
  readonly id: string;
  readonly file: SourceFile;
  readonly questions: readonly ProblemPick[];
}
