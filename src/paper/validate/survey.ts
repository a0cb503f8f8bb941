import { counted } from '../../core/message/phrase.js';
import type { Problem } from '../../core/problem/problem.js';
import type { Fault } from '../../core/problem/source.js';
import { signatureOf } from '../../core/question/code.js';
import type { Question } from '../../core/question/question.js';
import {
  hasDraws,
  objectionTo,
  searchLimit,
  tryVariant,
  waivedConditions,
} from '../../core/variants/trial.js';

/** Enough for a large class to have a sheet each. */
const ENOUGH_VARIANTS = 200;
const LEAST_DRAWS = 300;
/** Below this share of valid draws, the ranges and the conditions are at odds. */
const FEW = 0.05;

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

/** Where fair, valid or distinct variants are hard to come by. */
export function scarcityWarnings(
  problem: Problem,
  { draws, valid, questions, commonestFault }: Survey,
): Fault[] {
  const warnings = [...waivedConditions(problem)].map((condition) => ({
    at: problem.parts[0]?.start ?? 0,
    message: `nearly every draw fails a fairness condition, so it is waived: ${condition}; change the ranges drawn, or the places asked for`,
  }));
  if (commonestFault && valid < FEW * draws)
    warnings.push({
      at: commonestFault.at,
      message: `few draws are valid, mostly because ${commonestFault.message}`,
    });
  if (hasDraws(problem) && questions.length < ENOUGH_VARIANTS) {
    const found = counted(questions.length, 'distinct fair variant');
    warnings.push({
      at: problem.variables[0]?.start ?? 0,
      message: `only ${found} turned up; widen the ranges for a large class`,
    });
  }
  return warnings;
}
