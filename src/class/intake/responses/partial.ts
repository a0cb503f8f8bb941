import { isWithin } from './labels.js';
import { isLeftBlank } from './spread.js';
import type { Submission } from './submission.js';
import { isSurelyEarlier } from './timestamp.js';

// Submissions that hold only some of a student's answers.

const overlaps = (label: string, others: readonly string[]): boolean =>
  others.some((other) => isWithin(label, other) || isWithin(other, label));

export const answeredIn = ({ answers }: Submission): string[] =>
  answers.flatMap(([label, given]) => (isLeftBlank(given) ? [] : label));

/** Rows of tables with no answer in common, such as a form for each question, are not two attempts. */
export function askDifferentThings({ askedLabels: a }: Submission, { askedLabels: b }: Submission): boolean {
  return a !== undefined && b !== undefined && !a.some((label) => overlaps(label, b));
}

/** The answers of both, with the place and time of the later, so that the script is late if either is. */
export function asOneScript(a: Submission, b: Submission): Submission {
  const isFirstLater = b.time === undefined ? a.time !== undefined : isSurelyEarlier(b.time, a.time);
  return { ...(isFirstLater ? a : b), answers: [...a.answers, ...b.answers] };
}

/** The labels that `passedOver` answers, and none of those that `count` does. */
export function answeredOnlyIn(passedOver: Submission, count: readonly Submission[]): string[] {
  const answered = count.flatMap(answeredIn);
  return answeredIn(passedOver).filter((label) => !overlaps(label, answered));
}
