import { countText } from '../../message/phrase.js';
import { areaBelow, atMost, waysToChoose } from '../../metrics/distributions.js';
import { factorialOf } from '../../metrics/elementary.js';
import { comparable } from '../../metrics/dataset.js';
import {
  type ConfidenceInterval,
  standardError,
  waldInterval,
  wilsonInterval,
} from '../../metrics/intervals.js';
import { mcnemar, signTest } from '../../metrics/significance.js';
import { median, standardDeviation, variance } from '../../metrics/summaries.js';
import { type Exact, exact, HALF, ONE } from '../../number/exact.js';
import { binomialIsHuge, LARGEST_FACTORIAL, MOST_TRIALS } from '../../number/probability.js';
import { isTrue } from '../../working/logic.js';
import { COUNT, literal } from '../../working/step.js';
import type { Working } from '../../working/working.js';
import type { Arguments } from '../arguments.js';
import type { FunctionDefinition, FunctionTable } from '../signature.js';
import { numberValue, type Value } from '../value.js';
import { A_COUNT, A_PROPORTION, ANY_NUMBER, AT_LEAST_ZERO, checked, type NumberRule } from './data.js';
import { ofMany, TERMS_PER_SERIES } from './general.js';

const A_SIZE: NumberRule = { range: { ...COUNT, low: ONE }, mend: 'make it a whole number, 1 or more' };
const Z_FOR_95_PERCENT = literal(exact(196, 100));

function countUpTo(args: Arguments, parameter: string, most: number): Working {
  args.evaluator.spend(args.whole(parameter, 0, most), args.at);
  return args.number(parameter);
}

function spendOnTrials(args: Arguments, n: Exact, p: Exact): void {
  if (n.gt(MOST_TRIALS)) {
    throw args.reject(
      `${args.name}() is past the limit of ${countText(MOST_TRIALS)} trials; use normal_cdf()`,
    );
  }
  if (binomialIsHuge(n, p)) {
    throw args.reject(`"p" of ${args.name}() has too many digits for so many trials; use normal_cdf()`, 'p');
  }
  args.evaluator.spend(n.valueOf() * 10, args.at);
}

function ofSample(summary: (values: readonly Working[]) => Working, fewest: number): FunctionDefinition {
  return ofMany((values, args) => {
    if (values.length >= fewest) return summary(values);
    throw args.reject(`${args.name}() needs ${fewest} or more numbers; give it more`);
  });
}

function interval(
  of: (successes: Working, n: Working, z: Working) => ConfidenceInterval,
): FunctionDefinition {
  return {
    parameters: ['successes', 'n', 'z?'],
    call(args) {
      const [successes, n] = [checked(args, 'successes', A_COUNT), checked(args, 'n', A_SIZE)];
      if (comparable(successes).gt(comparable(n))) {
        throw args.reject(
          `${args.name}() has more successes than cases; give the successes first`,
          'successes',
        );
      }
      const z = args.has('z') ? checked(args, 'z', AT_LEAST_ZERO) : Z_FOR_95_PERCENT;
      args.evaluator.spend(TERMS_PER_SERIES, args.at);
      return { kind: 'interval', data: of(successes, n, z) };
    },
  };
}

function binomial(args: Arguments): Value {
  const [k, n, p] = [
    checked(args, 'k', ANY_NUMBER),
    checked(args, 'n', A_COUNT),
    checked(args, 'p', A_PROPORTION),
  ];
  spendOnTrials(args, comparable(n), args.exact('p'));
  return numberValue(atMost(k, n, p));
}

function testOfSigns(args: Arguments): Value {
  const [plus, minus] = [checked(args, 'plus', A_COUNT), checked(args, 'minus', A_COUNT)];
  const ties = args.has('ties') ? checked(args, 'ties', A_COUNT) : literal(0);
  const shared = comparable(ties).div(2).ceil().mul(2);
  spendOnTrials(args, shared.add(comparable(plus)).add(comparable(minus)), HALF);
  return numberValue(signTest(plus, minus, ties));
}

/** Summaries, distributions, intervals and tests. */
export const STATISTICS: FunctionTable = {
  median: ofSample(median, 1),
  variance: ofSample(variance, 2),
  sd: ofSample(standardDeviation, 2),
  factorial: {
    parameters: ['n'],
    call: (args) => numberValue(factorialOf(countUpTo(args, 'n', LARGEST_FACTORIAL))),
  },
  choose: {
    parameters: ['n', 'k'],
    call: (args) => numberValue(waysToChoose(countUpTo(args, 'n', MOST_TRIALS), checked(args, 'k', A_COUNT))),
  },
  normal_cdf: {
    parameters: ['z'],
    call(args) {
      args.evaluator.spend(TERMS_PER_SERIES * 10, args.at);
      return numberValue(areaBelow(args.number('z')));
    },
  },
  binomial_cdf: { parameters: ['k', 'n', 'p'], call: binomial },
  standard_error: {
    parameters: ['p', 'n'],
    call: (args) => numberValue(standardError(checked(args, 'p', A_PROPORTION), checked(args, 'n', A_SIZE))),
  },
  wald_interval: interval(waldInterval),
  wilson_interval: interval(wilsonInterval),
  sign_test: { parameters: ['plus=', 'minus=', 'ties=?'], call: testOfSigns },
  mcnemar: {
    parameters: ['b', 'c', 'correction?'],
    call(args) {
      const isCorrected = !args.has('correction') || isTrue(args.truth('correction'));
      return numberValue(mcnemar(checked(args, 'b', A_COUNT), checked(args, 'c', A_COUNT), isCorrected));
    },
  },
};
