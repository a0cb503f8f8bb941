import { describe, expect, it } from 'vitest';
import { markQuestion } from '../../../src/core/marking/mark-question.js';
import { fromUnits } from '../../../src/core/number/exact.js';
import { toExactText } from '../../../src/core/number/format.js';
import { round } from '../../../src/core/number/round.js';
import { keyOf } from '../../../src/core/question/key.js';
import { placesFor } from '../../../src/core/tolerance/precision.js';
import { bundledProblems } from '../../support/bank.js';
import { exported, readBack, TARGETS } from './read-back.js';
import { lengthsInCanvas } from './read-canvas.js';
import { emoticonsIn } from './read-moodle.js';

const problems = bundledProblems();

const typed = (answer, value) => toExactText(answer.form === 'percent' ? value.mul(100) : value);

function checkBand(answer, mark, to) {
  const { low, high, key } = answer.band();
  const { places, count } = answer.precision;
  const unit = fromUnits(1, places);
  // The ends of a tolerance need not be values that can be typed to the places asked for.
  const [first, last] = [low.div(unit).ceil().mul(unit), high.div(unit).floor().mul(unit)];
  const ends = first.lte(last) ? [first, last] : [];
  const share = (value) => mark(answer, typed(answer, value)).share;
  // Canvas itself rounds a fifth place, before any range sees it.
  const isRounded = to === 'canvas' && answer.decimals >= 4;
  const unrounded = count || answer.precision.tolerance || isRounded ? [] : [round(answer.value, places + 1)];
  for (const value of [key, ...ends, ...unrounded]) expect(share(value), `${answer.label}: ${value}`).toBe(1);
  for (const value of [first.sub(unit), last.add(unit)].filter((each) => !each.equals(key)))
    expect(share(value), `${answer.label}: ${value}`).toBeLessThan(1);
}

function checkAgainstGrader(question, answer, values, mark, to) {
  for (const value of values) {
    const text = typed(answer, value);
    const given = answer.form === 'percent' ? `${text}%` : text;
    const ours = markQuestion(question, (label) => (label === answer.label ? given : undefined)).find(
      ({ label }) => label === answer.label,
    );
    // An LMS does not go on to read 66.7 as a percentage.
    const isReread = ours.feedback.includes('was read as');
    const theirs = mark(answer, text);
    if (isReread) {
      expect(theirs.share, `${answer.label}: ${text}`).toBeLessThan(1);
      continue;
    }
    const hasCredit = ours.verdict === 'correct' || (ours.mistake && to !== 'canvas');
    expect(theirs.share, `${answer.label}: ${text}`).toBeCloseTo(
      hasCredit ? ours.marks.div(ours.outOf).valueOf() : 0,
    );
    if (
      ours.mistake &&
      to !== 'canvas' &&
      answer.mistakes().some((m) => round(m.value, placesFor(answer.precision, m.value)).equals(value))
    )
      expect(theirs.feedback, `${answer.label}: ${text}`).not.toBe('');
  }
}

function checkChoice(answer, mark) {
  const letters = answer.options.map(({ letter }) => letter);
  const others = answer.select === 'one' ? letters : [...letters, letters.join(', '), 'none'];
  for (const choice of [keyOf(answer), ...others])
    expect(mark(answer, choice).share, `${answer.label}: ${choice}`).toBe(Number(choice === keyOf(answer)));
}

describe.each(TARGETS)('the bundled problems, exported to %s', (to) => {
  it.each(problems)('$id accepts its key and band, and refuses its mistakes', (problem) => {
    const { variants, warnings } = readBack(problem, to, 2);
    expect(warnings.filter((warning) => warning.includes('left out'))).toEqual([]);
    for (const { question, answers, mark } of variants) {
      for (const answer of answers) {
        if (answer.kind === 'choice') {
          checkChoice(answer, mark);
          continue;
        }
        const { places } = answer.precision;
        const mistaken = answer.mistakes().map(({ value }) => round(value, places));
        const nearby = Array.from({ length: answer.accept ? 81 : 0 }, (_, step) =>
          answer.band().key.add(fromUnits(step - 40, places)),
        );
        if (!answer.accept) checkBand(answer, mark, to);
        checkAgainstGrader(question, answer, [...mistaken, ...nearby], mark, to);
      }
    }
  });
});

it.each(problems)('$id is within the limits of Canvas, and shows no emoticon in Moodle', (problem) => {
  for (const { text, solution } of lengthsInCanvas(exported(problem, 'canvas').bytes)) {
    expect(text).toBeLessThanOrEqual(16_384);
    expect(solution).toBeLessThanOrEqual(5_120);
  }
  expect(emoticonsIn(exported(problem, 'moodle').bytes)).toEqual([]);
});
