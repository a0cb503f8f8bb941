import { numbersOf } from '../problem/contents.js';
import { type Conventions, MOST_DECIMALS } from '../problem/conventions.js';
import type { Problem } from '../problem/problem.js';
import { isTurnedBy } from '../problem/with-conventions.js';
import type { Part, Question } from './question.js';

// A code holds the conventions that decide what goes in each box, as one number. It is 0 if they change nothing.

const ROWS = [undefined, 'actual', 'predicted'] as const;
export const LAYOUTS: number = ROWS.length * (MOST_DECIMALS + 1);

function hasOtherPlaces({ definition, answers }: Part): boolean {
  return answers.some((answer, index) => {
    if (answer.kind !== 'number' || answer.form !== 'decimal' || answer.precision.figures) return false;
    const own = definition.type === 'matrix' ? definition : numbersOf(definition)[index];
    return answer.decimals !== own?.decimals;
  });
}

export function layoutOf({ problem, parts }: Question): number {
  const { rows, decimals } = problem.conventions ?? {};
  const turn = rows && isTurnedBy(problem, rows) ? ROWS.indexOf(rows) : 0;
  return turn + ROWS.length * (decimals && parts.some(hasOtherPlaces) ? decimals : 0);
}

/** The problem with the cells and places of a layout, whatever course it is now set in. Its words stay. */
export function inLayout(problem: Problem, layout: number): Problem {
  const today: Conventions = problem.conventions ?? {};
  const rows =
    ROWS[layout % ROWS.length] ?? (today.rows && isTurnedBy(problem, today.rows) ? undefined : today.rows);
  const decimals = Math.floor(layout / ROWS.length) || undefined;
  if (rows === today.rows && decimals === today.decimals) return problem;
  return { ...problem, conventions: { ...today, rows, decimals } };
}
