import {
  accuracy,
  balancedAccuracy,
  baselineAccuracy,
  errorRate,
  prevalence,
} from '../../metrics/accuracy.js';
import { type Confusion, confusion, fromRates } from '../../metrics/confusion.js';
import { cost } from '../../metrics/cost.js';
import { f1, fbeta, harmonicMean } from '../../metrics/f-score.js';
import { chanceAgreement, kappa } from '../../metrics/kappa.js';
import { mcc } from '../../metrics/mcc.js';
import {
  fnr,
  fpr,
  lrNegative,
  lrPositive,
  npv,
  precision,
  recall,
  specificity,
} from '../../metrics/ratios.js';
import { toExactText } from '../../number/format.js';
import { COUNT, inRange, PROPORTION, step } from '../../working/step.js';
import type { Working } from '../../working/working.js';
import type { Arguments } from '../arguments.js';
import type { FunctionDefinition, FunctionTable } from '../signature.js';
import { numberValue } from '../value.js';

function count(args: Arguments, parameter: string): Working {
  const value = args.exact(parameter);
  if (inRange(COUNT, value)) return args.number(parameter);
  const mend = 'a count must be a whole number, 0 or more';
  throw args.reject(`"${parameter}" of ${args.name}() is ${toExactText(value)}; ${mend}`, parameter);
}

function proportion(args: Arguments, parameter: string): Working {
  const value = args.exact(parameter);
  if (inRange(PROPORTION, value)) return args.number(parameter);
  const mend = 'give a proportion from 0 to 1';
  throw args.reject(`"${parameter}" of ${args.name}() is ${toExactText(value)}; ${mend}`, parameter);
}

function ofMatrix(metric: (m: Confusion, args: Arguments) => Working, ...more: string[]): FunctionDefinition {
  return {
    parameters: ['m', ...more],
    call: (args) => numberValue(metric(args.structure('m', 'confusion'), args)),
  };
}

export const METRICS: FunctionTable = {
  confusion: {
    parameters: ['tp=', 'fp=', 'fn=', 'tn='],
    call: (args) => ({
      kind: 'confusion',
      data: confusion({
        tp: count(args, 'tp'),
        fp: count(args, 'fp'),
        fn: count(args, 'fn'),
        tn: count(args, 'tn'),
      }),
    }),
  },
  rates: {
    parameters: ['prevalence=', 'recall=', 'specificity='],
    call: (args) => ({
      kind: 'confusion',
      data: fromRates({
        prevalence: proportion(args, 'prevalence'),
        recall: proportion(args, 'recall'),
        specificity: proportion(args, 'specificity'),
      }),
    }),
  },
  accuracy: ofMatrix(accuracy),
  error_rate: ofMatrix(errorRate),
  baseline_accuracy: ofMatrix(baselineAccuracy),
  balanced_accuracy: ofMatrix(balancedAccuracy),
  prevalence: ofMatrix(prevalence),
  precision: ofMatrix(precision),
  recall: ofMatrix(recall),
  specificity: ofMatrix(specificity),
  npv: ofMatrix(npv),
  fpr: ofMatrix(fpr),
  fnr: ofMatrix(fnr),
  lr_positive: ofMatrix(lrPositive),
  lr_negative: ofMatrix(lrNegative),
  f1: {
    parameters: ['m?', 'precision=?', 'recall=?'],
    call(args) {
      if (args.has('m') === (args.has('precision') || args.has('recall'))) {
        throw args.fault('f1() takes a matrix or two rates; write f1(m) or f1(precision=, recall=)');
      }
      if (args.has('m')) return numberValue(f1(args.structure('m', 'confusion')));
      const rate = (name: string): Working => step(name, proportion(args, name), { range: PROPORTION });
      return numberValue(harmonicMean(rate('precision'), rate('recall')));
    },
  },
  fbeta: ofMatrix((m, args) => fbeta(m, args.number('beta')), 'beta'),
  mcc: ofMatrix(mcc),
  kappa: ofMatrix(kappa),
  chance_agreement: ofMatrix(chanceAgreement),
  cost: ofMatrix((m, args) => cost(m, args.number('fp'), args.number('fn')), 'fp=', 'fn='),
};
