import { LIMITS } from '../../message/limits.js';
import { counted } from '../../message/phrase.js';
import { lift, youden } from '../../metrics/above-chance.js';
import {
  accuracy,
  balancedAccuracy,
  baselineAccuracy,
  errorRate,
  prevalence,
} from '../../metrics/accuracy.js';
import { averaged, AVERAGES, type ClassMetric, ofClass } from '../../metrics/averages.js';
import { type Confusion, confusion, fromRates, withMiscounting } from '../../metrics/confusion.js';
import { cost } from '../../metrics/cost.js';
import { fbeta, harmonicMean } from '../../metrics/f-score.js';
import { subscripted } from '../../metrics/label.js';
import { mcc } from '../../metrics/mcc.js';
import { asMulticlass, isBinary, type Matrix, multiclass } from '../../metrics/multiclass.js';
import { fnr, fpr, lrNegative, lrPositive, npv, specificity } from '../../metrics/ratios.js';
import { itemAt } from '../../number/lists.js';
import { PROPORTION, step } from '../../working/step.js';
import type { Step, Working } from '../../working/working.js';
import type { Arguments } from '../arguments.js';
import type { FunctionDefinition, FunctionTable } from '../signature.js';
import { numberValue, type Value } from '../value.js';
import { A_COUNT, A_PROPORTION, anyMatrix, AT_LEAST_ZERO, binaryMatrix, checked, countGrid } from './data.js';

function ofBinary(metric: (m: Confusion, args: Arguments) => Step, ...more: string[]): FunctionDefinition {
  return {
    parameters: ['m', ...more],
    call: (args) => numberValue(withMiscounting(binaryMatrix(args), (m) => metric(m, args))),
  };
}

export function ofMatrix(
  metric: (m: Matrix, args: Arguments) => Step,
  ...more: string[]
): FunctionDefinition {
  return {
    parameters: ['m', ...more],
    call(args) {
      const m = anyMatrix(args);
      return numberValue(isBinary(m) ? withMiscounting(m, (each) => metric(each, args)) : metric(m, args));
    },
  };
}

function againstRest(m: Matrix, args: Arguments, parameter: string): Confusion {
  const { classes } = asMulticlass(m);
  return itemAt(classes, args.whole(parameter, 1, classes.length) - 1).againstRest();
}

const CLASS_OPTIONS = ['class=?', 'average=?', 'zero_division=?'];

function perClass(metric: ClassMetric): FunctionDefinition {
  return ofMatrix(
    (m, args) => {
      const fallback = args.has('zero_division') ? checked(args, 'zero_division', A_PROPORTION) : undefined;
      if (args.has('class') && args.has('average')) {
        throw args.fault(`${args.name}() is given both a class and an average; remove one`, 'average');
      }
      if (args.has('class')) return ofClass(metric, againstRest(m, args, 'class'), fallback);
      if (args.has('average')) {
        return averaged(args.option('average', AVERAGES), { metric, m: asMulticlass(m), fallback });
      }
      if (isBinary(m)) return ofClass(metric, m, fallback);
      throw args.fault(
        `a K×K matrix has no one positive class, so each class has its own ${metric}; ` +
          `write ${args.name}(m, class=1), or combine them with average="macro", "micro" or "weighted"`,
      );
    },
    ...CLASS_OPTIONS,
  );
}

const F1_OF_MATRIX = perClass('F1');

function f1(args: Arguments): Value {
  const ofRates = args.has('precision') || args.has('recall');
  if (
    args.has('m') === ofRates ||
    (ofRates && ['class', 'average', 'zero_division'].some((p) => args.has(p)))
  ) {
    throw args.fault('f1() takes a matrix or two rates; write f1(m) or f1(precision=, recall=)');
  }
  if (!ofRates) return F1_OF_MATRIX.call(args);
  const rate = (name: string): Working =>
    step(name, checked(args, name, A_PROPORTION), { range: PROPORTION });
  return numberValue(harmonicMean(rate('precision'), rate('recall')));
}

