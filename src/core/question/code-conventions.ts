import { numbersOf } from '../problem/contents.js';
import { type Conventions, MOST_DECIMALS } from '../problem/conventions.js';
import type { Problem } from '../problem/problem.js';
import { isTurnedBy } from '../problem/with-conventions.js';
import type { Part, Question } from './question.js';

// Two conventions decide what goes in each answer box: the rows of a matrix, and the places. A question code holds
// them as one number, its layout: the index of the rows in ROWS, plus 3 for each place. So `rows: predicted` with
// `decimals: 2` is 2 + 3 × 2 = 8. A convention that changes nothing in the question counts as 0.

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
  const rowsIndex = rows && isTurnedBy(problem, rows) ? ROWS.indexOf(rows) : 0;
  return rowsIndex + ROWS.length * (decimals && parts.some(hasOtherPlaces) ? decimals : 0);
}

/** The problem with the cells and places of a layout, whatever course it is now set in. Its words stay. */
export function inLayout(problem: Problem, layout: number): Problem {
  const today: Conventions = problem.conventions ?? {};
  const rowsThatChangeNothing = today.rows && isTurnedBy(problem, today.rows) ? undefined : today.rows;
  const rows = ROWS[layout % ROWS.length] ?? rowsThatChangeNothing;
  const decimals = Math.floor(layout / ROWS.length) || undefined;
  if (rows === today.rows && decimals === today.decimals) return problem;
  return { ...problem, conventions: { ...today, rows, decimals } };
}
