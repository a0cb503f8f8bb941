import { imprecision, isRight } from '../marking/judge-value.js';
import { bandNear } from '../marking/follow-through.js';
import { fromUnits, ONE, ZERO } from '../number/exact.js';
import { encloses, overlaps } from '../number/interval.js';
import { round } from '../number/round.js';
import { type AnswerMistake, answersOf, type NumberAnswer, type Question } from '../question/question.js';
import { advisedReach, type Band } from '../working/band.js';

function earnsMarks(answer: NumberAnswer, mistake: AnswerMistake): boolean {
  const written = round(mistake.value, answer.precision.places);
  if (answer.accept) return answer.accept(written).value?.equals(ONE) ?? false;
  if (isRight(answer, written) || imprecision(answer, written) !== undefined) return true;
  // A student who makes the mistake may also round along the way.
  const band = answer.band();
  const theirs = bandNear(answer, mistake.working, written.gt(band.key) ? band.high : band.low);
  return theirs !== undefined && (overlaps(theirs, band) || touchesImprecise(answer, theirs));
}

function touchesImprecise(answer: NumberAnswer, { low, high, places }: Band): boolean {
  if (places === undefined) return false;
  for (let value = low; value.lte(high); value = value.add(fromUnits(1n, places))) {
    if (imprecision(answer, value) !== undefined) return true;
  }
  return false;
}

function unfairnessOf(answer: NumberAnswer): string[] {
  const band = answer.band();
  const faults = answer
    .mistakes()
    .filter((mistake) => earnsMarks(answer, mistake))
    .map((mistake) => `the mistake "${mistake.id}" gives the right answer to ${answer.label}`);
  if (answer.accept) return faults;
  if (!band.coversReach) faults.push(`rounding along the way can take ${answer.label} outside its band`);
  // A single ratio has no reach, but 0.666497 kept to five places and then rounded still comes to 0.667.
  const advised =
    band.places !== undefined && !band.reach ? advisedReach(answer.working, band.places) : undefined;
  if (advised && !encloses(band, advised))
    faults.push(`${answer.label} lies too close to a rounding boundary`);
  if ([ZERO, ONE].some((end) => band.key.equals(end) && !answer.value.equals(end))) {
    faults.push(`the key of ${answer.label} merely rounds to 0 or 1`);
  }
  return faults;
}

/** The fairness conditions that a question fails, each as a phrase that is the same for every variant. */
export function unfairness(question: Question): string[] {
  return [
    ...new Set(
      answersOf(question).flatMap((answer) => (answer.kind === 'number' ? unfairnessOf(answer) : [])),
    ),
  ];
}
