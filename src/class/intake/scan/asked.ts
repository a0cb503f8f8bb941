import { askedIn } from '../responses/labels.js';
import type { Answer, Question } from '../../../core/question/question.js';
import type { Sheet } from '../../../paper/sheets/record.js';

/** All that the reader is told of a sheet, which leaves out its key. */
export interface Asked {
  /** By label. Only a choice has letters. */
  readonly answers: ReadonlyMap<
    string,
    { readonly kind: Answer['kind']; readonly letters: readonly string[] }
  >;
  readonly needsStudent: boolean;
}

/** By `1a`, `2b.1` and so on, in order. */
export function answersByLabel(questions: readonly Question[]): Map<string, Answer> {
  return new Map(askedIn(questions).map(({ label, answer }) => [label, answer]));
}

export const lettersOf = (answer: Answer): string[] =>
  answer.kind === 'choice' ? answer.options.map(({ letter }) => letter) : [];

export function askedOn(sheet: Sheet, questions: readonly Question[]): Asked {
  const answers = askedIn(questions).map(
    ({ label, answer }) => [label, { kind: answer.kind, letters: lettersOf(answer) }] as const,
  );
  return { answers: new Map(answers), needsStudent: !sheet.student };
}
