import { imprecision, isRight } from '../marking/judge-value.js';
import { bandNear } from '../marking/fits-redone.js';
import { type Exact, fromUnits, ONE, ZERO } from '../number/exact.js';
import { around, encloses, holds, overlaps } from '../number/interval.js';
import { round } from '../number/round.js';
import { MOST_UNITS } from '../policy.js';
import { type AnswerMistake, answersOf, type NumberAnswer, type Question } from '../question/question.js';
import { type Band, withKnifeEdges } from '../tolerance/band.js';
import { placesFor } from '../tolerance/precision.js';
import { isBlurred } from './blurred-choice.js';

function earnsMarks(answer: NumberAnswer, mistake: AnswerMistake): boolean {
  const written = round(mistake.value, placesFor(answer.precision, mistake.value));
  if (answer.accept) return answer.accept(written).value?.equals(ONE) ?? false;
  if (isRight(answer, written) || imprecision(answer, written) !== undefined) return true;
  // A student who makes the mistake may also round along the way.
  const band = answer.band();
  const theirs = bandNear(answer, mistake.working, written.gt(band.key) ? band.high : band.low);
  return theirs !== undefined && (overlaps(theirs, band) || touchesImprecise(answer, theirs));
}

function touchesImprecise(answer: NumberAnswer, { low, high, places }: Band): boolean {
  if (places === undefined) return false;
  for (let value = low; value.lte(high); value = value.add(fromUnits(1, places))) {
    if (imprecision(answer, value) !== undefined) return true;
  }
  return false;
}

/** Beyond this from the answer, nothing earns a mark: not two significant figures, nor a band's edge. */
function safeDistance({ value, precision }: NumberAnswer, { low, high, reach }: Band): Exact {
  const width = reach ? reach.high.sub(reach.low) : high.sub(low);
  return value
    .abs()
    .div(10)
    .add(width)
    .add(fromUnits(2 * MOST_UNITS + 2, precision.places));
}

function* unfairnessOf(answer: NumberAnswer): Generator<string> {
  const { label, value, accept, working, precision } = answer;
  if (!accept && !answer.coversReach()) yield `rounding along the way can take ${label} outside its band`;
  const band = answer.band();
  const near = around(value, safeDistance(answer, band));
  for (const mistake of answer.mistakes()) {
    if ((accept || holds(near, mistake.value)) && earnsMarks(answer, mistake)) {
      yield `the mistake "${mistake.id}" earns marks in ${label}`;
    }
  }
  if (accept) return;
  if (!encloses(band, withKnifeEdges(working, band, precision)))
    yield `${label} lies too close to a rounding boundary`;
  if ([ZERO, ONE].some((end) => band.key.equals(end) && !value.equals(end))) {
    yield `the key of ${label} merely rounds to 0 or 1`;
  }
}

/** The fairness conditions that a question fails, each as a phrase that is the same for every variant. */
export function* unfairness(question: Question): Generator<string> {
  // Later parts fail most often, and one failure is enough to reject a draw.
  const answers = answersOf(question).reverse();
  const numbers = answers.filter((answer) => answer.kind === 'number');
  for (const answer of numbers) yield* unfairnessOf(answer);
  // At a problem's own places, its author has seen to this under "require".
  if (question.problem.conventions?.decimals === undefined) return;
  for (const answer of answers) {
    if (answer.kind === 'choice' && isBlurred(answer, numbers))
      yield `${answer.label} turns on a difference that the rounded answers do not show`;
  }
}
