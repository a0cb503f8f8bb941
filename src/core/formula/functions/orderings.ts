import { LIMITS } from '../../message/limits.js';
import { counted } from '../../message/phrase.js';
import {
  interpolatedAveragePrecision,
  interpolatedPrecision,
  meanAveragePrecision,
} from '../../metrics/average-precision.js';
import { AUC_METHODS, rocAuc, scoredAveragePrecision } from '../../metrics/curves.js';
import { MOST_POINTS_BY_HAND } from '../../policy.js';
import { comparable } from '../../metrics/dataset.js';
import { dcg, type Gain, GAINS, idealDcg, ndcg } from '../../metrics/dcg.js';
import {
  precisionAt,
  rankedAveragePrecision,
  type Ranking,
  ranking,
  recallAt,
  reciprocalRank,
  rPrecision,
} from '../../metrics/ranking.js';
import { atThreshold, scored } from '../../metrics/scored.js';
import { PROPORTION } from '../../working/step.js';
import type { Working } from '../../working/working.js';
import type { Arguments } from '../arguments.js';
import type { FunctionDefinition, FunctionTable } from '../signature.js';
import { numberValue, type Value } from '../value.js';
import {
  A_COUNT,
  A_PROPORTION,
  ANY_NUMBER,
  AT_LEAST_ZERO,
  checked,
  checkedList,
  type NumberRule,
} from './data.js';

const A_LABEL: NumberRule = {
  range: { ...PROPORTION, whole: true },
  mend: 'a label is 1 for positive or 0 for negative',
};

/** The exact sum over many ranks has thousands of digits. */
export function spendOnRanks(args: Arguments, ranks: number, noun: string = 'rank'): void {
  if (ranks > LIMITS.summedRanks) {
    const limit = counted(LIMITS.summedRanks, noun);
    throw args.fault(`${args.name}() is past the limit of ${limit} in one sum; use a shorter list`);
  }
  args.evaluator.spend(ranks * TERMS_PER_RANK, args.at);
}

/** A rank costs about as much as this many plain terms. */
const TERMS_PER_RANK = 50;

function scoredCases(args: Arguments): Value {
  const [labels, scores] = [checkedList(args, 'labels', A_LABEL), checkedList(args, 'scores', ANY_NUMBER)];
  if (labels.length === scores.length) return { kind: 'scored', data: scored(labels, scores) };
  const lengths = `${counted(labels.length, 'label')} but ${counted(scores.length, 'score')}`;
  throw args.reject(`scored() has ${lengths}; give one of each for every case`, 'scores');
}

function rankedItems(args: Arguments): Value {
  const grades = checkedList(args, 'grades', AT_LEAST_ZERO);
  const data = ranking(grades, args.has('relevant') ? checked(args, 'relevant', A_COUNT) : undefined);
  const ranked = data.hits.tally.at(-1) ?? 0;
  if (data.relevant.value?.gte(ranked)) return { kind: 'ranking', data };
  const what = `"relevant" of ranking() is fewer than the ${counted(ranked, 'relevant item')} in the list`;
  throw args.reject(`${what}; count every relevant item, ranked or not`, 'relevant');
}

function areaUnderRoc(args: Arguments): Value {
  const s = args.structure('s', 'scored');
  const method = args.has('method') ? args.option('method', AUC_METHODS) : 'pairs';
  if (method === 'trapezoids' && s.thresholds.length > MOST_POINTS_BY_HAND) {
    throw args.reject(
      `roc_auc() is past the limit of ${MOST_POINTS_BY_HAND} trapezoids; remove "method"`,
      'method',
    );
  }
  args.evaluator.spend(s.thresholds.length, args.at);
  return numberValue(rocAuc(s, method));
}

function averagePrecision(args: Arguments): Value {
  const value = args.value('data');
  if (value.kind !== 'scored' && value.kind !== 'ranking') {
    throw args.wrongKind('data', 'scored(labels, scores) or ranking(grades)', value);
  }
  spendOnRanks(args, value.kind === 'scored' ? value.data.thresholds.length : value.data.grades.length);
  return numberValue(
    value.kind === 'scored' ? scoredAveragePrecision(value.data) : rankedAveragePrecision(value.data),
  );
}

function ofRanking(metric: (r: Ranking, args: Arguments) => Working, ...more: string[]): FunctionDefinition {
  return {
    parameters: ['r', ...more],
    call: (args) => numberValue(metric(args.structure('r', 'ranking'), args)),
  };
}

function atRank(metric: (r: Ranking, k: Working) => Working): FunctionDefinition {
  return ofRanking((r, args) => {
    args.whole('k', 1, r.grades.length);
    return metric(r, args.number('k'));
  }, 'k');
}

function ofGains(metric: (r: Ranking, k: number, gain: Gain) => Working): FunctionDefinition {
  return ofRanking(
    (r, args) => {
      const k = args.has('k') ? args.whole('k', 1, r.grades.length) : r.grades.length;
      spendOnRanks(args, k);
      args.evaluator.spend(r.grades.length, args.at);
      return metric(r, k, args.has('gain') ? args.option('gain', GAINS) : 'linear');
    },
    'k?',
    'gain=?',
  );
}

function overQueries(args: Arguments): Value {
  const rankings = args.items('rankings').map((item) => {
    if (item.kind !== 'ranking') throw args.wrongKind('rankings', 'a ranking(grades) for each query', item);
    spendOnRanks(args, item.data.grades.length);
    return item.data;
  });
  return numberValue(meanAveragePrecision(rankings));
}

/** Recalls of 0, 0.1, and so on up to 1. */
const USUAL_POINTS = 11;
const MOST_POINTS = 101;

/** Metrics of cases put in order, by a score or by a ranking. */
export const ORDERINGS: FunctionTable = {
  scored: { parameters: ['labels', 'scores'], call: scoredCases },
  at_threshold: {
    parameters: ['s', 't'],
    call: (args) => ({
      kind: 'confusion',
      data: atThreshold(args.structure('s', 'scored'), checked(args, 't', ANY_NUMBER)),
    }),
  },
  roc_auc: { parameters: ['s', 'method=?'], call: areaUnderRoc },
  average_precision: { parameters: ['data'], call: averagePrecision },
  ranking: { parameters: ['grades', 'relevant=?'], call: rankedItems },
  precision_at: atRank(precisionAt),
  recall_at: atRank(recallAt),
  r_precision: ofRanking(rPrecision),
  reciprocal_rank: ofRanking(reciprocalRank),
  interpolated_precision: ofRanking((r, args) => {
    spendOnRanks(args, r.grades.length);
    return interpolatedPrecision(r, comparable(checked(args, 'recall', A_PROPORTION)));
  }, 'recall'),
  interpolated_average_precision: ofRanking((r, args) => {
    const points = args.has('points') ? args.whole('points', 2, MOST_POINTS) : USUAL_POINTS;
    spendOnRanks(args, r.grades.length);
    args.evaluator.spend(points * r.grades.length, args.at);
    return interpolatedAveragePrecision(r, points);
  }, 'points=?'),
  mean_average_precision: { parameters: ['...rankings'], call: overQueries },
  dcg: ofGains(dcg),
  ideal_dcg: ofGains(idealDcg),
  ndcg: ofGains(ndcg),
};