/** The same metric, under the name that another field gives it. `called` is how a solution prints it. */
function alias(called: string, { parameters, call }: FunctionDefinition): FunctionDefinition {
  return {
    parameters,
    call(args) {
      const metric = args.number('m', call(args));
      // An average keeps its own name, which says how it was taken.
      if (metric.kind !== 'step' || args.has('average')) return numberValue(metric);
      return numberValue(step(subscripted(called, metric.subscript), metric, { range: PROPORTION }));
    },
  };
}

function squareGrid(args: Arguments): Working[][] {
  const size = args.list('rows').length;
  if (size > LIMITS.classes) {
    throw args.fault(`multiclass() is past the limit of ${LIMITS.classes} classes; use fewer`, 'rows');
  }
  const rows = countGrid(args, 'rows');
  const width = rows[0]?.length ?? 0;
  if (size >= 2 && width === size) return rows;
  const shape = `${counted(size, 'row')} of ${counted(width, 'count')}`;
  throw args.reject(
    `multiclass() has ${shape}; give a row and a column to each of two or more classes`,
    'rows',
  );
}

export const PLAIN_NAME: RegExp = /^[\p{L}\p{N} '’.,()+/-]{1,40}$/u;

/** The names go into formulas in the solution, so they are kept to what is plain text there. */
function classNames(args: Arguments, size: number): string[] {
  const names = args.list('classes').map((name) => {
    if (name.kind === 'text' && PLAIN_NAME.test(name.text)) return name.text;
    throw args.wrongKind(
      'classes',
      'names of letters, digits, spaces and hyphens, up to 40 characters',
      name,
    );
  });
  if (names.length === size && new Set(names).size === size) return names;
  throw args.reject(`multiclass() has ${size} classes; give "classes" ${size} different names`, 'classes');
}

export const MATRICES: FunctionTable = {
  confusion: {
    parameters: ['tp=', 'fp=', 'fn=', 'tn='],
    call(args) {
      const count = (cell: string): Working => checked(args, cell, A_COUNT);
      return {
        kind: 'confusion',
        data: confusion({ tp: count('tp'), fp: count('fp'), fn: count('fn'), tn: count('tn') }),
      };
    },
  },
  rates: {
    parameters: ['prevalence=', 'recall=', 'specificity='],
    call(args) {
      const rate = (name: string): Working => checked(args, name, A_PROPORTION);
      const rates = {
        prevalence: rate('prevalence'),
        recall: rate('recall'),
        specificity: rate('specificity'),
      };
      return { kind: 'confusion', data: fromRates(rates) };
    },
  },
  multiclass: {
    parameters: ['rows', 'classes=?'],
    call(args) {
      const rows = squareGrid(args);
      return {
        kind: 'multiclass',
        data: multiclass(rows, args.has('classes') ? classNames(args, rows.length) : undefined),
      };
    },
  },
  one_vs_rest: {
    parameters: ['m', 'k'],
    call: (args) => ({ kind: 'confusion', data: againstRest(anyMatrix(args), args, 'k') }),
  },
  accuracy: ofMatrix(accuracy),
  error_rate: ofMatrix(errorRate),
  baseline_accuracy: ofMatrix(baselineAccuracy),
  balanced_accuracy: ofMatrix(balancedAccuracy),
  mcc: ofMatrix(mcc),
  precision: perClass('precision'),
  recall: perClass('recall'),
  f1: { parameters: ['m?', ...CLASS_OPTIONS, 'precision=?', 'recall=?'], call: f1 },
  prevalence: ofBinary(prevalence),
  specificity: ofBinary(specificity),
  npv: ofBinary(npv),
  fpr: ofBinary(fpr),
  fnr: ofBinary(fnr),
  lr_positive: ofBinary(lrPositive),
  lr_negative: ofBinary(lrNegative),
  sensitivity: alias('sensitivity', perClass('recall')),
  tpr: alias('TPR', perClass('recall')),
  tnr: alias('TNR', ofBinary(specificity)),
  ppv: alias('PPV', perClass('precision')),
  youden: ofBinary(youden),
  lift: ofBinary(lift),
  fbeta: ofBinary((m, args) => fbeta(m, checked(args, 'beta', AT_LEAST_ZERO)), 'beta'),
  cost: ofBinary((m, args) => cost(m, args.number('fp'), args.number('fn')), 'fp=', 'fn='),
};
