import { LIMITS } from '../../message/limits.js';
import { type Bin, binsOf, brier, expectedCalibrationError, logLoss } from '../../metrics/calibration.js';
import { comparable } from '../../metrics/dataset.js';
import type { Scored } from '../../metrics/scored.js';
import { isZero } from '../../number/exact.js';
import { itemAt } from '../../number/lists.js';
import type { Arguments } from '../arguments.js';
import type { FunctionTable } from '../signature.js';
import { numberValue, type Value } from '../value.js';
import { A_COUNT, A_PROPORTION, checked, checkedList } from './data.js';
import { spendOnRanks } from './orderings.js';

/** The argument "s", whose scores must be probabilities. */
function forecasts(args: Arguments): Scored {
  const s = args.structure('s', 'scored');
  spendOnRanks(args, s.scores.length, 'case');
  for (const [i, score] of s.scores.entries()) checked(args, 's', A_PROPORTION, score, `score ${i + 1}`);
  return s;
}

function statedBins(args: Arguments): Bin[] {
  const [cases, positives] = [checkedList(args, 'cases', A_COUNT), checkedList(args, 'positives', A_COUNT)];
  const scores = checkedList(args, 'scores', A_PROPORTION);
  if (positives.length !== cases.length || scores.length !== cases.length) {
    throw args.reject(`the lists of ${args.name}() differ in length; give each an item for every bin`);
  }
  spendOnRanks(args, cases.length, 'bin');
  return cases.flatMap((count, i) => {
    if (comparable(itemAt(positives, i)).gt(comparable(count))) {
      throw args.reject(
        `bin ${i + 1} of ${args.name}() has more positives than cases; give it fewer`,
        'positives',
      );
    }
    const bin = {
      name: String(i + 1),
      cases: count,
      positives: itemAt(positives, i),
      meanScore: itemAt(scores, i),
    };
    return isZero(comparable(count)) ? [] : bin;
  });
}

/** As in scikit-learn's calibration curve. */
const USUAL_BINS = 5;

function calibrationError(args: Arguments): Value {
  const isStated = ['cases', 'positives', 'scores'].some((name) => args.has(name));
  if (args.has('s') === isStated || (isStated && args.has('bins'))) {
    const forms = `${args.name}(s, bins=) or ${args.name}(cases=, positives=, scores=)`;
    throw args.fault(`${args.name}() takes scored cases or a table of bins; write ${forms}`);
  }
  const count = args.has('bins') ? args.whole('bins', 1, LIMITS.summedRanks) : USUAL_BINS;
  return numberValue(expectedCalibrationError(isStated ? statedBins(args) : binsOf(forecasts(args), count)));
}

/** Metrics of scores that are meant as probabilities. */
export const PROBABILITIES: FunctionTable = {
  log_loss: { parameters: ['s'], call: (args) => numberValue(logLoss(forecasts(args))) },
  brier: { parameters: ['s'], call: (args) => numberValue(brier(forecasts(args))) },
  expected_calibration_error: {
    parameters: ['s?', 'bins?', 'cases=?', 'positives=?', 'scores=?'],
    call: calibrationError,
  },
};
