import type { Arguments } from '../formula/arguments.js';
import type { Structures } from '../formula/value.js';
import { precisionRecallPoints, rocPoints } from '../metrics/curves.js';
import type { Exact } from '../number/exact.js';
import { toShortText } from '../number/format.js';
import { textOf } from '../question/print.js';
import { inRange, PROPORTION } from '../working/step.js';
import type { Figure, Series } from './blocks.js';

interface Curve {
  readonly name?: string;
  readonly points: readonly { readonly x: Exact; readonly y: Exact }[];
}

const CHANCE: Series = {
  style: 'guide',
  points: [
    [0, 0],
    [1, 1],
  ],
};

/** The alt text lists the points, so that the question can be answered without seeing the figure. */
function figure(
  title: string,
  xLabel: string,
  yLabel: string,
  curves: readonly Curve[],
  guides: readonly Series[] = [],
): Figure {
  const described = curves.map(({ name, points }) => {
    const pairs = points.map(({ x, y }) => `(${toShortText(x, 3)}, ${toShortText(y, 3)})`);
    return ` ${name ?? 'The curve'} joins ${pairs.join(', ')}.`;
  });
  const series = curves.map(({ name, points }, index): Series => ({
    name,
    points: points.map(({ x, y }) => [x.valueOf(), y.valueOf()]),
    style: index === 0 ? 'solid' : 'dashed',
  }));
  const alt = `${title}: ${yLabel} against ${xLabel}, each from 0 to 1.${described.join('')}`;
  return { kind: 'figure', alt, xLabel, yLabel, series: [...guides, ...series] };
}

export function rocFigure(curves: readonly Curve[]): Figure {
  return figure('ROC curve', 'False positive rate', 'True positive rate', curves, [CHANCE]);
}

export function precisionRecallFigure(curves: readonly Curve[]): Figure {
  return figure('Precision-recall curve', 'Recall', 'Precision', curves);
}

function curvesOf(args: Arguments, pointsOf: (s: Structures['scored']) => Curve['points']): Curve[] {
  const curve = (parameter: string, name: string, usual: string | undefined): Curve => ({
    name: args.has(name) ? textOf(args, name) : usual,
    points: pointsOf(args.structure(parameter, 'scored')),
  });
  return args.has('other')
    ? [curve('s', 'name', 'A'), curve('other', 'other_name', 'B')]
    : [curve('s', 'name', undefined)];
}

export const roc = (args: Arguments): Figure[] => [rocFigure(curvesOf(args, rocPoints))];
export const pr = (args: Arguments): Figure[] => [
  precisionRecallFigure(curvesOf(args, precisionRecallPoints)),
];
export const grid = (args: Arguments): Figure[] => [
  figure('An empty grid to plot on', textOf(args, 'x'), textOf(args, 'y'), []),
];

export function plot(args: Arguments): Figure[] {
  const [xs = [], ys = []] = ['xs', 'ys'].map((name) =>
    args.numbers(name).map((each) => args.exact(name, each)),
  );
  if (xs.length !== ys.length) throw args.fault('the two lists differ in length; give a y for each x');
  if (![...xs, ...ys].every((value) => inRange(PROPORTION, value))) {
    throw args.reject('a point lies outside the axes; keep every value from 0 to 1');
  }
  const points = xs.map((x, index) => ({ x, y: ys[index] ?? x }));
  return [figure('Plot', textOf(args, 'x'), textOf(args, 'y'), [{ points }])];
}
