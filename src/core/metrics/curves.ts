import { type Exact, exact, ONE, ZERO } from '../number/exact.js';
import { itemAt } from '../number/lists.js';
import { MOST_POINTS_BY_HAND } from '../policy.js';
import { add, choose, divide, mean, multiply, subtract } from '../working/arithmetic.js';
import { compare } from '../working/logic.js';
import { COUNT, literal, PROPORTION, step, words } from '../working/step.js';
import type { Step, Working, WorkingTable } from '../working/working.js';
import type { Confusion } from './confusion.js';
import { subscripted, sumOver } from './label.js';
import { complement, mistake, whereDifferent } from './mistake.js';
import { fpr, precision, recall } from './ratios.js';
import { atThreshold, type ScoreLevel, type Scored } from './scored.js';

export interface CurvePoint {
  /** Undefined at the start of the curve, where nothing is predicted positive. */
  readonly threshold: Exact | undefined;
  readonly x: Exact;
  readonly y: Exact;
}

/** FPR against recall, from (0, 0). Empty unless both classes are present. */
export function rocPoints({ levels: { tally } }: Scored): CurvePoint[] {
  const all = itemAt(tally, tally.length - 1);
  if (all.tp === 0 || all.fp === 0) return [];
  const points = tally.map(({ score, tp, fp }) => ({
    threshold: score,
    x: exact(fp, all.fp),
    y: exact(tp, all.tp),
  }));
  return [{ threshold: undefined, x: ZERO, y: ZERO }, ...points];
}

/** Recall against precision, from (0, 1) by convention. Empty if there is no positive. */
export function precisionRecallPoints({ levels: { tally } }: Scored): CurvePoint[] {
  const all = itemAt(tally, tally.length - 1);
  if (all.tp === 0) return [];
  const points = tally.map(({ score, tp, fp }) => ({
    threshold: score,
    x: exact(tp, all.tp),
    y: exact(tp, tp + fp),
  }));
  return [{ threshold: undefined, x: ZERO, y: ONE }, ...points];
}

interface LevelMatrix {
  readonly level: ScoreLevel;
  readonly m: Confusion;
}

function pointsOf(s: Scored): LevelMatrix[] {
  return s.levels.tally.map((level, i) => ({ level, m: atThreshold(s, itemAt(s.thresholds, i)) }));
}

const isByHand = (s: Scored): boolean => s.thresholds.length <= MOST_POINTS_BY_HAND;

type AreaRecipe = Pick<Step, 'body' | 'formula' | 'table'>;

function byTrapezoids(s: Scored): AreaRecipe {
  const points = pointsOf(s).map(({ level, m }) => ({ level, x: fpr(m), y: recall(m) }));
  const origin = { x: literal(0), y: literal(0) };
  const strips = points.map(({ level, x, y }, i) => {
    const before = points[i - 1] ?? origin;
    // A step straight up has no width to round, unless the student's own points give it one.
    const area = choose(compare('==', x, before.x), 0, multiply(subtract(x, before.x), mean(before.y, y)));
    return { level, x, y, area: step(subscripted('area', i + 1), area) };
  });
  return {
    body: add(...strips.map(({ area }) => area)),
    formula: words('sum of the areas'),
    table: () => ({
      caption: 'The ROC curve from (0, 0); each area is the rise in FPR × the mean TPR at its two ends',
      columns: ['Threshold', 'FPR', 'TPR (recall)', 'Area'],
      rows: strips.map(({ level, x, y, area }) => [literal(level.score), x, y, area]),
    }),
  };
}

function pairsOf(s: Scored): Record<'won' | 'tied' | 'all', Working> {
  const below = (levels: readonly ScoreLevel[], level: ScoreLevel): number =>
    (levels.at(-1)?.fp ?? 0) - level.fp;
  const table = (): WorkingTable => ({
    caption: 'Each positive, paired with every negative',
    columns: ['Score of the positive', 'Negatives scoring lower', 'Negatives scoring the same'],
    rows: s.levels.tally.flatMap((level) =>
      Array.from({ length: level.positives }, () =>
        [level.score, below(s.levels.tally, level), level.negatives].map(literal),
      ),
    ),
  });
  const count = (name: string, each: (levels: readonly ScoreLevel[], level: ScoreLevel) => number): Step => {
    const sum = (levels: readonly ScoreLevel[]): Exact =>
      exact(levels.reduce((pairs, level) => pairs + level.positives * each(levels, level), 0));
    return step(name, s.levels.read(name, [], sum), { range: COUNT, table });
  };
  return {
    won: count('pairs in order', below),
    tied: count('tied pairs', (_, level) => level.negatives),
    all: step('all pairs', multiply(s.positives, s.negatives), { range: COUNT }),
  };
}

export const AUC_METHODS = ['pairs', 'trapezoids'] as const;

/** `method` is the route that the solution prints. */
export function rocAuc(s: Scored, method: (typeof AUC_METHODS)[number] = 'pairs'): Step {
  const { won, tied, all } = pairsOf(s);
  const byPairs = divide(tied.value?.equals(0) ? won : add(won, divide(tied, 2)), all);
  const { body, formula, table }: AreaRecipe = method === 'pairs' ? { body: byPairs } : byTrapezoids(s);
  const ties =
    'A positive and a negative with the same score count as half a pair, a sloping part of the curve.';
  return step('AUC', body, {
    range: PROPORTION,
    formula,
    table,
    routes: () => (method === 'trapezoids' ? [byPairs] : isByHand(s) ? [byTrapezoids(s).body] : []),
    mistakes: () => [
      complement(
        byPairs,
        'the area above the curve',
        'Count the pairs in which the positive has the higher score.',
      ),
      ...whereDifferent(byPairs, [
        mistake('ties-as-losses', divide(won, all), `You gave nothing for ties. ${ties}`),
        mistake('ties-as-wins', divide(add(won, tied), all), `You counted ties in full. ${ties}`),
      ]),
    ],
  });
}

/** The precision at each threshold, weighted by the rise in recall there, with no interpolation. */
export function scoredAveragePrecision(s: Scored): Step {
  const rises = s.levels.tally.flatMap((level, i) => {
    if (level.positives === 0) return [];
    const m = atThreshold(s, itemAt(s.thresholds, i));
    return [{ level, m, p: precision(m), r: recall(m) }];
  });
  const terms = rises.map(({ level, p }) => (level.positives === 1 ? p : multiply(level.positives, p)));
  const body = divide(add(...terms), s.positives);
  const byRises = (): Working =>
    add(...rises.map(({ p, r }, i) => multiply(subtract(r, rises[i - 1]?.r ?? 0), p)));
  const everywhere = (): Working => mean(...pointsOf(s).map(({ m }) => precision(m)));
  const mend =
    'Take the precision only where the recall rises, once for each positive found, and average those.';
  return step('AP', body, {
    range: PROPORTION,
    formula: sumOver('new positives × precision', s.positives.label),
    table: () => ({
      caption: 'The precision at each threshold that finds a positive',
      columns: ['Threshold', 'New positives', 'TP', 'FP', 'Precision'],
      rows: rises.map(({ level, m, p }) => [literal(level.score), literal(level.positives), m.tp, m.fp, p]),
    }),
    routes: () => (isByHand(s) && body.value ? [byRises()] : []),
    mistakes: () =>
      whereDifferent(body, [
        mistake(
          'every-rank-averaged',
          everywhere(),
          `You averaged the precision at every threshold. ${mend}`,
        ),
        mistake('auc-for-average-precision', rocAuc(s), `That is the area under the ROC curve. ${mend}`),
      ]),
  });
}
