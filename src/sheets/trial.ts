import type { Problem } from '../problem/problem.js';
import { type Fault, FileError } from '../problem/source.js';
import { drawQuestion } from '../question/build.js';
import type { Question } from '../question/question.js';
import { unfairness } from './fairness.js';

/** A variant's question, or the fault that makes it invalid. A fault that no draw could avoid is thrown. */
export function tryVariant(problem: Problem, variant: number): Question | Fault {
  try {
    return drawQuestion(problem, variant);
  } catch (error) {
    const fault = error instanceof FileError && error.dependsOnDraw ? error.faults[0] : undefined;
    if (fault) return fault;
    throw error;
  }
}

export function hasDraws(problem: Problem): boolean {
  const shuffles = problem.parts.some((part) => part.type === 'choice' && part.shuffle);
  return shuffles || problem.scenarios.length > 1 || problem.variables.some((variable) => variable.drawn);
}

const TRIALS = 100;
/** A condition is waived when fewer than this many of the trials meet it: when over 90% fail. */
const LEAST_PASSES = 10;
/** The most variants that any one search looks at. */
export const SEARCH_LIMIT = 3000;

const known = new WeakMap<Problem, ReadonlySet<string>>();

function findWaived(problem: Problem): ReadonlySet<string> {
  const failures = new Map<string, number>();
  const limit = hasDraws(problem) ? SEARCH_LIMIT : 1;
  let valid = 0;
  for (let variant = 0; variant < limit && valid < TRIALS; variant++) {
    const question = tryVariant(problem, variant);
    if (!('problem' in question)) continue;
    valid++;
    for (const condition of new Set(unfairness(question)))
      failures.set(condition, (failures.get(condition) ?? 0) + 1);
    if (valid - Math.max(0, ...failures.values()) >= LEAST_PASSES) return new Set();
  }
  const waived = [...failures].filter(([, count]) => (valid - count) * TRIALS < valid * LEAST_PASSES);
  return new Set(waived.map(([condition]) => condition));
}

/** The fairness conditions that this problem can hardly ever meet, judged on its first valid variants. */
export function waivedConditions(problem: Problem): ReadonlySet<string> {
  const waived = known.get(problem) ?? findWaived(problem);
  known.set(problem, waived);
  return waived;
}

/** A fairness condition that keeps a question off a sheet, if there is one. */
export function objectionTo(question: Question): string | undefined {
  for (const condition of unfairness(question)) {
    if (!waivedConditions(question.problem).has(condition)) return condition;
  }
  return undefined;
}
