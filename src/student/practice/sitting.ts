import { totalOf } from '../../core/marking/result.js';
import { sumOf } from '../../core/number/exact.js';
import { isProse } from '../../core/problem/contents.js';
import { checkAnswered, marksOf, sumOfScores, type Task } from './attempt.js';
import type { Attempt, Score, Sitting, SittingQuestion } from './saved.js';

export const sittingName = ({ paper, started }: Sitting): string => `${paper}/${started}`;

export const isHandedIn = (sitting: Sitting): boolean => sitting.handedIn !== undefined;

export const isOverdue = (sitting: Sitting, now: number): boolean =>
  !isHandedIn(sitting) && now >= (sitting.deadline ?? Infinity);

/** Once a student has begun as many questions as count, the others are not theirs to answer. */
export function chosenIn({ questions, answerAny = Infinity }: Sitting): readonly SittingQuestion[] {
  const begun = questions.filter(({ attempt }) => Object.values(attempt.typed).some((text) => text.trim()));
  return begun.length >= answerAny ? begun : questions;
}

/** Written parts are left out, so questions differ in size, and the best are those with the greatest share. */
export function resultOf(sitting: Sitting): Score {
  const { answerAny } = sitting;
  const shareOf = ({ marks, outOf }: Score): number => (outOf > 0 ? marks / outOf : -1);
  const scores = chosenIn(sitting).flatMap(({ score }) => score ?? []);
  return sumOfScores(answerAny ? scores.sort((a, b) => shareOf(b) - shareOf(a)).slice(0, answerAny) : scores);
}

/** What answers earn as a script: blanks are lost, and prose is left out. */
export function scriptScore(task: Task, typed: Attempt['typed']): Score {
  const marked = task.question.parts.filter(({ definition }) => !isProse(definition));
  return {
    marks: totalOf(marksOf(task, typed)).valueOf(),
    outOf: sumOf(marked.map((part) => part.marks)).valueOf(),
  };
}

/**
 * Fixes the answers, and marks each question that has no score yet. One that this page cannot set has no task, and
 * waits for a page that can.
 */
export function handedIn(
  sitting: Sitting,
  now: number,
  taskFor: (code: string) => Task | undefined,
): Sitting {
  const mark = (sat: SittingQuestion): SittingQuestion => {
    const task = sat.score ? undefined : taskFor(sat.code);
    if (!task) return sat;
    const attempt = checkAnswered(task, { ...sat.attempt, checked: {}, first: {} });
    return { code: sat.code, attempt, score: scriptScore(task, attempt.typed) };
  };
  return {
    ...sitting,
    handedIn: sitting.handedIn ?? Math.min(now, sitting.deadline ?? Infinity),
    questions: sitting.questions.map(mark),
  };
}

/** Changes the work on one question. Once time is up, only its hints, solutions and rubric ticks can change. */
export function withChange(
  sitting: Sitting,
  index: number,
  change: (attempt: Attempt) => Attempt,
  now: number,
): Sitting {
  const isFixed = isHandedIn(sitting) || isOverdue(sitting, now);
  const changeOne = (sat: SittingQuestion): SittingQuestion => {
    const { typed, hints, solutions, ticks } = change(sat.attempt);
    return {
      ...sat,
      attempt: { ...sat.attempt, ...(isFixed ? { hints, solutions, ticks } : { typed, at: now }) },
    };
  };
  return { ...sitting, questions: sitting.questions.map((sat, at) => (at === index ? changeOne(sat) : sat)) };
}
