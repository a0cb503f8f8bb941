import { HALF, isZero } from '../number/exact.js';
import {
  abs,
  add,
  ceil,
  choose,
  divide,
  min,
  multiply,
  power,
  subtract,
  total,
} from '../working/arithmetic.js';
import { binomialCdf } from '../working/functions.js';
import { compare } from '../working/logic.js';
import { COUNT, literal, NON_NEGATIVE, PROPORTION, step } from '../working/step.js';
import type { Step, Working } from '../working/working.js';
import { comparable } from './dataset.js';
import { atMost, binomialTerm } from './distributions.js';
import { symbol } from './label.js';
import { mistake, whereDifferent } from './mistake.js';

const FAIR = literal(HALF);

/** The two-sided p. Half the ties, rounded up, go to each side. */
export function signTest(wins: Working, losses: Working, draws: Working): Step {
  const [plus, minus] = [step('wins', wins, { range: COUNT }), step('losses', losses, { range: COUNT })];
  const hasTies = !isZero(comparable(draws));
  const shared = step('ties to each side', ceil(divide(step('ties', draws), 2)), { range: COUNT });
  const [fewer, untied] = [min(plus, minus), total(plus, minus)];
  const k = step(symbol('k'), hasTies ? add(fewer, shared) : fewer, { range: COUNT });
  const n = step(symbol('n'), hasTies ? add(plus, minus, multiply(2, shared)) : untied, { range: COUNT });
  const tail = atMost(k, n, FAIR);
  const twice = multiply(2, tail);
  const p = choose(compare('>', twice, literal(1)), min(1, twice), twice);
  const doubled = (chance: Working): Working => min(1, multiply(2, chance));
  const mend = 'Add the chances of every count from 0 up to and including k, and double the total.';
  return step({ ...symbol('p'), id: 'sign test' }, p, {
    range: PROPORTION,
    mistakes: () =>
      whereDifferent(p, [
        mistake('one-sided', tail, 'That is one tail only. Either side might have won, so double it.'),
        mistake(
          'single-term',
          doubled(binomialTerm(k, n, FAIR)),
          `You left out the results that are more extreme than this one. ${mend}`,
        ),
        mistake(
          'left-out-observed',
          doubled(binomialCdf(subtract(k, 1), n, FAIR)),
          `You left out the result that was observed. ${mend}`,
        ),
        mistake(
          'dropped-ties',
          doubled(binomialCdf(fewer, untied, FAIR)),
          'You left out the ties. Here half of them, rounded up, are added to each side.',
        ),
      ]),
  });
}

/** McNemar's statistic, from the two counts of cases on which just one of two classifiers is right. */
export function mcnemar(first: Working, second: Working, isCorrected: boolean): Step {
  const [b, c] = [step(symbol('b'), first, { range: COUNT }), step(symbol('c'), second, { range: COUNT })];
  const [plain, corrected] = [subtract(b, c), subtract(abs(subtract(b, c)), 1)];
  const [gap, otherGap] = isCorrected ? [corrected, plain] : [plain, corrected];
  const statistic = (of: Working): Working => divide(power(of, 2), add(b, c));
  const mend = `The statistic is ${isCorrected ? '(|b − c| − 1)²' : '(b − c)²'} / (b + c).`;
  return step({ text: 'χ²', tex: '\\chi^2', id: 'McNemar' }, statistic(gap), {
    range: NON_NEGATIVE,
    mistakes: () =>
      whereDifferent(statistic(gap), [
        mistake(
          'wrong-correction',
          statistic(otherGap),
          `You ${isCorrected ? 'left out the' : 'made a'} continuity correction. ${mend}`,
        ),
        mistake('unsquared-difference', divide(abs(gap), add(b, c)), `You did not square the top. ${mend}`),
        ...(isCorrected
          ? [
              mistake(
                'signed-difference',
                statistic(add(abs(plain), 1)),
                `You took 1 from a negative difference. Drop its sign first. ${mend}`,
              ),
            ]
          : []),
      ]),
  });
}
