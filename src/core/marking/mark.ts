import type { Exact } from '../number/exact.js';
import type { Answer } from '../question/question.js';

export type Verdict =
  'blank' | 'unreadable' | 'correct' | 'follow-through' | 'imprecise' | 'method' | 'incorrect' | 'unmarked';

/** What a student's pages call each verdict. */
export const VERDICT_WORDS: Readonly<Record<Verdict, string>> = {
  correct: 'Correct',
  'follow-through': 'Follow-through',
  imprecise: 'Imprecise',
  method: 'Right method',
  incorrect: 'Incorrect',
  blank: 'No answer',
  unreadable: 'Could not be read',
  unmarked: 'Not yet marked',
};

export interface Judgement {
  readonly verdict: Verdict;
  /** Set if the feedback does not itself say that the answer is right or wrong. */
  readonly needsVerdict?: boolean;
  /** Plain text, which never gives away the key. */
  readonly feedback: string;
  /** The id of the named mistake that the answer fits. */
  readonly mistake?: string;
  /** The share of the marks that the author gave that mistake, or that part of a curve earns. */
  readonly credit?: Exact;
  /** How the typed answer was read. */
  readonly read?: string;
  /** If its marks follow from wrong answers: the labels of those where the error began. */
  readonly origins?: readonly string[];
}

export interface NumberJudgement extends Judgement {
  /** The meaning that was marked. */
  readonly value?: Exact;
}

export interface Judged {
  readonly answer: Answer;
  readonly judgement: NumberJudgement;
}

export interface Mark extends Omit<Judgement, 'credit' | 'origins' | 'needsVerdict'> {
  /** Set if the feedback opens by repeating the verdict: the rest of it, for a page that shows the verdict. */
  readonly remark?: string;
  /** `a` or `a.1`; on a sheet, `1a` or `1a.1`. */
  readonly label: string;
  readonly given: string;
  readonly expected: string;
  readonly marks: Exact;
  readonly outOf: Exact;
  /** For the instructor: why these marks, which stand, may not have been earned. */
  readonly doubt?: string;
}
