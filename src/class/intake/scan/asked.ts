import { askedIn } from '../responses/labels.js';
import type { Answer, Question } from '../../../core/question/question.js';

export interface AskedOnPage {
  readonly page: number;
  readonly answers: ReadonlyMap<string, Answer>;
  readonly needsStudent: boolean;
}

/** By `1a`, `2b.1` and so on, in order. */
export function answersByLabel(questions: readonly Question[]): Map<string, Answer> {
  return new Map(askedIn(questions).map(({ label, answer }) => [label, answer]));
}
