import { turnsOnChance } from '../formula/check.js';
import { type Budget, freshBudget } from '../formula/evaluate.js';
import { memo } from '../memo.js';
import { WAIVER_PASSES, WAIVER_TRIALS } from '../policy.js';
import type { Problem } from '../problem/problem.js';
import { type Fault, FileError } from '../problem/source.js';
import { drawQuestion } from '../question/build.js';
import type { Question } from '../question/question.js';
import { unfairness } from './fairness.js';

/** A variant's question, or the fault that makes it invalid. A fault that no draw could avoid is thrown. */
export function tryVariant(problem: Problem, variant: number, budget?: Budget): Question | Fault {
  try {
    return drawQuestion(problem, variant, budget);
  } catch (error) {
    const fault = error instanceof FileError && error.dependsOnDraw ? error.faults[0] : undefined;
    if (fault) return fault;
    throw error;
  }
}

export function hasDraws(problem: Problem): boolean {
  const shuffles = problem.parts.some((part) => part.type === 'choice' && part.shuffle);
  return (
    shuffles ||
    problem.scenarios.length > 1 ||
    problem.variables.some(({ formula }) => turnsOnChance(formula))
  );
}

const MOST_DRAWS = 3000;
const LEAST_DRAWS = 10;
/** About the most terms that one search evaluates, so that a heavy problem is refused quickly too. */
const SEARCH_TERMS = 2_000_000;

function findSearchLimit(problem: Problem): number {
  if (!hasDraws(problem)) return 1;
  const budget = freshBudget();
  tryVariant(problem, 0, budget);
  const spent = freshBudget().left - budget.left;
  return Math.max(LEAST_DRAWS, Math.min(MOST_DRAWS, Math.floor(SEARCH_TERMS / spent)));
}

/** The most variants that one search looks at. */
export const searchLimit: (problem: Problem) => number = memo(findSearchLimit);

function findWaived(problem: Problem): ReadonlySet<string> {
  const failures = new Map<string, number>();
  const limit = searchLimit(problem);
  let valid = 0;
  for (let variant = 0; variant < limit && valid < WAIVER_TRIALS; variant++) {
    const question = tryVariant(problem, variant);
    if (!('problem' in question)) continue;
    valid++;
    for (const condition of new Set(unfairness(question)))
      failures.set(condition, (failures.get(condition) ?? 0) + 1);
    if (valid - Math.max(0, ...failures.values()) >= WAIVER_PASSES) return new Set();
  }
  const waived = [...failures].filter(([, count]) => (valid - count) * WAIVER_TRIALS < valid * WAIVER_PASSES);
  return new Set(waived.map(([condition]) => condition));
}

/** The fairness conditions that this problem can hardly ever meet, judged on its first valid variants. */
export const waivedConditions: (problem: Problem) => ReadonlySet<string> = memo(findWaived);

/** A fairness condition that keeps a question off a sheet, if there is one. */
export function objectionTo(question: Question): string | undefined {
  for (const condition of unfairness(question)) {
    if (!waivedConditions(question.problem).has(condition)) return condition;
  }
  return undefined;
}
