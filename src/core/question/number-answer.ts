import { type Budget, evaluate } from '../formula/evaluate.js';
import { FormulaError } from '../formula/formula-error.js';
import { describeKind, numberValue, type Scope } from '../formula/value.js';
import { memo } from '../memo.js';
import { type Exact, HUNDRED, isCount, parseDecimal, ZERO } from '../number/exact.js';
import { toExactText, toFixed } from '../number/format.js';
import { placesForFigures } from '../number/round.js';
import type { Expression, NumberDefinition, Problem } from '../problem/problem.js';
import { FileError, within } from '../problem/source.js';
import { inTerms } from '../problem/terms.js';
import { usualBandOf, withAdvice } from '../tolerance/band.js';
import type { Precision } from '../tolerance/precision.js';
import { isProportion } from '../working/is-proportion.js';
import { isTrue } from '../working/logic.js';
import { given, mistakesOf } from '../working/step.js';
import type { Working } from '../working/working.js';
import { askedTerms } from './asked-terms.js';
import { plainText } from './plain-text.js';
import type { AnswerMistake, NumberAnswer } from './question.js';

/** What a variant's formulas are evaluated in. */
export interface VariantScope {
  readonly problem: Problem;
  readonly scope: Scope;
  readonly budget?: Budget;
}

export function workingOf(expression: Expression, kind: 'number' | 'truth', setting: VariantScope): Working {
  return within(setting.problem.file, expression, () => {
    const value = evaluate(expression.formula, setting.scope, setting.budget);
    if (value.kind === kind) return value.working;
    const wanted = kind === 'number' ? 'a number, such as precision(m)' : 'a condition, such as x > 0';
    throw new FormulaError(`this formula gives ${describeKind(value.kind)}; make it ${wanted}`, 0);
  });
}

/** Refuses this variant, though another may do. */
export function invalid({ problem }: VariantScope, at: number, message: string): FileError {
  return new FileError(problem.file, [{ at, message }], true);
}

/** A decimal that was checked when its file was read. */
export function decimal(text: string): Exact {
  return parseDecimal(text) ?? ZERO;
}

/** A proportion takes the course's places, unless the author has said how close it must be. */
function withCoursePlaces(
  definition: NumberDefinition,
  working: Working,
  problem: Problem,
): NumberDefinition {
  const { form, places, unit, accept, tolerance } = definition;
  const decimals = problem.conventions?.decimals;
  if (decimals === undefined || form !== 'decimal') return definition;
  const follows = places ? places === 'course' : !unit && !accept && !tolerance && isProportion(working);
  return follows ? { ...definition, decimals } : definition;
}

function precisionOf({ form, decimals, figures, tolerance }: NumberDefinition, value: Exact): Precision {
  // The places let a decimal be known for the right value in the wrong form.
  if (form === 'fraction')
    return { places: decimals, count: false, tolerance: { kind: 'absolute', size: ZERO } };
  const fixed = form === 'percent' ? decimals + 2 : decimals;
  const inPoints = form === 'percent' && tolerance?.kind === 'absolute';
  return {
    places: figures === undefined ? fixed : placesForFigures(value, figures),
    figures,
    count: form === 'count',
    tolerance: tolerance && {
      kind: tolerance.kind,
      size: decimal(tolerance.size).div(inPoints ? HUNDRED : 1),
    },
  };
}

function mistakesFor(
  definition: NumberDefinition,
  working: Working,
  setting: VariantScope,
  label: string,
): AnswerMistake[] {
  const found: AnswerMistake[] = [];
  const worded = (feedback: string): string => inTerms(feedback, askedTerms(setting.problem, label));
  for (const { id, answer, feedback, credit } of definition.mistakes) {
    const mistaken = ifPossible(() => workingOf(answer, 'number', setting));
    if (!mistaken?.value) continue;
    const share = credit === undefined ? undefined : decimal(credit);
    found.push({
      id,
      working: mistaken,
      value: mistaken.value,
      feedback: () => plainText(feedback, setting),
      credit: share,
    });
  }
  for (const { id, working: mistaken, feedback, mayCoincide } of mistakesOf(working)) {
    const { value } = mistaken;
    if (!value || (label.includes('.') && mayCoincide && working.value?.equals(value))) continue;
    found.push({ id, working: mistaken, value, feedback: () => worded(feedback), credit: undefined });
  }
  return found;
}

/** A mistake that cannot be made with these numbers is simply not looked for. */
function ifPossible(work: () => Working): Working | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof FileError && error.dependsOnDraw) return undefined;
    throw error;
  }
}

export function numberAnswer(
  { label, marks }: Pick<NumberAnswer, 'label' | 'marks'>,
  own: NumberDefinition,
  setting: VariantScope,
  working: Working = workingOf(own.answer, 'number', setting),
): NumberAnswer {
  const definition = withCoursePlaces(own, working, setting.problem);
  const { value } = working;
  const { form, figures, unit, accept, answer } = definition;
  if (!value) {
    const message = `the answer to ${label} is undefined, as after a division by zero; mend it, or rule that out under "require"`;
    throw invalid(setting, answer.start, message);
  }
  if (form === 'count' && !isCount(value)) {
    const message = `the count ${label} is ${toFixed(value, 2)}; make it a whole number, 0 or more, or remove "as: count"`;
    throw invalid(setting, answer.start, message);
  }
  if (form === 'fraction' && !working.exact) {
    const message = `the answer to ${label} has a root or a logarithm, so it is no exact fraction; remove "as: fraction"`;
    throw invalid(setting, answer.start, message);
  }
  const precision = precisionOf(definition, value);
  const later = { problem: setting.problem, scope: setting.scope };
  const usual = memo(() => usualBandOf(working, value, precision));
  const result: NumberAnswer = {
    kind: 'number',
    label,
    marks,
    working,
    value,
    form,
    lowestTerms: definition.lowestTerms,
    decimals: Math.max(0, precision.places - (form === 'percent' ? 2 : 0)),
    figures,
    precision,
    unit,
    band: memo(() => withAdvice(working, usual())),
    coversReach: () => usual().coversReach,
    mistakes: memo(() => mistakesFor(definition, working, later, label)),
    accept:
      accept &&
      ((response) => {
        const scope = new Map(setting.scope).set('response', numberValue(given('the response', response)));
        return workingOf(accept, 'truth', { ...later, scope });
      }),
  };
  if (accept && result.accept && !isTrue(result.accept(result.band().key))) {
    const message = `"accept" refuses the key of ${label}, ${toExactText(result.band().key)}; make the two agree`;
    throw invalid(setting, accept.start, message);
  }
  return result;
}
