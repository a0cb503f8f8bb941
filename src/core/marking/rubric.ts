import { type Exact, parseDecimal, sumOf, ZERO } from '../number/exact.js';
import { plainText } from '../question/plain-text.js';
import type { Part, Question } from '../question/question.js';

const STATED = /\((\d+(?:\.\d+)?) marks?\)\W*$/i;

/** What each point of a rubric earns: as it says, if each ends like "(2 marks)" and they add up; or else an equal share. */
export function pointWorths({ definition, marks }: Part, question: Question): Exact[] {
  if (definition.type !== 'written') return [];
  const { rubric } = definition;
  const stated = rubric.map(
    (point) => parseDecimal(STATED.exec(plainText(point, question))?.[1] ?? '') ?? ZERO,
  );
  const addsUp = stated.every((each) => each.gt(0)) && sumOf(stated).equals(marks);
  return addsUp ? stated : rubric.map(() => marks.div(rubric.length));
}
