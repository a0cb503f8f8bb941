import type { Arguments } from '../../core/formula/arguments.js';
import type { Structures } from '../../core/formula/value.js';
import { precisionRecallPoints, rocPoints } from '../../core/metrics/curves.js';
import type { Exact } from '../../core/number/exact.js';
import { toShortText } from '../../core/number/format.js';
import { flag, textOf } from '../../core/question/print.js';
import { inRange, PROPORTION } from '../../core/working/step.js';
import type { Figure, Series } from './blocks.js';

interface Curve {
  readonly name?: string;
  readonly points: readonly { readonly x: Exact; readonly y: Exact }[];
}

export const CHANCE: Series = {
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

/** Two curves need names to tell them apart; one does not. */
function named(args: Arguments, first: Curve['points'], other: Curve['points'] | undefined): Curve[] {
  const name = (parameter: string): string | undefined =>
    args.has(parameter) ? textOf(args, parameter) : undefined;
  if (!other) return [{ name: name('name'), points: first }];
  return [
    { name: name('name') ?? 'Model A', points: first },
    { name: name('other_name') ?? 'Model B', points: other },
  ];
}

function curvesOf(args: Arguments, pointsOf: (s: Structures['scored']) => Curve['points']): Curve[] {
  const points = (parameter: string): Curve['points'] => {
    const found = pointsOf(args.structure(parameter, 'scored'));
    if (found.length > 0) return found;
    throw args.reject(
      'these cases are all of one class, so they have no curve; give both classes',
      parameter,
    );
  };
  return named(args, points('s'), args.has('other') ? points('other') : undefined);
}

export const roc = (args: Arguments): Figure[] => [rocFigure(curvesOf(args, rocPoints))];
export const pr = (args: Arguments): Figure[] => [
  precisionRecallFigure(curvesOf(args, precisionRecallPoints)),
];
export const grid = (args: Arguments): Figure[] => [
  figure('An empty grid to plot on', textOf(args, 'x'), textOf(args, 'y'), []),
];

function plotted(args: Arguments, across: string, up: string): Curve['points'] {
  const [xs = [], ys = []] = [across, up].map((name) =>
    args.has(name) ? args.numbers(name).map((each) => args.exact(name, each)) : [],
  );
  if (xs.length !== ys.length)
    throw args.fault(`"${across}" and "${up}" differ in length; give a y for each x`);
  if (xs.length === 0) throw args.reject(`"${across}" is empty; give it some points, or use {{grid}}`);
  if (![...xs, ...ys].every((value) => inRange(PROPORTION, value))) {
    throw args.reject('a point lies outside the axes; keep every value from 0 to 1');
  }
  return xs.map((x, index) => ({ x, y: ys[index] ?? x }));
}

export function plot(args: Arguments): Figure[] {
  const other =
    args.has('other_xs') || args.has('other_ys') ? plotted(args, 'other_xs', 'other_ys') : undefined;
  const curves = named(args, plotted(args, 'xs', 'ys'), other);
  return [
    figure('Plot', textOf(args, 'x'), textOf(args, 'y'), curves, flag(args, 'diagonal') ? [CHANCE] : []),
  ];
}
