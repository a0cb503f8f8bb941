import { counted } from '../message/phrase.js';
import { type Exact, exact, isZero, ZERO } from '../number/exact.js';
import { toExactText, toShortText } from '../number/format.js';
import { itemAt } from '../number/lists.js';
import { subtract } from '../working/arithmetic.js';
import { COUNT, isDatum, literal, step, words } from '../working/step.js';
import type { Label, Step, Working, WorkingTable } from '../working/working.js';
import { type CellName, type Confusion, confusion, type Miscounting } from './confusion.js';
import { comparable, type Dataset, dataset } from './dataset.js';
import { symbol } from './label.js';

/** Cases with a true label, 1 or 0, and a classifier's score. */
export interface Scored {
  readonly labels: readonly Working[];
  readonly scores: readonly Working[];
  /** The distinct scores, highest first. */
  readonly thresholds: readonly Working[];
  readonly positives: Step;
  readonly negatives: Step;
  readonly levels: Dataset<readonly ScoreLevel[]>;
  readonly sorted: () => WorkingTable;
}

/** The cases that share one score, and the running counts of those that score at least as much. */
export interface ScoreLevel {
  readonly score: Exact;
  readonly positives: number;
  readonly negatives: number;
  readonly tp: number;
  readonly fp: number;
}

const NONE: ScoreLevel = { score: ZERO, positives: 0, negatives: 0, tp: 0, fp: 0 };

/** `values` holds the labels, then the scores. */
function levelsOf(values: readonly Exact[]): ScoreLevel[] {
  const cases = values
    .slice(values.length / 2)
    .map((score, index) => ({ score, hit: isZero(itemAt(values, index)) ? 0 : 1 }))
    .sort((a, b) => b.score.compare(a.score));
  const levels: ScoreLevel[] = [];
  for (const { score, hit } of cases) {
    const last = levels.at(-1) ?? NONE;
    const tied = last.score.equals(score) ? (levels.pop() ?? NONE) : NONE;
    const [positives, negatives] = [tied.positives + hit, tied.negatives + 1 - hit];
    levels.push({ score, positives, negatives, tp: last.tp + hit, fp: last.fp + 1 - hit });
  }
  return levels;
}

function casesAt({ positives, negatives }: ScoreLevel): string {
  if (positives + negatives === 1) return positives === 1 ? 'positive' : 'negative';
  const kinds = [positives && counted(positives, 'positive'), negatives && counted(negatives, 'negative')];
  return kinds.filter(Boolean).join(', ');
}

export function scored(labels: readonly Working[], scores: readonly Working[]): Scored {
  const levels = dataset<readonly ScoreLevel[]>('scored', [...labels, ...scores], levelsOf);
  const all = (name: string, running: 'tp' | 'fp'): Step =>
    step(
      name,
      levels.read(name, [], (tally) => exact(tally.at(-1)?.[running] ?? 0)),
      { range: COUNT },
    );
  return {
    labels,
    scores,
    levels,
    thresholds: levels.tally.map((_, i) => levels.read(`threshold ${i}`, [], (tally) => tally[i]?.score)),
    positives: all('positives', 'tp'),
    negatives: all('negatives', 'fp'),
    sorted: () => ({
      caption: 'The cases in order of score',
      columns: ['Score', 'Actual class', 'Positives so far', 'Negatives so far'],
      rows: levels.tally.map((level) => [
        literal(level.score),
        casesAt(level),
        literal(level.tp),
        literal(level.fp),
      ]),
    }),
  };
}

/** How many levels are predicted positive: those at or above `threshold`, or if `strict` only those above. */
function levelsReaching(levels: readonly ScoreLevel[], threshold: Exact, strict: boolean): number {
  let [low, high] = [0, levels.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const { score } = itemAt(levels, middle);
    if (strict ? score.gt(threshold) : score.gte(threshold)) low = middle + 1;
    else high = middle;
  }
  return low;
}

function countedCells(s: Scored, threshold: Working, strict: boolean): Record<CellName, Working> {
  const count = (cell: CellName): Working =>
    s.levels.read(`${cell} ${strict ? '>' : '>='}`, [threshold], (levels, [t = ZERO]) => {
      const { tp, fp } = levels[levelsReaching(levels, t, strict) - 1] ?? NONE;
      const all = levels.at(-1) ?? NONE;
      return exact({ tp, fp, fn: all.tp - tp, tn: all.fp - fp }[cell]);
    });
  return { tp: count('tp'), fp: count('fp'), fn: count('fn'), tn: count('tn') };
}

function describe(cell: CellName, threshold: string): Label {
  const cases = cell === 'tp' || cell === 'fn' ? 'positives' : 'negatives';
  return words(`${cases} scoring ${cell === 'tp' || cell === 'fp' ? 'at least' : 'below'} ${threshold}`);
}

const STRICT =
  'You left out the cases that score exactly the threshold. A score equal to the threshold is predicted positive.';

/** The matrix of predicting positive where the score is at least `t`. */
export function atThreshold(s: Scored, t: Working): Confusion {
  const value = comparable(t);
  const index = levelsReaching(s.levels.tally, value, true);
  const own = s.levels.tally[index]?.score.equals(value) ? s.thresholds[index] : undefined;
  // However an author names one of the scores, it is the same point of the curve.
  const threshold = own && isDatum(t) ? step(symbol('t'), own, { routes: () => [t] }) : t;
  const text = t.exact ? toExactText(value) : toShortText(value, 6);
  const miscounting = (): Miscounting => ({
    id: 'strict-threshold',
    matrix: confusion(countedCells(s, threshold, true)),
    feedback: STRICT,
  });
  const cells = countedCells(s, threshold, false);
  const rest = {
    tp: [],
    fp: [],
    fn: [subtract(s.positives, cells.tp)],
    tn: [subtract(s.negatives, cells.fp)],
  };
  return confusion(cells, {
    subscript: text,
    cell: (cell) => ({ table: s.sorted, formula: describe(cell, text), routes: () => rest[cell] }),
    miscounting,
  });
}
