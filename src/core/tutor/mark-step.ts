import { markQuestion } from '../marking/mark-question.js';
import type { Mark } from '../marking/mark.js';
import { keyOf } from '../question/key.js';
import type { NumberAnswer } from '../question/question.js';
import type { Lesson } from './lesson.js';

/** An answer, and what was typed for it. */
export type Entry = readonly [answer: NumberAnswer, typed: string];

/** The grader's mark for an entry, in a question whose earlier parts are the entries `before` it. */
export function markAfter({ question, part }: Lesson, before: readonly Entry[], entry: Entry): Mark {
  const entries = [...before, entry];
  // Two steps may share a name, so the grader knows each as a numbered cell of the part.
  const cell = `${part.definition.label}.`;
  const entryAt = (label: string): Entry | undefined => entries[Number(label.slice(cell.length))];
  const parts = entries.map(([answer], index) => ({
    ...part,
    marks: answer.marks,
    answers: [{ ...answer, label: cell + index }],
  }));
  const mark = markQuestion({ ...question, parts }, (label) => entryAt(label)?.[1]).at(-1);
  if (!mark) throw new Error('the grader marks every answer');
  const feedback = mark.feedback.replace(
    /\(([a-z]\.\d+)\)/g,
    (whole, label: string) => entryAt(label)?.[0].label ?? whole,
  );
  return { ...mark, label: entry[0].label, feedback };
}

/** A mark for each box of a step. Earlier steps count as answered, so work from their rounded values is right. */
export function markStep(
  lesson: Lesson,
  index: number,
  typed: (label: string) => string | undefined,
): Mark[] {
  const before = lesson.steps
    .slice(0, index)
    .flatMap(({ boxes }) => boxes.map(({ answer }): Entry => [answer, keyOf(answer)]));
  return (lesson.steps[index]?.boxes ?? []).map(({ answer }) =>
    markAfter(lesson, before, [answer, typed(answer.label) ?? '']),
  );
}

export const isRight = ({ verdict }: Mark): boolean => verdict === 'correct';

/** Whether a number was given that is not right. A blank is not wrong, and nor is what cannot be read. */
export const isWrong = (mark: Mark): boolean =>
  !isRight(mark) && !['blank', 'unreadable', 'unmarked'].includes(mark.verdict);
