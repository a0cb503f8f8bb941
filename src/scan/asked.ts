import { type Answer, answersOf, type Question } from '../question/question.js';

/** The label under which a student's own number is read, on a sheet that was issued to nobody. */
export const STUDENT = 'student';

/** What one page of one sheet asks for. */
export interface Asked {
  readonly page: number;
  readonly answers: ReadonlyMap<string, Answer>;
  readonly needsStudent: boolean;
}

/** By `1a`, `2b.1` and so on, in order. */
export function answersByLabel(questions: readonly Question[]): Map<string, Answer> {
  return new Map(
    questions.flatMap((question, index) =>
      answersOf(question).map((answer) => [`${index + 1}${answer.label}`, answer] as const),
    ),
  );
}
