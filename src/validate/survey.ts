import type { Problem } from '../problem/problem.js';
import type { Fault } from '../problem/source.js';
import { signatureOf } from '../question/code.js';
import type { Question } from '../question/question.js';
import { objectionTo, searchLimit, tryVariant } from '../variants/trial.js';

/** Enough for a large class to have a sheet each. */
export const ENOUGH_VARIANTS = 200;
const LEAST_DRAWS = 300;

interface Survey {
  readonly draws: number;
  readonly valid: number;
  readonly fair: number;
  /** One question for each distinct fair variant met. */
  readonly questions: readonly Question[];
  /** Whether new variants had stopped turning up, so that there are hardly any more. */
  readonly isComplete: boolean;
  /** The commonest reason for an invalid draw. */
  readonly commonestFault: Fault | undefined;
}

/** Draws the first variants of a problem, going on for longer if distinct fair ones are scarce. */
export function survey(problem: Problem): Survey {
  const distinct = new Map<string, Question>();
  const faults = new Map<number, { fault: Fault; count: number }>();
  const limit = searchLimit(problem);
  let [draws, valid, fair, lastNew] = [0, 0, 0, 0];
  for (; draws < limit && (draws < LEAST_DRAWS || distinct.size < ENOUGH_VARIANTS); draws++) {
    const question = tryVariant(problem, draws);
    if (!('problem' in question)) {
      faults.set(question.at, { fault: question, count: (faults.get(question.at)?.count ?? 0) + 1 });
      continue;
    }
    valid++;
    const signature = signatureOf(question);
    if (!distinct.has(signature)) {
      if (objectionTo(question) !== undefined) continue;
      distinct.set(signature, question);
      lastNew = draws;
    }
    fair++;
  }
  const [commonest] = [...faults.values()].sort((a, b) => b.count - a.count);
  const isComplete = lastNew <= draws / 2;
  return {
    draws,
    valid,
    fair,
    questions: [...distinct.values()],
    isComplete,
    commonestFault: commonest?.fault,
  };
}
